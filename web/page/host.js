// `window.host`: what Python asks of the page. It is the same under both runtimes.
(() => {
  "use strict";

  const STORAGE_PREFIX = "five-dice:";
  const COMMANDS = ["pause", "resume", "mute", "unmute"];
  const MAX_WAITING_COMMANDS = 64;
  // Python cuts it much shorter.
  const MAX_NAME_LENGTH = 200;
  const ANNOUNCEMENTS_KEPT = 30;

  const element = (id) => document.getElementById(id);
  const canvas = element("canvas");
  const {news} = input;
  const {title} = document;

  addEventListener("message", ({source, data}) => {
    const meant = parent !== window && source === parent && data?.target === "five-dice";
    if (meant && COMMANDS.includes(data.type)) news.push(data.type);
    if (meant && data.type === "name" && typeof data.name === "string") news.push({name: data.name.slice(0, MAX_NAME_LENGTH)});
    if (meant && data.type === "mute") sound.silence();
    if (news.length > MAX_WAITING_COMMANDS) news.shift();
  });

  // The clipboard and files

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      news.push("copied");
    } catch {
      news.push("not copied");
    }
  }

  // False too in a frame that is not allowed "web-share".
  const hasShareSheet = () => Boolean(navigator.canShare?.({text: "?"}));

  async function share(text) {
    if (!hasShareSheet()) return copy(text);
    try {
      await navigator.share({text});
    } catch (error) {
      // The player has closed the sheet, or it is open already.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) await copy(text);
    }
  }

  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], {type: "application/json"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  let largestFile = 0;

  // Reads just enough for Python to see that a file is too large.
  function read(file) {
    const reader = new FileReader();
    reader.onload = () => news.push({file: file.name, data: reader.result.split(",")[1] ?? ""});
    reader.onerror = () => news.push({file: file.name});
    if (file) reader.readAsDataURL(file.slice(0, largestFile + 1));
  }

  function pick() {
    const picker = element("picker");
    picker.value = "";
    picker.onchange = () => read(picker.files[0]);
    // Unlike a click, this throws if it is refused. Safari has had it since version 16.
    if (picker.showPicker) picker.showPicker();
    else picker.click();
  }

  // Left alone, a browser would open a dropped file in the game's place.
  canvas.addEventListener("dragover", (event) => event.preventDefault());
  canvas.addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });

  // Safari does not keep what a frame from another site stores. Every browser on iOS is Safari.
  function forgetsSaves() {
    const outermost = [...(location.ancestorOrigins ?? [])].at(-1);
    if (!outermost || !navigator.vendor.startsWith("Apple")) return false;
    // A page cannot ask what counts as one site, so only a host and its subdomains are trusted.
    const [theirs, ours] = [outermost, location.origin]
      .map((origin) => origin.replace(/^\w+:\/\/(www\.)?/, ".").replace(/:\d+$/, ""));
    return !ours.endsWith(theirs) && !theirs.endsWith(ours);
  }

  // The picture. SDL copies all of it for any change, so this copies only the parts that differ.

  const OPAQUE = 0xff000000;
  let image;

  // Returns false, for SDL to do it, where the runtime's memory or SDL's context is out of reach.
  function show(address, pitch, regions) {
    const memory = window.Module?.HEAP32, context = window.Module?.SDL2?.ctx;
    if (!memory || !context?.putImageData) return false;
    if (image?.width !== canvas.width || image.height !== canvas.height) {
      image = context.createImageData(canvas.width, canvas.height);
    }
    const pixels = new Int32Array(image.data.buffer), width = image.width;
    for (const [x, y, w, h] of regions) {
      for (let row = y; row < y + h; row++) {
        let from = (address + row * pitch) / 4 + x, to = row * width + x;
        for (const end = to + w; to < end; ) pixels[to++] = memory[from++] | OPAQUE;
      }
      context.putImageData(image, 0, 0, x, y, w, h);
    }
    return true;
  }

  // The whole screen. A portal has a button of its own.

  const canFillScreen = Boolean(document.fullscreenEnabled) && !hosting.portal;
  const tellOfScreen = () => news.push(document.fullscreenElement ? "screen filled" : "screen left");
  document.addEventListener("fullscreenchange", tellOfScreen);

  function fillScreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    if (wanted) document.documentElement.requestFullscreen().catch(() => news.push("screen refused"));
    else document.exitFullscreen().catch(tellOfScreen);
  }

  // What Python may ask for

  const calls = {
    launch(maxFileBytes) {
      largestFile = maxFileBytes;
      return {
        query: [...new URLSearchParams(window.launchQuery)],
        hosting,
        title,
        // On itch.io and the portals, the frame's address lasts only until the next upload.
        address: hosting.portal || location.hostname.endsWith(".itch.zone") ? null : location.origin + location.pathname,
        later_assets: assets.addresses,
        languages: navigator.languages,
        can_fill_screen: canFillScreen,
        touch: matchMedia("(pointer: coarse)").matches,
        reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        forgets_saves: forgetsSaves(),
        share_sheet: hasShareSheet(),
      };
    },
    poll(busy) {
      if (canvas.getAttribute("aria-busy") !== `${busy}`) canvas.setAttribute("aria-busy", busy);
      const changes = pads.changes();
      // Some browsers count a pad's button as a gesture, though they send no event for it.
      if (changes.some(({pressed}) => pressed?.length)) sound.wake();
      const attended = !document.hidden && document.hasFocus();
      if (loading.isDone() && loading.takePlay()) {
        news.push("play");
        sound.wake();
      }
      // One asset a frame, as each takes a moment to hand over.
      return [innerWidth, innerHeight, devicePixelRatio, attended, [...news.splice(0), ...changes, ...assets.news.splice(0, 1)]];
    },
    news: () => news.splice(0),
    rumble: pads.rumble,
    sound: sound.play,
    volume: sound.setVolume,
    music: sound.setMusic,
    musicTrouble: sound.musicTrouble,
    names: () => Object.keys(localStorage)
      .filter((key) => key.startsWith(STORAGE_PREFIX))
      .map((key) => key.slice(STORAGE_PREFIX.length)),
    read: (name) => localStorage.getItem(STORAGE_PREFIX + name),
    write: (name, text) => localStorage.setItem(STORAGE_PREFIX + name, text),
    remove: (name) => localStorage.removeItem(STORAGE_PREFIX + name),
    show,
    asset: assets.want,
    language: language.set,
    fillScreen,
    playing: (detail) => void dispatchEvent(new CustomEvent("five-dice-playing", {detail})),
    tell: loading.tell,
    field: input.showField,
    copy: (text) => void copy(text),
    share: (text) => void share(text),
    download,
    pick,
    announce(words) {
      const log = element("announcements");
      log.append(Object.assign(document.createElement("p"), {textContent: words}));
      if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
    },
    ready: loading.ready,
    crashed: loading.crashed,
  };

  window.host = {
    // Python puts here what is to be called inside each gesture.
    onGesture: null,
    // ASCII JSON both ways, and no exceptions: all that the two runtimes carry alike.
    call(request) {
      let reply;
      try {
        const [name, ...values] = JSON.parse(request);
        reply = {value: calls[name](...values) ?? null};
      } catch (error) {
        reply = {error: error.name};
      }
      const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
      return JSON.stringify(reply).replace(/[^ -~]/g, escape);
    },
  };
})();
