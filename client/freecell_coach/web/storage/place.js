// Where the player is in this tab: the one game that Play and Review share, and the move that Review was at.
import { find, latest } from "./library.js";
import { recall, remember } from "./settings.js";

/**
 * @typedef {object} Place
 * @property {string} [game]
 * @property {Record<string, { steps: number, move: string }>} [reviewed] for each game, as long as it then was
 * @property {{ at: string, seconds: number }} [thinking] on a game's position, when the page was left
 * @property {Left} [practice]
 * @property {Left} [lesson]
 *
 * @typedef {{ game?: import("./library.js").Listed }} Source of a puzzle that is not new: the player's game, or else it was missed
 * @typedef {{ address: string[], exercise: Api.Exercise, source?: Source }} Left
 */

const KEY = "freecell-coach-place";
/** @type {Readonly<Place>} */
export const place = recall(KEY, () => sessionStorage) ?? {};

/** @param {Place} changes */
export const notePlace = (changes) => remember(KEY, Object.assign(place, changes), () => sessionStorage);

export const currentGame = async () => (await find(place.game)) ?? latest();
