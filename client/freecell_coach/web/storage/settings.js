// The player's choices, and other small things in the browser's local storage.
import { state, update } from "../store.js";
import { knownTag } from "../words.js";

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
