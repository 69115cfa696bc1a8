// The player's choices, and other small things in the browser's local storage.
import { CATALOGUES } from "../catalogues.js";
import { state, update } from "../store.js";

/** @typedef {{ language: string, aim: Api.Aim, confirm: boolean, fourColours: boolean }} Settings */

export const RELEASED_KEY = "freecell-coach"; // where the first release kept everything
const KEY = "freecell-coach-settings";

/** Undefined where storage is switched off, or holds something else. @param {string} key @returns {any} */
export function recall(key, storage = () => localStorage) {
  try {
    return JSON.parse(storage().getItem(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value, storage = () => localStorage) {
  try {
    storage().setItem(key, JSON.stringify(value));
  } catch {
    update({ storageFailed: true });
  }
}

/** @param {string} asked */
function knownTag(asked) {
  const [primary] = asked.toLowerCase().split("-");
  return Object.keys(CATALOGUES).find((tag) => [tag, ...CATALOGUES[tag].aliases].includes(primary)) ?? "en";
}

export function loadSettings() {
  const { language = navigator.language, aim, confirm, fourColours } = { ...recall(RELEASED_KEY), ...recall(KEY) };
  update({
    settings: {
      language: knownTag(String(language)),
      aim: aim === "AIM_SHORTEST" ? aim : "AIM_SAFEST",
      confirm: confirm !== false,
      fourColours: fourColours === true,
    },
  });
}

/** Only the change is written, so that another tab's choices stay. @param {Partial<Settings>} changes */
export function choose(changes) {
  remember(KEY, { ...recall(KEY), ...changes });
  update({ settings: { ...state.settings, ...changes } });
}
