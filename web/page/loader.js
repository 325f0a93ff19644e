// Runs pygbag's archive on Pyodide, in the place of pygbag's own loader.

const DOWNLOADS = __DOWNLOADS__;
const SITE = new URL("..", import.meta.url);
const INTERPRETER = "runtime/pyodide.asm.wasm", PYGAME = "runtime/pygame.zip";
const GAME = ["five-dice.apk", "runtime/bytecode.zip"];
// The next download begins when this share of the last has come, so that the line is never idle.
const NEARLY = 0.8;

const IMPORT_PYGAME = `
import os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.dont_write_bytecode = True
sys.path.insert(0, "/site")
import pygame
`;

// The text of web/page/start.py.
const START = __START__;

const total = Object.values(DOWNLOADS).reduce((a, b) => a + b);
// By name, the bytes that have come of each file, and what waits for most of them.
const received = {}, waiting = {};
// For each download, a promise of whether it was the file that was built.
const verdicts = [];
// What came wrong on the last try. The browser may have kept it, and the host would call it unchanged.
const suspects = history.state.wrong ?? [];
const wrong = [];

const tellNextTry = () => history.replaceState({...history.state, wrong}, "");

function judge(name, isWhole) {
  verdicts.push(isWhole.catch(() => loading.fail()).then((whole) => {
    if (whole) return true;
    wrong.push(name);
    tellNextTry();
  }));
}

function count(name, bytes) {
  received[name] = (received[name] ?? 0) + bytes;
  loading.progress(Math.min(1, Object.values(received).reduce((a, b) => a + b) / total));
  if (received[name] > NEARLY * DOWNLOADS[name]) waiting[name]?.();
}

const nearlyThere = (name) => new Promise((resolve) => (waiting[name] = resolve));

// Pyodide fetches its own files and keeps quiet if one fails, so every fetch passes through here.
const plainFetch = window.fetch;
async function countedFetch(url, options) {
  const name = `${url}`.slice(SITE.href.length);
  try {
    const response = await plainFetch(url, suspects.includes(name) ? {...options, cache: "reload"} : options);
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    judge(name, countBody(name, response.clone().body.getReader()));
    // A browser compiles a stream only under this type, which many servers do not know.
    const headers = {"Content-Type": "application/wasm"};
    return `${url}`.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"]
      ? new Response(response.body, {headers})
      : response;
  } catch (error) {
    loading.fail();
    throw error;
  }
}

async function countBody(name, reader) {
  for (let part; !(part = await reader.read()).done; ) count(name, part.value.length);
  const whole = received[name] === DOWNLOADS[name];
  // Pyodide would wait for ever. Any other file may be a newer build's, and work.
  if (!whole && name === INTERPRETER) loading.fail();
  return whole;
}

// A host may rewrite a script, so it is judged by what it defines, and not by its size.
function script(name, defined) {
  const module = import(new URL(name, SITE));
  judge(name, module.then((exports) => {
    count(name, DOWNLOADS[name]);
    return Boolean(exports[defined] ?? window[defined]);
  }));
  return module;
}

async function start() {
  // An import cannot be told to pass by the cache.
  const renew = async (name) => (await plainFetch(new URL(name, SITE), {cache: "reload"})).blob();
  await Promise.allSettled(suspects.filter((name) => name.endsWith(".js")).map(renew));
  tellNextTry();
  window.fetch = countedFetch;
  // Never from a stale cache: the archive and its bytecode must be of the same build.
  const bytes = async (name) => (await countedFetch(new URL(name, SITE), {cache: "no-cache"})).arrayBuffer();
  // Pyodide imports its second script itself, but without a verdict its failure would look like the browser's.
  script("runtime/pyodide.asm.js", "_createPyodideModule").catch(console.error);
  const interpreter = script("runtime/pyodide.js", "loadPyodide").then(({loadPyodide}) =>
    loadPyodide({indexURL: new URL("runtime/", SITE).href, stderr: console.error}));
  // On a slow line, each part is started while the next is on its way.
  await Promise.race([nearlyThere(INTERPRETER), interpreter]);
  const library = bytes(PYGAME);
  const files = Promise.race([nearlyThere(PYGAME), library]).then(() => Promise.all(GAME.map(bytes)));
  const [pyodide, pygame] = await Promise.all([interpreter, library]);

  window.Module = pyodide._module;
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  pyodide.unpackArchive(pygame, "zip", {extractDir: "/site"});
  pyodide.runPython(IMPORT_PYGAME);
  const [game, bytecode] = await files;
  window.fetch = plainFetch;
  loading.progress(1);

  pyodide.FS.writeFile("/game.apk", new Uint8Array(game));
  pyodide.FS.writeFile("/bytecode.zip", new Uint8Array(bytecode));
  pyodide.runPython(START);
  const step = pyodide.globals.get("step");
  const frame = () => (input.isHeld() || step()) && requestAnimationFrame(frame);
  frame();
}

async function keepForOffline() {
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  // A new build takes over only now, when this page has all of its own files.
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
  keepExtras();
  await registration.update();
}

// Music, large pictures and languages are kept only for a player who has fetched some. The first come
// before there is a worker to see them go by, and a new build's worker starts with none.
function keepExtras() {
  const tell = (entries) => navigator.serviceWorker.controller?.postMessage({fetched: entries.map(({name}) => name)});
  const tellAll = () => tell(performance.getEntriesByType("resource"));
  navigator.serviceWorker.addEventListener("controllerchange", tellAll);
  new PerformanceObserver((list) => tell(list.getEntries())).observe({type: "resource", buffered: true});
}

// A portal serves each upload from a new address, so there is nothing to install or to keep.
if (!hosting.portal) {
  document.head.append(Object.assign(document.createElement("link"), {rel: "manifest", href: "manifest.json"}));
  // Where there can be no service worker, the game simply needs the network.
  addEventListener("five-dice-ready", () => keepForOffline().catch(() => {}));
}
// A page that lacks a file of its own has said so, and there is nothing to start.
if (window.host) {
  start().catch(async (error) => {
    console.error(error);
    if ((await Promise.all(verdicts)).every(Boolean)) loading.cannotStart();
    else loading.fail();
  });
}
