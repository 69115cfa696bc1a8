// A board that is being entered or corrected. Each function gives a new draft, or refuses and says why.

import { Refusal } from "../net/api.js";
import { CELL, COLUMN, HOME, homePile, RANKS, SUITS, samePlace, shown } from "../table/boards.js";
import { say } from "../words.js";
import { usual } from "./names.js";

/** @import { Draft } from "../store.js" */

const MOST_COLUMNS = 10,
  MOST_CELLS = 8;
export const DECK = Object.keys(SUITS).flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {Api.Rules} rules @param {Api.Board} board @param {string[]} notes @returns {Draft} */
export function draftOf(rules, board = {}, notes = []) {
  return {
    rules,
    columns: Array.from({ length: MOST_COLUMNS }, (_, at) => board.columns?.[at]?.cards ?? []),
    cells: Array.from({ length: MOST_CELLS }, (_, at) => board.cells?.[at] ?? ""),
    foundations: board.foundations ?? [],
    place: { zone: COLUMN, index: 0 },
    notes,
  };
}

/** What the rules have room for. @param {Draft} draft */
export function boardOf({ rules, columns, cells, foundations }) {
  const room = { ...usual(rules), ...rules };
  return {
    columns: columns.slice(0, room.columns).map((cards) => ({ cards })),
    cells: cells.slice(0, room.freeCells),
    foundations,
  };
}

/** Every pile, in the order in which Next visits them. @param {Draft} draft @returns {{ place: Api.Place, cards: string[] }[]} */
function pilesOf(draft) {
  const { columns, cells, foundations } = boardOf(draft);
  /** @type {(zone: Api.Zone, index: number, cards: string[]) => { place: Api.Place, cards: string[] }} */
  const pile = (zone, index, cards) => ({ place: { zone, index }, cards });
  return [
    ...columns.map(({ cards }, index) => pile(COLUMN, index, cards)),
    ...cells.map((card, index) => pile(CELL, index, card ? [card] : [])),
    pile(
      HOME,
      0,
      foundations.flatMap((top) => homePile(foundations, top[1])),
    ),
  ];
}

/** @param {Draft} draft @param {string} card */
export const placeOf = (draft, card) => pilesOf(draft).find(({ cards }) => cards.includes(card))?.place;

/** @param {Draft} draft */
export function missing(draft) {
  const placed = new Set(pilesOf(draft).flatMap(({ cards }) => cards));
  return DECK.filter((card) => !placed.has(card));
}

/** @param {Draft} draft @param {Api.Place} place @param {string} [chosen] @returns {Draft} */
export const pointAt = (draft, place, chosen) => ({ ...draft, place, chosen, inserting: false });

/** @param {Draft} draft @param {number} by */
export function toNextPile(draft, by) {
  const piles = pilesOf(draft),
    at = piles.findIndex(({ place }) => samePlace(place, draft.place));
  return pointAt(draft, piles[(at + by + piles.length) % piles.length].place);
}

/** Up or down its pile, and past the last card to the pile itself. @param {Draft} draft @param {number} by */
export function toNextCard(draft, by) {
  const { place, chosen = "" } = draft,
    { cards = [] } = pilesOf(draft).find((pile) => samePlace(pile.place, place) && place.zone !== HOME) ?? {};
  return pointAt(draft, place, cards[Math.max(0, (chosen ? cards.indexOf(chosen) : cards.length) + by)]);
}

/** The player has looked at these, so they are in doubt no more. @param {Draft} draft @param {string[]} cards @returns {Draft} */
export function settled(draft, cards) {
  // A card that could only have been one of these is settled with them.
  const open = (/** @type {string[]} */ others) => !others.length || others.some((card) => !cards.includes(card));
  const doubts = Object.entries(draft.doubts ?? {}).filter(([card, others]) => !cards.includes(card) && open(others));
  return { ...draft, doubts: Object.fromEntries(doubts), chosen: undefined, inserting: false };
}

/** Gives cards other names where they lie, or with "" takes them away. @param {Draft} draft @param {Record<string, string>} names @returns {Draft} */
function renamed(draft, names) {
  const name = (/** @type {string} */ card) => names[card] ?? card;
  const boxes = Object.entries(draft.boxes ?? {}).map(([card, box]) => [name(card), box]);
  return {
    ...settled(draft, Object.keys(names)),
    columns: draft.columns.map((cards) => cards.map(name).filter(Boolean)),
    cells: draft.cells.map(name),
    boxes: Object.fromEntries(boxes),
  };
}

/** From a foundation, the cards above it go too. @param {Draft} draft @param {string} card @returns {Draft} */
export function without(draft, card) {
  const pile = homePile(draft.foundations, card[1]),
    left = pile.slice(0, pile.includes(card) ? pile.indexOf(card) : undefined);
  const foundations = [...draft.foundations.filter((top) => top[1] !== card[1]), ...left.slice(-1)];
  return { ...renamed(draft, { [card]: "" }), foundations };
}

/** A card that lies elsewhere changes places with the one that it replaces. @param {Draft} draft @param {string} old @param {string} card */
export function replaced(draft, old, card) {
  if (old === card) return settled(draft, [card]);
  if (placeOf(draft, old)?.zone === HOME) return atHome(without(draft, `A${old[1]}`), card);
  if (placeOf(draft, card)?.zone === HOME) return renamed(without(draft, card), { [old]: card });
  return renamed(draft, { [old]: card, [card]: old });
}

/** @param {Draft} draft @param {string} card @returns {Draft} */
function atHome(draft, card) {
  const out = homePile([card], card[1]).filter(
    (each) => each !== card && (placeOf(draft, each)?.zone ?? HOME) !== HOME,
  );
  if (out.length) throw new Refusal(say("not-home-yet", { card: shown(card), cards: out.map(shown).join(" ") }));
  const rest = without(draft, card);
  return { ...rest, foundations: [...rest.foundations.filter((top) => top[1] !== card[1]), card] };
}

/** At the place that is pointed at. A card that lies elsewhere is moved. @param {Draft} draft @param {string} card @returns {Draft} */
export function withCard(draft, card) {
  const { place, chosen = "", inserting } = draft,
    { zone, index = 0 } = place;
  if (chosen && (!inserting || chosen === card)) return replaced(draft, chosen, card);
  if (zone === HOME) return atHome(draft, card);
  const rest = without(draft, card);
  if (zone === COLUMN) {
    const cards = [...rest.columns[index]];
    cards.splice(chosen ? cards.indexOf(chosen) : cards.length, 0, card);
    return { ...rest, columns: rest.columns.map((each, at) => (at === index ? cards : each)) };
  }
  if (rest.cells[index]) throw new Refusal(say("cell-taken", { card: shown(rest.cells[index]) }));
  const filled = { ...rest, cells: rest.cells.map((each, at) => (at === index ? card : each)) },
    free = boardOf(filled).cells.indexOf("", index);
  return free < 0 ? filled : pointAt(filled, { zone, index: free });
}

/** The chosen card, or else the last one of the pile. @param {Draft} draft */
export function erased(draft) {
  const card =
    draft.chosen ??
    pilesOf(draft)
      .find(({ place }) => samePlace(place, draft.place))
      ?.cards.at(-1);
  return card ? without(draft, card) : draft;
}

/** The draft with its missing cards on the foundations, if that is where they can all be. @param {Draft} draft */
export function completed(draft) {
  const absent = missing(draft),
    tops = Object.keys(SUITS).map((suit) => [
      ...homePile(draft.foundations, suit),
      ...absent.filter((card) => card[1] === suit),
    ]);
  const whole = tops.every((pile) => pile.every((card, at) => card[0] === RANKS[at]));
  return whole && absent.length < DECK.length
    ? { ...draft, foundations: tops.flatMap((pile) => pile.slice(-1)) }
    : null;
}
