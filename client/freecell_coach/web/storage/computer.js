// The library on the player's computer, which `freecell-coach web` serves and the terminal shares.
import { callLibrary } from "../net/api.js";

/** @param {string} method @returns {(...values: unknown[]) => Promise<any>} */
const served =
  (method) =>
  (...values) =>
    callLibrary(method, values);

/** @type {import("./library.js").Shelf} */
export const computer = {
  find: served("find"),
  latest: served("latest"),
  alike: served("alike"),
  ofDay: served("ofDay"),
  outlines: served("outlines"),
  exported: served("exported"),
  keep: served("keep"),
  amend: served("amend"),
  noteResult: served("noteResult"),
  noteFindings: served("noteFindings"),
  remove: served("remove"),
  recent: served("recent"),
  player: served("player"),
  keepPlayer: served("keepPlayer"),
  solved: served("solved"),
  unseen: served("unseen"),
};
