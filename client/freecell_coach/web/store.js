// All that the page shows. Only `update` changes it, and the screen is drawn from it after every change.
import { speak } from "./words.js";

/** @import { Entry, Listed } from "./storage/library.js" */
/** @import { Held } from "./table/hand.js" */
/** @import { Settings } from "./storage/settings.js" */

/**
 * @typedef {import("./coach/session.js").Moment & Kept} Play
 *
 * @typedef {object} Kept
 * @property {Entry} entry
 * @property {Api.Summary} [summary] once it is won
 * @property {number} [streak] likewise
 * @property {boolean} [celebrating] it has just been won
 * @property {boolean} [warned] the player has thought better of a move from this position
 * @property {Trial} [trial]
 *
 * @typedef {object} Trial moves that are tried on the board, and are no part of the game
 * @property {Api.Move[]} moves
 * @property {Api.Move[]} [rival] an earlier try, to compare with in place of the coach's plan
 * @property {Api.Calls["Compare"][1]} [answer]
 *
 * @typedef {object} Showing a line that is being played on the board
 * @property {Api.Board} board
 * @property {Api.Move} [move] the next one
 * @property {{ start: Api.Board, line: Api.Move[], at: number }} [steps] where the player steps through it
 *
 * @typedef {object} Analysis
 * @property {Entry} entry
 * @property {Api.Review[]} reviews
 * @property {Api.Summary} summary
 * @property {Entry} [original] for a retry
 *
 * @typedef {Api.Calls["DoExercise"][1] & Beside} Doing an exercise
 *
 * @typedef {object} Beside
 * @property {import("./storage/place.js").Source} [source]
 * @property {Api.Move[]} plan the moves of a blind plan, until it is played
 * @property {string} [picked] the card of its next move
 *
 * @typedef {object} Draft
 * @property {Api.Rules} rules
 * @property {string[][]} columns also those that the rules have no room for, in case the rules are changed back
 * @property {string[]} cells likewise
 * @property {string[]} foundations
 * @property {Api.Place} place where the next card goes
 * @property {string} [chosen] a card that the next one replaces
 * @property {boolean} [inserting] or goes in above
 * @property {string[]} notes
 * @property {Record<string, string[]>} [doubts] cards that may have been misread, with what else each could be
 * @property {Record<string, Api.Box>} [boxes] where each card lies in the picture
 * @property {Picture} [picture]
 * @property {string} [origin] the number of the deal that a picture's game began as
 * @property {boolean} [unsettled] the verdict could depend on what is in doubt
 * @property {string} [carries] the id of the game that its picture may carry on
 *
 * @typedef {{ url: string, width: number, height: number, area: Api.Box }} Picture
 *
 * @typedef {object} Watch a game that is played in another program
 * @property {boolean} [live] a window is being shared
 * @property {Entry} [entry]
 * @property {Api.Board} [board]
 * @property {string} [news] of the last frame that changed the game
 * @property {Api.Doubt[]} [doubts]
 * @property {string} [unclear] why the latest frame was passed over
 * @property {string[]} [doubtful] the cards that may be misnamed
 * @property {Api.Feedback} [feedback]
 * @property {Api.Advice} [advice]
 * @property {Picture} [picture]
 * @property {Record<string, Api.Box>} [boxes]
 *
 * @typedef {object} State
 * @property {string[]} address the screen's name, and what it shows
 * @property {Settings} settings
 * @property {Api.Player} player
 * @property {boolean} stranger nothing is known of the player, so they are asked
 * @property {"" | "slow" | "loading" | "offline"} connection
 * @property {boolean} storageFailed
 * @property {boolean} persistent the browser has promised not to clear the games by itself
 * @property {string} error until the next thing is done
 * @property {string} notice likewise
 * @property {number | null} working the share that is done of something long
 * @property {Held | null} held
 * @property {Showing | null} showing
 * @property {{ games: Listed[], damaged: string[], shown: number } | null} list the latest first
 * @property {Play | null} play
 * @property {Analysis | null} analysis
 * @property {Doing | null} exercise
 * @property {Api.Calls["ListLessons"][1] | null} course
 * @property {string[]} practice the record of it, as the library keeps it
 * @property {[Api.Rules, string][]} rulesInWords
 * @property {Watch} watch
 * @property {Draft | null} draft
 * @property {boolean} dailyWon
 * @property {string} draftDeal its number, if it is a new deal
 * @property {(Api.Standing & { games: Listed[] }) | null} standing with the games that it was asked about
 */

/** @type {Readonly<State>} */
export const state = {
  address: [],
  settings: /** @type {Settings} */ ({ language: "en" }), // until they are loaded, before anything is drawn
  player: {},
  stranger: false,
  connection: "",
  storageFailed: false,
  persistent: false,
  error: "",
  notice: "",
  working: null,
  held: null,
  showing: null,
  list: null,
  play: null,
  analysis: null,
  exercise: null,
  course: null,
  practice: [],
  rulesInWords: [],
  watch: {},
  draft: null,
  dailyWon: false,
  draftDeal: "",
  standing: null,
};

let draw = () => {};

/** @param {() => void} action */
export function onChange(action) {
  draw = action;
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  speak(state.settings.language);
  draw();
}
