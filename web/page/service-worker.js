// Keeps one build of the game for playing offline. Saved games are not in its care.

const FILES = __FILES__;
// Kept only once the page has asked for them: a player with the music off fetches none.
const MUSIC = __MUSIC__;
// Arcades share an origin, so a cache is named for this game and for this copy of it.
const FAMILY = `five-dice:${registration.scope}:`;
const CACHE = FAMILY + __BUILD__;

addEventListener("install", (event) => {
  const requests = FILES.map((name) => new Request(name, {cache: "no-cache"}));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
});

addEventListener("activate", (event) => {
  const outdated = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const clear = (names) => Promise.all(names.filter(outdated).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(clear).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const {origin, pathname} = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const among = (names) => names.some((name) => registration.scope + name === address);
  if (among(FILES)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
  } else if (among(MUSIC)) {
    // Offline, a track that was never fetched is no error: the game plays without it.
    const fresh = () => fetchAndKeep(event, address).catch(() => new Response(null, {status: 204}));
    event.respondWith(kept(address).then((response) => response ?? fresh()));
  }
});

async function fetchAndKeep(event, address) {
  const response = await fetch(event.request);
  // Some hosts answer with a page for any file that they lack.
  if (response.status === 200 && !response.headers.get("Content-Type")?.startsWith("text/html")) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)).catch(() => {}));
  }
  return response;
}

async function kept(address) {
  const response = await caches.match(address, {cacheName: CACHE});
  // Some hosts redirect index.html, and a redirected response may not open a page.
  return response?.redirected ? new Response(response.body, response) : response;
}
