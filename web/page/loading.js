// `window.loading`: the screen that covers the game until it is ready, or once it has failed.
// Messages to a parent page, and to a portal's adapter, pass through it, so that `ready` is the first.
(() => {
  "use strict";

  const {_} = language;

  const STALL_MILLISECONDS = 45000;
  // As in page.css: for the cover, and for a Play button that has not been pressed.
  const FADE_MILLISECONDS = 250, LINGER_MILLISECONDS = 700;
  // Roughly the megabytes of each file that pygbag's loader fetches.
  const HOSTED_FILES = {"main.js": 0.9, "main.wasm": 13.4, "main.data": 6.7, ".apk": 1, ".whl": 1.5};
  const LOADERS = /\/(pythons|main)\.js$/;

  const element = (id) => document.getElementById(id);
  const untold = [];
  let state = "loading";
  let stallTimer;
  let hasStalled = false;
  let wantsToPlay = false;

  function tellParent(message) {
    if (parent !== window) parent.postMessage({source: "five-dice", version: 1, ...message}, "*");
    dispatchEvent(new CustomEvent("five-dice-message", {detail: message}));
  }

  function progress(share) {
    if (state !== "loading" || share <= element("loaded").value) return;
    element("loaded").value = share;
    element("message").textContent = share < 1 ? _("Loading… {percent}%", {percent: Math.floor(share * 100)}) : _("Starting…");
    watchForStall();
  }

  function watchForStall() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      // A hidden tab is given no frames, so it has not stalled.
      if (document.hidden) return watchForStall();
      fail(_("Loading is taking too long. You can keep waiting, or try again."));
      hasStalled = true;
    }, STALL_MILLISECONDS);
  }

  function fail(message = language.downloadFailed()) {
    // The first failure is the cause of the others, unless it was only a stall.
    if (state === "failed" && !hasStalled) return;
    hasStalled = false;
    // In mid-game, the player's next press would clear the message unread.
    const takesFocus = state === "loading" && document.hasFocus();
    state = "failed";
    clearTimeout(stallTimer);
    element("cover").className = "failed";
    element("cover").hidden = element("retry").hidden = false;
    element("message").textContent = message;
    if (takesFocus) element("retry").focus({preventScroll: true});
    tellParent({type: "error", message});
  }

  function ready() {
    state = "ready";
    clearTimeout(stallTimer);
    element("cover").className = "leaving";
    setTimeout(uncover, wantsToPlay ? FADE_MILLISECONDS : LINGER_MILLISECONDS);
    if (document.hasFocus()) element("canvas").focus({preventScroll: true});
    for (const message of [{type: "ready"}, ...untold.splice(0)]) tellParent(message);
    dispatchEvent(new Event("five-dice-ready"));
  }

  function uncover() {
    if (element("play").matches(":active")) setTimeout(uncover, FADE_MILLISECONDS);
    else if (state === "ready") element("cover").hidden = true;
  }

  function keepPlay() {
    wantsToPlay = true;
    element("play").textContent = _("Here we go…");
    element("play").removeEventListener("click", keepPlay);
    if (state === "ready") element("canvas").focus({preventScroll: true});
  }

  // True once, if Play has been pressed.
  function takePlay() {
    const taken = wantsToPlay;
    wantsToPlay = false;
    return taken;
  }

  // pygbag's loader tells nothing of its downloads, so they are watched from outside.
  function followHostedLoader() {
    const total = Object.values(HOSTED_FILES).reduce((a, b) => a + b);
    const arrived = {};
    const report = () => progress(Object.values(arrived).reduce((a, b) => a + b, 0) / total);
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        const {pathname} = new URL(entry.name);
        const file = Object.keys(HOSTED_FILES).find((ending) => pathname.endsWith(ending));
        if (file) arrived[file] = HOSTED_FILES[file];
        if (file && entry.responseStatus >= 400) fail();
      }
      report();
    }).observe({type: "resource"});
    const bar = element("progress");
    new MutationObserver(() => {
      arrived["main.data"] = Math.max(arrived["main.data"] ?? 0, bar.position * HOSTED_FILES["main.data"]);
      report();
    }).observe(bar, {attributes: true});
  }

  element("play").addEventListener("click", keepPlay);
  // It was pressed before this script came.
  if (element("play").ariaPressed === "true") keepPlay();
  const focusPlay = () => state === "loading" && element("play").focus({preventScroll: true, focusVisible: false});
  if (document.hasFocus()) focusPlay();
  addEventListener("focus", focusPlay);
  watchForStall();
  if (window.config.cdn.includes("//")) followHostedLoader();
  document.addEventListener("error", ({target}) => LOADERS.test(target.src) && fail(), true);

  window.loading = {
    progress,
    fail,
    // A loader that has been cut short cannot say so itself.
    uncaught: ({error, filename}) => state === "loading" && error instanceof SyntaxError && LOADERS.test(filename) && fail(),
    crashed: () => fail(_("The game has stopped unexpectedly. Try again: it goes on from your last saved move.")),
    cannotStart: () => fail(_("The game could not start in this browser.")),
    ready,
    takePlay,
    isDone: () => state === "ready",
    tell: (message) => (state === "ready" ? tellParent(message) : void untold.push(message)),
  };
})();
