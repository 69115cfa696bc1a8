// The page's own words, from a catalogue for each language. The coach's come from the server.

import { en } from "./languages/en.js";
import { nb } from "./languages/nb.js";
import { state } from "./store.js";
import { rankOf } from "./table/boards.js";

/** @typedef {keyof typeof en} Key */

const CATALOGUES = { en, nb };
let labelledIn = "";

/** @param {Key} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return CATALOGUES[state.settings.language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** As a screen reader should say it. @param {string} card */
export function cardName(card) {
  const [rank, suit] = /** @type {Key[]} */ ([...card]);
  return say("card", { rank: rank in en ? say(rank) : rankOf(card), suit: say(suit) });
}

export function labelPage() {
  if (labelledIn === state.settings.language) return;
  labelledIn = document.documentElement.lang = state.settings.language;
  const keyIn = (/** @type {Element} */ each, name = "") => /** @type {Key} */ (each.getAttribute(name));
  for (const each of document.querySelectorAll("[data-label]")) each.textContent = say(keyIn(each, "data-label"));
  for (const each of document.querySelectorAll("[data-name]"))
    each.setAttribute("aria-label", say(keyIn(each, "data-name")));
}
