// Turns taps, drags and keys into moves. Each waits its turn, and is then read against the board as it is.

import { state, update } from "../store.js";
import { say } from "../words.js";
import { CELL, HOME, placeFor, samePlace, shown } from "./boards.js";
import { watchPointer } from "./dragging.js";
import { enqueue } from "./inputs.js";

/** @import { Table } from "./table.js" */
/** @import { TapKind } from "./dragging.js" */
/** @typedef {{ place: Api.Place, count: number }} Held */

const SCROLL_STEP = 40;

/** Where a card goes when it is tapped twice. @param {Api.Move} move */
const appeal = ({ target, onto }) => (target?.zone === HOME ? 0 : onto ? 1 : target?.zone === CELL ? 2 : 3);

/** Home, or else the only card, or else a cell where that is all. It goes by the rules alone. @param {Api.Move[]} moves of one card */
function obvious(moves) {
  const [best, ...others] = [...moves].sort((one, other) => appeal(one) - appeal(other)),
    isChoice = best?.onto ? others.some(({ onto }) => onto) : others.some((move) => appeal(move) !== appeal(best));
  return best?.target?.zone === HOME || !isChoice ? best : undefined;
}

export class Hand {
  /** In a game, and not in an exercise: one tap may play, and a tap on a card that takes nothing picks that one up. */
  isQuick = false;
  /** @type {{ move?: Api.Move, among: Api.Move[] } | undefined} */
  #landed;
  #tapPlayed = false;

  /**
   * @param {Table} table
   * @param {() => Api.Move[]} legalMoves the server's, to show targets and fill in what a player need not spell out
   * @param {(move: Api.Move) => unknown} onMove
   * @param {(place?: Api.Place, card?: string) => boolean} onTap true if a tap is not to pick up or put down a card
   */
  constructor(table, legalMoves, onMove, onTap = () => false) {
    this.onTap = onTap;
    this.table = table;
    this.legalMoves = legalMoves;
    this.onMove = onMove;
    watchPointer(
      table,
      (place, card, kind) => enqueue(() => this.#tap(place, card, kind)),
      (card, places) => enqueue(() => this.#drop(card, places)),
    );
  }

  /** What the table should highlight. */
  get marks() {
    if (!state.held) return { landed: this.#landed?.among === this.legalMoves() ? this.#landed.move : undefined };
    const { place, count } = state.held;
    const targets = this.#movesFrom(place)
      .filter((move) => (move.count ?? 1) >= count)
      .map(({ target }) => target)
      .filter((target) => target?.zone !== HOME);
    return { selected: this.#cardsIn(place).slice(-count), targets };
  }

  /** True if the key meant something. @param {string} key */
  press(key) {
    if (key === "ArrowUp" || key === "ArrowDown") enqueue(() => this.#takeMore(key === "ArrowUp" ? 1 : -1));
    else if (key === "Escape") enqueue(() => update({ held: null }));
    // Before the first board has come, any key that could be a place waits for it.
    else if (this.table.piles.length ? this.table.pile(placeFor(key)) : placeFor(key).index !== -1)
      enqueue(() => this.#tap(placeFor(key), undefined, "typed"));
    else return false;
    return true;
  }

  /** @param {Api.Place} place */
  #cardsIn(place) {
    return place.zone === HOME && place.index === undefined ? [] : (this.table.pile(place)?.cards ?? []);
  }

  /** @param {Api.Place} place */
  #movesFrom(place) {
    const card = this.#comingBack(place);
    return this.legalMoves().filter((move) => samePlace(move.source, place) && (!card || move.card === card));
  }

  /** The server lists only the first empty cell or column, and any other will do as well. @param {Api.Move} move @param {Api.Place} place */
  #goesTo({ target, onto }, place) {
    return samePlace(target, place) || (!onto && target?.zone === place.zone && !this.#cardsIn(place).length);
  }

  /** The key "h" names no suit, and the server then looks for the one card that fits. @param {Api.Place} place */
  #comingBack(place) {
    return place.zone === HOME && place.index !== undefined ? this.#cardsIn(place).at(-1) : undefined;
  }

  /** With no card in hand, the same keys scroll the coach's words. @param {number} more */
  #takeMore(more) {
    const { held } = state;
    if (held)
      update({ held: { ...held, count: Math.min(Math.max(held.count + more, 1), this.#cardsIn(held.place).length) } });
    else this.table.root.parentElement?.querySelector(".notes")?.scrollBy(0, -more * SCROLL_STEP);
  }

  /** @param {Api.Place} [tapped] @param {string} [card] which may have moved since @param {TapKind | "typed"} kind */
  #tap(tapped, card, kind = "first") {
    // Someone who is used to tapping twice would play the next card too.
    if (kind === "second" && this.#tapPlayed) return;
    this.#tapPlayed = false;
    if (state.showing) return update({ showing: null });
    if (this.onTap(tapped, card)) return;
    const place = this.table.piles.find(({ cards }) => card && cards.includes(card))?.place ?? tapped,
      { held } = state;
    if (!place) return update({ held: null });
    const cards = this.#cardsIn(place),
      count = card && cards.includes(card) ? cards.length - cards.indexOf(card) : 1;
    const isRefused =
        this.isQuick && card && !this.#movesFrom(held?.place ?? {}).some(({ target }) => samePlace(target, place)),
      own = place.zone === HOME ? [] : this.#movesFrom(place).filter((move) => move.card === card),
      atOnce = kind === "right" || (!held && this.isQuick && state.settings.oneTap) ? obvious(own) : undefined;
    if (atOnce?.target) {
      this.#tapPlayed = true;
      return this.#play({ place, count }, atOnce.target);
    }
    if (card && count > 1 && !own.length && (held ? isRefused : this.isQuick))
      return update({ held: null, error: say("is-covered", { card: shown(card) }) });
    // An empty place is held too when it was typed, so that the keys after it still pair up as they were meant.
    if (!held) return update({ held: cards.length || kind === "typed" ? { place, count } : null, error: "" });
    if (!samePlace(held.place, place))
      return isRefused && place.zone !== HOME ? update({ held: { place, count } }) : this.#play(held, place);
    if (held.count !== count && card) return update({ held: { place, count } });
    const [best] = this.#movesFrom(place)
      .filter((move) => move.count === held.count && place.zone !== HOME)
      .sort((one, other) => appeal(one) - appeal(other));
    if (best?.target) return this.#play(held, best.target);
    const picked = card && place.zone !== HOME && !this.#movesFrom(place).some((move) => move.card === card);
    update({ held: null, error: picked ? say(count > 1 ? "is-covered" : "nowhere-to-go", { card: shown(card) }) : "" });
  }

  /** @param {string} card @param {Api.Place[]} touched */
  #drop(card, touched) {
    const pile = this.table.piles.find(({ cards }) => cards.includes(card));
    const others = touched.filter((place) => !samePlace(place, pile?.place));
    const legal = others.find((place) =>
      this.legalMoves().some((move) => move.card === card && this.#goesTo(move, place)),
    );
    if (state.showing || !pile || !(legal || others[0] === touched[0]) || !others.length)
      return update({ held: null, showing: null });
    if (this.onTap(pile.place, card)) return this.onTap(legal ?? others[0]);
    return this.#play({ place: pile.place, count: pile.cards.length - pile.cards.indexOf(card) }, legal ?? others[0]);
  }

  /** @param {Held} held @param {Api.Place} target */
  async #play({ place: source, count }, target) {
    // Only one length of run fits on a card, so it is enough to have picked up the end of it.
    const fitting = this.#movesFrom(source).find((move) => move.onto && samePlace(move.target, target));
    const move = { source, target, count: Math.max(fitting?.count ?? 1, count), card: this.#comingBack(source) },
      legal = this.#movesFrom(source).filter((each) => each.count === move.count && this.#goesTo(each, target));
    this.#landed = { move: legal.length === 1 ? { ...legal[0], target } : undefined, among: this.legalMoves() };
    update({ held: null });
    try {
      await this.onMove(move);
    } finally {
      this.#landed = undefined;
      update({});
    }
  }
}
