// The difference between two boards, as the table moves it and as a screen reader hears it.
import { cardName, say } from "../words.js";
import { CELL, HOME, keyOf, RANKS, SUITS } from "./boards.js";

/** @import { Pile } from "./layout.js" */
/** @typedef {{ card: string, pile: Pile }} Arrival */

const MOST_TOLD = 3; // moves; more are a new board

/** @param {Api.Place} place */
export function placeName(place) {
  if (place.zone === HOME) return say("foundation", { suit: say(Object.keys(SUITS)[place.index ?? 0]) });
  return say(place.zone === CELL ? "cell" : "column", { key: keyOf(place) });
}

/** The cards that lie elsewhere now. Those that went home are in an order in which they could have. @param {Pile[]} before @param {Pile[]} after */
export function arrivals(before, after) {
  const all = after.flatMap((pile, at) => {
    const first = pile.cards.findIndex((card, level) => before[at]?.cards[level] !== card);
    return first < 0 ? [] : pile.cards.slice(first).map((card) => ({ card, pile }));
  });
  const waiting = all
    .filter(({ pile }) => pile.place.zone === HOME)
    .sort((one, other) => RANKS.indexOf(one.card[0]) - RANKS.indexOf(other.card[0]));
  const isFree = (/** @type {Arrival} */ { card, pile }, /** @type {number} */ at) => {
    const { cards = [] } = before.find((each) => each.cards.includes(card)) ?? {},
      covers = cards.slice(cards.indexOf(card) + 1);
    return !waiting.some((other, place) => covers.includes(other.card) || (other.pile === pile && place < at));
  };
  const home = [];
  while (waiting.length) home.push(...waiting.splice(Math.max(0, waiting.findIndex(isFree)), 1));
  return { moved: all.filter(({ pile }) => pile.place.zone !== HOME), home };
}

/** @param {string[]} cards */
export const spoken = (cards) => cards.map(cardName).join(", ");

/** @param {ReturnType<typeof arrivals>} changes */
export function inSpeech({ moved, home }) {
  const piles = [...new Set(moved.map(({ pile }) => pile))];
  if (piles.length > MOST_TOLD) return "";
  const cardsOf = (/** @type {Arrival[]} */ some) => spoken(some.map(({ card }) => card));
  return [
    ...piles.map((pile) =>
      say("moved-to", { cards: cardsOf(moved.filter((each) => each.pile === pile)), place: placeName(pile.place) }),
    ),
    ...(home.length ? [say("went-home", { cards: cardsOf(home) })] : []),
  ].join(" ");
}
