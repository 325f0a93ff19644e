// `window.host`: what Python asks of the page. It is the same under both runtimes.
(() => {
  "use strict";

  const STORAGE_PREFIX = "five-dice:";
  const COMMANDS = ["pause", "resume", "mute", "unmute"];
  const MAX_WAITING_COMMANDS = 64;
  const ANNOUNCEMENTS_KEPT = 30;

  const element = (id) => document.getElementById(id);
  const canvas = element("canvas");
  const field = element("field");
  const waiting = [];

  // Input. These listeners come before SDL's, which would swallow nearly every key.

  function belongsToBrowser(event) {
    return !loading.isDone() || event.ctrlKey || event.metaKey || event.altKey
      || /^(Tab|F\d+)$/.test(event.key) || event.target.matches?.("input, textarea, button");
  }

  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => {
      if (event.target === field && type === "keydown") fieldKey(event);
      if (belongsToBrowser(event)) event.stopImmediatePropagation();
    }, true);
  }
  addEventListener("wheel", (event) => event.stopImmediatePropagation(), true);
  canvas.addEventListener("pointerdown", () => canvas.focus({preventScroll: true}));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("focus", () => {
    if (loading.isDone() && document.activeElement === document.body) canvas.focus({preventScroll: true});
  });

  // Typing

  function fieldKey({key, isComposing, repeat}) {
    const command = {Enter: "submit", Escape: "back"}[key];
    if (command && !isComposing && !repeat) waiting.push(command);
  }

  function showField(wanted, takeFocus) {
    const [opening, focused] = [field.hidden, document.activeElement === field];
    field.hidden = !wanted;
    if (!wanted) return focused ? canvas.focus({preventScroll: true}) : undefined;
    const [left, top, width, height] = wanted.box.map((pixels) => `${pixels}px`);
    Object.assign(field.style, {left, top, width, height, fontSize: `${Math.max(16, wanted.box[3] / 2)}px`});
    field.setAttribute("aria-label", wanted.label);
    field.maxLength = wanted.longest;
    // While someone types here, the game's copy is the older one.
    if (opening || !focused || !takeFocus) field.value = wanted.text;
    if (opening && takeFocus) {
      field.focus({preventScroll: true});
      field.select();
    }
  }

  field.addEventListener("input", () => waiting.push({text: field.value}));

  // Sound. A phone lets it start only inside a gesture, so SDL's context is made here.

  function wakeSound() {
    if (!loading.isDone() || !window.AudioContext || !window.Module) return;
    const sdl = (window.Module.SDL2 ??= {});
    (sdl.audioContext ??= new AudioContext()).resume();
  }

  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => {
    window.Module?.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]();
  });

  addEventListener("message", ({source, data}) => {
    const meant = parent !== window && source === parent && data?.target === "five-dice";
    if (meant && COMMANDS.includes(data.type)) waiting.push(data.type);
    if (waiting.length > MAX_WAITING_COMMANDS) waiting.shift();
  });

  // The clipboard and files

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      waiting.push("copied");
    } catch {
      waiting.push("not copied");
    }
  }

  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], {type: "application/json"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  // Reads no more than `most` bytes: enough for Python to see that a file is too large.
  function pick(most) {
    const picker = element("picker");
    picker.value = "";
    picker.onchange = () => {
      const [file] = picker.files, reader = new FileReader();
      reader.onload = () => waiting.push({file: file.name, data: reader.result.split(",")[1] ?? ""});
      reader.onerror = () => waiting.push({file: file.name});
      if (file) reader.readAsDataURL(file.slice(0, most));
    };
    picker.click();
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

  // Pictures that only a big screen needs. The game does without one until it has come.

  const pictures = new Map();

  async function fetchPicture(address) {
    const response = await fetch(address, {cache: "no-cache"});
    const picture = await response.blob(), reader = new FileReader();
    // Some hosts answer with a page for any file that they lack.
    if (!response.ok || picture.type !== "image/png") return;
    reader.onload = () => pictures.set(address, reader.result.split(",")[1]);
    reader.readAsDataURL(picture);
  }

  // In Base64, or null.
  function picture(address) {
    if (!pictures.has(address)) fetchPicture(address).catch(() => {});
    const encoded = pictures.get(address);
    pictures.set(address, null);
    return encoded;
  }

  // What Python may ask for

  const calls = {
    launch: () => ({
      query: [...new URLSearchParams(window.launchQuery)],
      address: location.origin + location.pathname,
      touch: matchMedia("(pointer: coarse)").matches,
      reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    }),
    poll(busy) {
      if (canvas.getAttribute("aria-busy") !== `${busy}`) canvas.setAttribute("aria-busy", busy);
      return [innerWidth, innerHeight, devicePixelRatio, waiting.splice(0)];
    },
    names: () => Object.keys(localStorage)
      .filter((key) => key.startsWith(STORAGE_PREFIX))
      .map((key) => key.slice(STORAGE_PREFIX.length)),
    read: (name) => localStorage.getItem(STORAGE_PREFIX + name),
    write: (name, text) => localStorage.setItem(STORAGE_PREFIX + name, text),
    remove: (name) => localStorage.removeItem(STORAGE_PREFIX + name),
    show,
    picture,
    tell: loading.tell,
    field: showField,
    copy: (text) => void copy(text),
    download,
    pick,
    announce(words) {
      const log = element("announcements");
      log.append(Object.assign(document.createElement("p"), {textContent: words}));
      if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
    },
    ready: loading.ready,
    fail: loading.fail,
  };

  window.host = {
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
