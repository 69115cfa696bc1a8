// Where the player is in this tab: the one game that Play and Review share, and the move that Review was at.
import { state } from "../store.js";
import { find, latest } from "./library.js";
import { recall, remember } from "./settings.js";

/**
 * @typedef {object} Place
 * @property {string} [game]
 * @property {Record<string, { steps: number, move: string }>} [reviewed] for each game, as long as it then was
 * @property {{ address: string[], moves: Api.Move[], helped: boolean }} [puzzle] until it is solved or skipped
 */

const KEY = "freecell-coach-place";
/** @type {Readonly<Place>} */
export const place = recall(KEY, () => sessionStorage) ?? {};

/** @param {Place} changes */
export const notePlace = (changes) => remember(KEY, Object.assign(place, changes), () => sessionStorage);

export const currentGame = async () => (await find(place.game)) ?? latest();

/** In the puzzle at hand. @param {{ moves: Api.Move[], helped: boolean } | undefined} progress none once it is solved */
export const noteProgress = (progress) =>
  notePlace({ puzzle: progress && { address: state.address.slice(1), ...progress } });
