// The player's choices, and other small things in the browser's local storage.
import { state, update } from "../store.js";
import { knownTag } from "../words.js";

/**
 * @typedef {{ rules?: Api.Rules, difficulty?: Api.Difficulty, autoplay?: Api.Autoplay }} Dealing
 * @typedef {{ language: string, aim: Api.Aim, dealing: Dealing } & typeof SWITCHES} Settings
 */

/** Each as it is at first. */
export const SWITCHES = {
  confirm: true,
  oneTap: true,
  clock: true,
  fourColours: false,
  dark: false,
  leftHanded: false,
};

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
  const { language = navigator.language, aim, dealing, ...kept } = { ...recall(RELEASED_KEY), ...recall(KEY) },
    switched = Object.keys(SWITCHES).flatMap((name) => (typeof kept[name] === "boolean" ? [[name, kept[name]]] : []));
  update({
    settings: {
      language: knownTag(String(language)),
      aim: aim === "AIM_SHORTEST" ? aim : "AIM_SAFEST",
      dealing: { ...dealing },
      ...SWITCHES,
      ...Object.fromEntries(switched),
    },
  });
}

/** Only the change is written, so that another tab's choices stay. @param {Partial<Settings>} changes */
export function choose(changes) {
  remember(KEY, { ...recall(KEY), ...changes });
  update({ settings: { ...state.settings, ...changes } });
}
