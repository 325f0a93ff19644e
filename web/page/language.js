// `window.language`: the page's own words. The build writes this into the page, with those words in
// every language, as the page must be able to say that nothing else could be downloaded.
(() => {
  "use strict";

  const MESSAGES = __MESSAGES__;

  // As in scenes/platform/languages.py.
  const parts = (code) => `${code}`.trim().toLowerCase().split(/[-_.@]/).slice(0, 2);
  function best(wishes) {
    for (const wish of wishes.map(parts)) {
      const near = Object.keys(MESSAGES).filter((code) => parts(code)[0] === wish[0]);
      if (near.length) return near.find((code) => `${parts(code)}` === `${wish}`) ?? near[0];
    }
    return "en";
  }

  function chosenBefore() {
    try {
      return JSON.parse(localStorage.getItem("five-dice:settings")).language;
    } catch {
      // There are no settings, or storage is refused.
    }
  }

  // As in scenes/words: Babel extracts what is passed to `_`.
  const _ = (message, fields = {}) =>
    (MESSAGES[language.code][message] ?? message).replace(/\{(\w+)\}/g, (field, name) => fields[name]);

  const element = (id) => document.getElementById(id);

  function set(code) {
    // What the player picks outlasts a reload, although a link asked for another.
    if (window.loading?.isDone() && code !== guess) {
      query.delete("lang");
      history.replaceState({query: `${query}`}, "");
    }
    language.code = code;
    document.documentElement.lang = code.replace("_", "-");
    element("loaded").ariaLabel = _("Loading");
    element("retry").textContent = _("Try again");
    element("instructions").textContent = _("The arrow keys move, Enter presses, Space rolls and Escape pauses.");
  }

  const downloadFailed = () => _("The game could not be downloaded. Check your connection and try again.");
  const query = new URLSearchParams(launchQuery), asked = query.getAll("lang").at(-1)?.trim();
  const guess = best(asked ? [asked] : [chosenBefore(), ...navigator.languages]);

  window.language = {_, set, downloadFailed};
  set(guess);
  element("play").textContent = _("Play");
  element("message").textContent = _("Loading…");
})();
