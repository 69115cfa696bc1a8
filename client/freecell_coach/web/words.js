// The page's own words, from a catalogue for each language. The coach's come from the server.

import { CATALOGUES } from "./catalogues.js";
import { rankOf } from "./table/boards.js";

let language = "en",
  labelledIn = "";

/** @param {string} asked */
export function knownTag(asked) {
  const [primary] = asked.toLowerCase().split("-");
  return Object.keys(CATALOGUES).find((tag) => [tag, ...CATALOGUES[tag].aliases].includes(primary)) ?? "en";
}

/** @param {string} tag one that is known */
export function speak(tag) {
  language = tag;
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return CATALOGUES[language].words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** As a screen reader should say it. @param {string} card */
export function cardName(card) {
  const [rank, suit] = card;
  return say("card", { rank: rank in CATALOGUES.en.words ? say(rank) : rankOf(card), suit: say(suit) });
}

export function labelPage() {
  if (labelledIn === language) return;
  labelledIn = document.documentElement.lang = language;
  const keyIn = (/** @type {Element} */ each, name = "") => each.getAttribute(name) ?? "";
  for (const each of document.querySelectorAll("[data-label]")) each.textContent = say(keyIn(each, "data-label"));
  for (const each of document.querySelectorAll("[data-name]"))
    each.setAttribute("aria-label", say(keyIn(each, "data-name")));
}
