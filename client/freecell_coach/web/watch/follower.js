// Turns still frames of another program into games. It adds only steps that lead to a board that was seen.
import { call, Refusal } from "../net/api.js";
import { base64 } from "../net/pictures.js";
import { amend, begin, find, playOn, remove } from "../storage/library.js";
import { stepCount } from "../storage/lines.js";
import { HOME, standingMoves } from "../table/boards.js";
import { cutOut } from "./frames.js";

/** @import { Entry } from "../storage/library.js" */
/** @typedef {"moved" | "same" | "unclear" | "begun" | "restarted" | "new-deal" | "lost-thread" | "rejoined"} Outcome */
/** @typedef {{ outcome: Outcome, cause?: string, read?: Api.Calls["ReadPicture"][1], picture?: Blob, part?: Api.Box }} Sight */

const FEWEST_FOR_RESTART = 4; // moves that are all taken back at once
const MOST_DOUBTS = 6; // about ranks, in a board that a game is begun from. Some decks hide most suits.
const ROOM = 0.06; // of the board's width, round it

/** @param {Api.Calls["ReadPicture"][1]} read */
function isNewDeal({ position: { rules = {}, board: { columns = [], cells = [] } = {} } = {} }) {
  const heights = columns.map(({ cards = [] }) => cards.length),
    dealsToCells = rules.variant === "VARIANT_EIGHT_OFF" || rules.variant === "VARIANT_SEAHAVEN_TOWERS";
  const even = heights.reduce((sum, height) => sum + height) >= 46 && Math.max(...heights) - Math.min(...heights) <= 2;
  return even && (dealsToCells || !cells.some(Boolean));
}

/** @param {Api.Doubt} doubt */
const isOfRank = ({ card = "", alternatives = [] }) =>
  !alternatives.length || alternatives.some((other) => other[0] !== card[0]);

export class Follower {
  /** Every game that was begun, the one in progress last. @type {Entry[]} */
  games = [];
  /** The cards of the game in progress that may be misnamed. @type {string[]} */
  doubtful = [];
  /** The coach has given a hint or a warning for the board as it stands. */
  helped = false;
  /** The last frame that was understood. @type {Sight | undefined} */
  #last;
  /** The game in which the thread was lost, until a move is seen. @type {Api.Calls["ReadPicture"][0] | undefined} */
  #broken;
  /** Where the board was found in frames of that size. @type {{ box: Api.Box, size: string } | undefined} */
  #part;
  #movedAt = 0;

  /** @param {Api.Rules} rules @param {AbortSignal} signal */
  constructor(rules, signal) {
    this.rules = rules;
    this.signal = signal;
  }

  /** @param {import("./frames.js").Still} still @param {number} [seconds] when it was on the screen @returns {Promise<Sight>} */
  async see({ frame, stirs = [] }, seconds) {
    const { width, height } = frame,
      size = `${width}x${height}`,
      touchedCards = this.#touched(stirs),
      request = { game: this.games.at(-1)?.game, doubtfulCards: this.doubtful, touchedCards };
    let sight = this.#part?.size === size ? await this.#read(frame, this.#part.box, request) : undefined;
    // The window may have been moved, or a column may have outgrown the part.
    if (!sight?.read?.whole) {
      sight = await this.#read(frame, { width, height }, request);
      if (sight.read?.whole && sight.read.cards) this.#part = { box: withRoom(sight.read.area ?? {}, frame), size };
    }
    const { read, part = {} } = sight;
    if (!read) return sight;
    if (!(read.found || read.whole)) return { ...sight, cause: read.notes?.join(" ") };
    // The board at which the thread seemed lost may have been misread, as when a card was in flight.
    const again = this.#broken && (await this.#read(frame, part, this.#broken));
    if (again?.read?.found) {
      await this.#dropLast();
      await this.#playOn(again.read, seconds);
      return this.#understood({ ...again, outcome: "rejoined" });
    }
    if (read.found) return this.#understood({ ...sight, outcome: await this.#playOn(read, seconds) });
    if ((read.doubts ?? []).filter(isOfRank).length > MOST_DOUBTS) return { ...sight, cause: read.notes?.join(" ") };
    const outcome = !request.game ? "begun" : isNewDeal(read) ? "new-deal" : "lost-thread";
    const broken = this.#broken ?? request;
    if (this.#broken) await this.#dropLast();
    this.#broken = outcome === "lost-thread" ? broken : undefined;
    await this.#begin(await this.#startOf(read), seconds, read.notes);
    return this.#understood({ ...sight, outcome });
  }

  /** @param {Sight} sight */
  #understood(sight) {
    const doubtful = (sight.read?.doubts ?? []).map(({ card = "" }) => card),
      goesOn = sight.outcome === "moved" || sight.outcome === "same";
    // The player may have confirmed them while the picture was being read.
    this.doubtful = goesOn && !this.doubtful.length ? [] : doubtful;
    this.#last = sight;
    return sight;
  }

  /** The cards of the last board, in the order in which their places changed. @param {((box: Api.Box) => boolean)[]} stirs */
  #touched(stirs) {
    const { read: { cards = [] } = {}, part: { left = 0, top = 0 } = {} } = this.#last ?? {};
    const inFrame = (/** @type {Api.Box} */ box) => ({
      ...box,
      left: left + (box.left ?? 0),
      top: top + (box.top ?? 0),
    });
    const stirred = stirs.flatMap((changed) => cards.filter(({ box = {} }) => changed(inFrame(box))));
    return [...new Set(stirred.map(({ card = "" }) => card))];
  }

  /** @param {HTMLCanvasElement} frame @param {Api.Box} part @param {Api.Calls["ReadPicture"][0]} about @returns {Promise<Sight>} */
  async #read(frame, part, about) {
    const picture = await cutOut(frame, part),
      request = { ...about, picture: await base64(picture), rules: this.rules };
    try {
      return { outcome: "unclear", picture, part, read: await call("ReadPicture", request, this.signal) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { outcome: "unclear", cause: error.message };
    }
  }

  /** It stays in the library if a move has been made in it since. */
  async #dropLast() {
    const kept = await find(this.games.pop()?.id);
    if (kept && !stepCount(kept.game)) await remove(kept.id);
    this.#broken = undefined;
  }

  /** A numbered deal is kept as its number. @param {Api.Calls["ReadPicture"][1]} read @returns {Promise<Api.Game>} */
  async #startOf({ position = {}, deal }) {
    const start = { rules: position.rules, deal },
      { found, steps = [] } = deal
        ? await call("FindSteps", { game: { start }, board: position.board }, this.signal)
        : {};
    const unplayed = found && steps.every(({ move }) => move?.target?.zone === HOME);
    return unplayed ? { start, ...(steps.length && { steps }) } : { start: position };
  }

  /** @param {Api.Game} game @param {number} [seconds] @param {string[]} [notes] */
  async #begin(game, seconds, notes) {
    this.games.push(await begin({ game, origin: "watched", notes }));
    this.#movedAt = seconds ?? 0;
  }

  /** @param {Api.Calls["ReadPicture"][1]} read @param {number} [seconds] @returns {Promise<Outcome>} */
  async #playOn({ steps = [], correctedGame, notes }, seconds) {
    const entry = this.games.at(-1);
    if (!entry || !(steps.length || correctedGame)) return "same";
    this.#broken = undefined;
    const game = correctedGame ?? entry.game,
      own = (/** @type {Api.Move[]} */ moves) => moves.filter(({ target }) => target?.zone !== HOME).length,
      standing = standingMoves(game),
      left = standing.slice(0, standing.length - (steps[0]?.undo ?? 0));
    if (own(standing) >= FEWEST_FOR_RESTART && !own(left)) {
      const again = [...left.map((move) => ({ move })), ...steps.slice(1)];
      await this.#begin({ start: game.start, ...(again.length && { steps: again }) }, seconds);
      return "restarted";
    }
    if (seconds !== undefined && steps.length)
      steps[0].thinkTime = `${Math.max(0, seconds - this.#movedAt).toFixed(1)}s`;
    this.#movedAt = seconds ?? 0;
    for (const step of steps) if (this.helped && step.move) step.hinted = true;
    const longer = { ...game, steps: [...(game.steps ?? []), ...steps] };
    const changes = { game: longer, result: undefined, ...(this.doubtful.length && { notes }) };
    this.games.splice(-1, 1, (await playOn(entry, changes)).entry);
    return "moved";
  }

  /** The player has checked the doubtful cards, which the game's first note names. */
  async confirm() {
    const entry = this.games.at(-1);
    this.doubtful = [];
    if (!entry) return;
    const changes = { notes: entry.notes?.slice(1) ?? [] },
      confirmed = { ...entry, ...changes };
    this.games.splice(-1, 1, confirmed);
    await amend(entry.id, changes);
    return confirmed;
  }
}

/** Columns grow downwards, so that way it reaches as far as the board is wide. @param {Api.Box} box @param {HTMLCanvasElement} frame */
function withRoom({ left = 0, top = 0, width = 0, height = 0 }, frame) {
  const room = Math.round(ROOM * width),
    [x, y] = [Math.max(0, left - room), Math.max(0, top - room)];
  return {
    left: x,
    top: y,
    width: Math.min(frame.width - x, width + 2 * room),
    height: Math.min(frame.height - y, Math.max(width, height) + 2 * room),
  };
}
