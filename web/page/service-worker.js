// Keeps one build of the game for playing offline. Saved games are not in its care.

// What the title needs, and what comes after it. The game plays without any of the second kind.
const CORE = __CORE__;
const LATER = __LATER__;
// Kept only for a player who has fetched some: the music, and the large pictures and languages.
const MUSIC = __MUSIC__;
const OPTIONAL = __OPTIONAL__;
// Of the files that no host rewrites. One that was kept cut short would stay so.
const SIZES = __SIZES__;
// It is the site's owner's to edit, so the copy that is kept serves only offline.
const OWNERS_PAGE = "arcade.html";
// Arcades share an origin, so a cache is named for this game and for this copy of it.
const FAMILY = `five-dice:${registration.scope}:`;
const CACHE = FAMILY + __BUILD__;

addEventListener("install", (event) => {
  event.waitUntil(Promise.all([...CORE, ...LATER, OWNERS_PAGE].map(async (name) => {
    await fetchAndKeep(registration.scope + name).catch(() => {});
    if (CORE.includes(name) && !(await kept(registration.scope + name))) throw new Error(`no ${name}`);
  })));
});

addEventListener("message", (event) => {
  if (event.data === "take over") return void skipWaiting();
  const fetched = (name) => event.data.fetched?.includes(registration.scope + name);
  // One that failed while this was installed may have reached the page all the same.
  const wanted = [...[...LATER, ...OPTIONAL].filter(fetched), ...(MUSIC.some(fetched) ? MUSIC : [])];
  event.waitUntil(Promise.all(wanted.map((name) => extra(registration.scope + name))));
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
  if (among(CORE)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
  } else if (among([...LATER, ...MUSIC, ...OPTIONAL])) {
    event.respondWith(extra(address, event.request));
  } else if (among([OWNERS_PAGE])) {
    const offline = async () => (await kept(address)) ?? Response.error();
    event.respondWith(fetchAndKeep(address, event.request).catch(offline));
  }
});

// By address, the downloads that are under way, so that none is made twice.
const coming = new Map();

// Offline, one that was never fetched is no error: the game plays without it.
async function extra(address, request) {
  if (!coming.has(address)) {
    const download = kept(address).then((response) => response ?? fetchAndKeep(address, request));
    coming.set(address, download.catch(() => new Response(null, {status: 204})).finally(() => coming.delete(address)));
  }
  return (await coming.get(address)).clone();
}

async function fetchAndKeep(address, request = address) {
  const response = await fetch(request, {cache: request.cache === "reload" ? "reload" : "no-cache"});
  if (await isTheFile(address, response)) {
    await caches.open(CACHE).then((cache) => cache.put(address, response.clone())).catch(() => {});
  }
  return response;
}

async function isTheFile(address, response) {
  const size = SIZES[address.slice(registration.scope.length)];
  // Some hosts answer with a page for any file that they lack.
  const isPage = Boolean(response.headers.get("Content-Type")?.startsWith("text/html"));
  if (response.status !== 200 || isPage !== address.endsWith(".html")) return false;
  return !size || size === (await response.clone().blob()).size;
}

async function kept(address) {
  const response = await caches.match(address, {cacheName: CACHE});
  // Some hosts redirect index.html, and a redirected response may not open a page.
  return response?.redirected ? new Response(response.body, response) : response;
}
