// `window.assets`: the tables, pictures and languages that lie beside the page. Python does without each until it has come.
(() => {
  "use strict";

  // The size of each, by its address.
  const SIZES = __SIZES__;
  const FIRST_RETRY_MILLISECONDS = 3000, LONGEST_RETRY_MILLISECONDS = 60000;

  // The loader watches every fetch until the game has started, and takes any failure for its own.
  const {fetch} = window;
  const asked = new Set();
  // What Python has yet to hear of: an address, with its bytes in Base64 unless it has failed.
  const news = [];

  async function download(address, cache) {
    const file = await (await fetch(address, {cache, priority: "high"})).blob();
    // Some hosts answer with a page for any file that they lack.
    if (file.size !== SIZES[address]) throw new Error(`${address} is not the file that was built`);
    return new Promise((onload, onerror) => {
      Object.assign(new FileReader(), {onload, onerror}).readAsDataURL(file);
    });
  }

  const pause = (milliseconds) => new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, {once: true});
  });

  async function want(address) {
    if (asked.has(address)) return;
    asked.add(address);
    for (let wait = FIRST_RETRY_MILLISECONDS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MILLISECONDS)) {
      try {
        // The browser may have kept a wrong answer, which the host would then call unchanged.
        const {target} = await download(address, wait === FIRST_RETRY_MILLISECONDS ? "no-cache" : "reload");
        return void news.push({asset: address, data: target.result.split(",").at(-1)});
      } catch {
        news.push({asset: address});
        await pause(wait);
      }
    }
  }

  // The title needs its language, so that one comes beside the runtime.
  const catalogue = `languages/${language.code}.mo`;
  if (catalogue in SIZES) want(catalogue);

  // Python asks for the large pictures and the other languages, if it needs them.
  addEventListener("five-dice-ready", () => setTimeout(() => {
    Object.keys(SIZES).filter((address) => !/^(large|languages)\//.test(address)).forEach(want);
  }));

  window.assets = {addresses: Object.keys(SIZES), news, want: (address) => void want(address)};
})();
