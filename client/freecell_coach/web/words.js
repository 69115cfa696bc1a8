// The page's own words, from a catalogue for each language. The coach's come from the server.

import { CATALOGUES } from "./catalogues.js";
import { state } from "./store.js";
import { rankOf } from "./table/boards.js";

let labelledIn = "";

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return CATALOGUES[state.settings.language].words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** As a screen reader should say it. @param {string} card */
export function cardName(card) {
  const [rank, suit] = card;
  return say("card", { rank: rank in CATALOGUES.en.words ? say(rank) : rankOf(card), suit: say(suit) });
}

export function labelPage() {
  if (labelledIn === state.settings.language) return;
  labelledIn = document.documentElement.lang = state.settings.language;
  const keyIn = (/** @type {Element} */ each, name = "") => each.getAttribute(name) ?? "";
  for (const each of document.querySelectorAll("[data-label]")) each.textContent = say(keyIn(each, "data-label"));
  for (const each of document.querySelectorAll("[data-name]"))
    each.setAttribute("aria-label", say(keyIn(each, "data-name")));
}
