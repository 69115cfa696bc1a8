// A game's turns with the coach. Each sends the game so far, so a lost connection or another replica changes nothing.

/**
 * @typedef {object} Moment what the coach has said of the position at hand
 * @property {Api.Feedback} feedback
 * @property {Api.Advice} [advice]
 * @property {number} hintsShown
 * @property {boolean} [sawPlan] the last hint was shown in full
 *
 * @typedef {<Method extends keyof Api.Calls>(
 *   method: Method, request: Api.Calls[Method][0], signal: AbortSignal
 * ) => Promise<Api.Calls[Method][1]>} Call
 * @typedef {{ game?: Api.Game, reminders?: Api.Reminder[] }} SoFar
 */

/** How much of a hint is shown. */
export const IDEA = 1,
  CARD = 2,
  MOVE = 3,
  REASONS = 4;
/** @type {Partial<Record<Api.HintLevel, number>>} */
const LEVELS = { HINT_LEVEL_IDEA: IDEA, HINT_LEVEL_CARD: CARD, HINT_LEVEL_MOVE: MOVE, HINT_LEVEL_LINE: REASONS };
// With patience, a move is not answered before it is known whether it loses.
export const BUDGET = { patience: "4s" };
/** It changes nothing in a game without autoplay. @type {Api.Counting} */
export const counting = "COUNTING_PLAYER_MOVES";

export class Session {
  /** It keeps the coach to its plan. */
  continuation = "";

  /** @param {Call} call @param {() => { aim: Api.Aim, language: string, player: Api.Player }} asking */
  constructor(call, asking) {
    this.call = call;
    this.asking = asking;
  }

  /** @param {SoFar} soFar @param {{ step?: Api.Step, hint?: Api.HintRequest }} action @param {AbortSignal} signal */
  async turn({ game, reminders }, action, signal) {
    const { aim, language, player } = this.asking(),
      session = { game, reminders, continuation: this.continuation, aim, language, player, counting, budget: BUDGET };
    const { feedback = {} } = await this.call("CoachTurn", { session, ...action }, signal);
    this.continuation = feedback.continuation ?? "";
    return feedback;
  }

  /** The last move is played again, so that it is graded. @param {SoFar} soFar @param {AbortSignal} signal */
  lastTurn({ game = {}, reminders }, signal) {
    const { steps = [] } = game,
      step = steps.at(-1);
    if (!step?.move) return this.turn({ game, reminders }, {}, signal);
    return this.turn({ game: { ...game, steps: steps.slice(0, -1) }, reminders }, { step }, signal);
  }

  /**
   * Each hint on one position gives away a little more, as the coach's ladder says.
   * @param {SoFar} soFar @param {Moment} moment @param {AbortSignal} signal @param {Api.Move[]} [allowedMoves]
   * @returns {Promise<Moment>}
   */
  async nextHint(soFar, { feedback, advice: last, hintsShown, sawPlan }, signal, allowedMoves) {
    // The whole hint is fetched once, so that every level tells of the same move.
    const {
      advice,
      hintLadder = [],
      verdict,
      text,
      takeBack,
      deadEnd,
    } = hintsShown
      ? { ...feedback, advice: last }
      : await this.turn(soFar, { hint: { maxHints: 1, sawPlan, allowedMoves } }, signal);
    const levels = hintLadder.map((level) => LEVELS[level] ?? 0),
      shown = levels.find((level) => level > hintsShown) ?? hintsShown;
    return {
      feedback: { ...feedback, hintLadder, verdict, text, takeBack, deadEnd },
      advice,
      hintsShown: shown,
      sawPlan: shown === REASONS,
    };
  }
}
