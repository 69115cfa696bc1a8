// Makes games of the boards that are read, one after another.
import { standingMoves } from "../table/boards.js";
import { Mistake } from "./reading.js";

/** @import { Call } from "../coach/session.js" */
/** @import { Reading } from "./reading.js" */

export class Follower {
  /** @type {Api.Game | undefined} */
  game;
  /** The one before. @type {Api.Game | undefined} */
  finished;
  /** The game's own, by name. @type {Map<string, unknown>} */
  cards = new Map();
  /** The game's own, by the number of moves that stood. @type {unknown[]} */
  #boards = [];
  /** As it was last seen, which may be before the autoplay. @type {Api.Board} */
  seen = {};
  /** The name of each card, by how the game says it. @type {Map<string, string>} */
  #names = new Map();
  /** @type {unknown[][]} */
  #foundations = [];
  #listsCells = false;
  #lastTime = 0;

  /** @param {Call} call @param {Api.AttachOptions["rules"]} rules */
  constructor(call, { autoplay, ...rules } = {}) {
    this.call = call;
    this.rules = /** @type {Api.Rules} */ (rules);
    this.autoplay = /** @type {Api.Autoplay} */ (autoplay);
  }

  /** It changes nothing if it throws. @param {Reading} reading @param {AbortSignal} signal @returns {Promise<Api.Misfit | undefined>} */
  async see(reading, signal) {
    const position = { text: reading.text, rules: this.rules, autoplay: this.autoplay },
      { board: read = {}, deal } = await this.call("Evaluate", { position }, signal),
      board = { ...read, cells: this.#inSlots(read.cells ?? [], reading.own.cells) };
    const { sequel = {}, misfit } = this.game
      ? await this.call("FindSteps", { game: this.game, board, follow: true, everyMove: true }, signal)
      : {
          sequel: {
            newGame: { start: { ...(deal ? { deal } : { board }), rules: this.rules }, autoplay: this.autoplay },
          },
        };
    if (sequel.newGame) this.#begin(sequel.newGame);
    else if (sequel.steps) this.#add(sequel.steps, reading);
    if (sequel.newGame || sequel.steps) this.#lastTime = reading.time;
    this.#boards.length = standingMoves(this.game ?? {}).length;
    this.#boards.push(reading.board);
    this.seen = board;
    this.#name(read, reading);
    return misfit;
  }

  /** The latest that was seen, at least so many moves ago. @param {number} moves */
  boardBefore(moves) {
    return this.#boards.slice(0, -moves).findLast(Boolean);
  }

  /** In the game's own terms. @param {Api.Place} [place] @param {string} card that leaves it or goes there */
  place({ zone, index = 0 } = {}, card = "") {
    if (zone === "ZONE_COLUMN" || zone === "ZONE_CELL")
      return /** @type {const} */ ({ zone: zone === "ZONE_CELL" ? "cell" : "column", index });
    const suits = this.#foundations.map((pile) => this.#names.get(JSON.stringify(pile.at(-1)))?.at(-1)),
      own = suits.indexOf(card.at(-1));
    return /** @type {const} */ ({ zone: "foundation", index: own < 0 ? Math.max(0, suits.indexOf(undefined)) : own });
  }

  /** @param {Api.Game} game */
  #begin(game) {
    if (this.game?.steps?.length) this.finished = this.game;
    this.game = game;
    this.#boards = [];
  }

  /** @param {Api.Step[]} steps @param {Reading} reading */
  #add([first, ...rest], { time, hinted }) {
    const thinkTime = `${((time - this.#lastTime) / 1000).toFixed(1)}s`,
      steps = [{ ...first, thinkTime, hinted: hinted && Boolean(first.move) }, ...rest];
    this.#boards.length -= first.undo ?? 0;
    this.game = { ...this.game, steps: [...(this.game?.steps ?? []), ...steps] };
  }

  /** Where a game only lists the cards in its cells, each keeps the cell that it had. @param {string[]} cells @param {unknown[]} own */
  #inSlots(cells, own) {
    const hasSlots = own.includes(undefined);
    if (hasSlots && own.length !== cells.length)
      throw new Mistake(
        `the board has ${own.length} cells, and the rules ${cells.length}. This rule would fit: freeCells: ${own.length}.`,
      );
    this.#listsCells = !hasSlots && (this.#listsCells || own.length < cells.length);
    if (!this.#listsCells) return cells;
    const { cells: last = [] } = this.seen,
      parked = cells.filter((card) => card && !last.includes(card));
    return cells.map((_, at) => (last[at] && cells.includes(last[at]) ? last[at] : (parked.shift() ?? "")));
  }

  /** @param {Api.Board} board @param {Reading} reading */
  #name({ columns = [], cells = [] }, { own, said }) {
    const name = (card = "", /** @type {unknown} */ theirs, /** @type {unknown} */ words) => {
      this.cards.set(card, theirs);
      this.#names.set(JSON.stringify(words), card);
    };
    for (const [at, { cards = [] }] of columns.entries())
      for (const [level, card] of cards.entries()) name(card, own.columns[at][level], said.columns[at][level]);
    for (const [at, card] of cells.entries()) if (card) name(card, own.cells[at], said.cells[at][0]);
    this.#foundations = Array.isArray(said.foundations) ? said.foundations : [];
  }
}
