// The library on the player's computer, which `freecell-coach web` serves and the terminal shares.
import { callLibrary } from "../net/api.js";

/** @param {string} method @returns {(...values: unknown[]) => Promise<any>} */
const served =
  (method) =>
  (...values) =>
    callLibrary(method, values);

/** @type {import("./library.js").Store} */
export const computer = {
  games: served("games"),
  outlines: served("outlines"),
  player: served("player"),
  solved: served("solved"),
  movedIn: served("movedIn"),
  setAside: served("setAside"),
  put: served("put"),
};
