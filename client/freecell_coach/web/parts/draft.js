// A board that is being entered by hand. Each function gives a new draft.

import { recall, remember } from "../storage/settings.js";
import { update } from "../store.js";
import { CELL, COLUMN, HOME, homePile, RANKS, SUITS } from "../table/boards.js";
import { usual } from "./names.js";

/** @import { Draft } from "../store.js" */

const KEY = "freecell-coach-draft";
export const DECK = Object.keys(SUITS).flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** Cards in places that the rules do not have are left out. @param {Api.Rules} rules @param {Api.Board} board @param {string[]} notes @returns {Draft} */
export function draftOf(rules, board = {}, notes = []) {
  const { columns, freeCells } = { ...usual(rules), ...rules };
  return {
    rules,
    columns: Array.from({ length: columns }, (_, at) => board.columns?.[at]?.cards ?? []),
    cells: Array.from({ length: freeCells }, (_, at) => board.cells?.[at] ?? ""),
    foundations: board.foundations ?? [],
    place: { zone: COLUMN, index: 0 },
    notes,
  };
}

/** @returns {Draft} */
export const keptDraft = () => recall(KEY) ?? draftOf({});

/** @param {Draft} draft */
export function keepDraft(draft) {
  remember(KEY, draft);
  update({ draft, error: "" });
}

/** @param {Draft} draft @returns {Api.Board} */
export const boardOf = ({ columns, cells, foundations }) => ({
  columns: columns.map((cards) => ({ cards })),
  cells,
  foundations,
});

/** @param {Draft} draft */
export function missing({ columns, cells, foundations }) {
  const placed = new Set([
    ...columns.flat(),
    ...cells,
    ...Object.keys(SUITS).flatMap((suit) => homePile(foundations, suit)),
  ]);
  return DECK.filter((card) => !placed.has(card));
}

/** Puts `replacement` where a card lies, or closes the gap. @param {Draft} draft @param {string} card @returns {Draft} */
export function without(draft, card, replacement = "") {
  const pile = homePile(draft.foundations, card[1]),
    left = pile.slice(0, pile.includes(card) ? pile.indexOf(card) : undefined);
  return {
    ...draft,
    columns: draft.columns.map((cards) => cards.map((each) => (each === card ? replacement : each)).filter(Boolean)),
    cells: draft.cells.map((each) => (each === card ? replacement : each)),
    foundations: [...draft.foundations.filter((top) => top[1] !== card[1]), ...left.slice(-1)],
    chosen: undefined,
  };
}

/** A card that lies elsewhere is moved, or changes places with the chosen one. @param {Draft} draft @param {string} card @returns {Draft} */
export function withCard(draft, card) {
  const {
    place: { zone, index = 0 },
    chosen,
  } = draft;
  if (chosen && chosen !== card) return without(without(without(draft, chosen, "??"), card, chosen), "??", card);
  if (zone === HOME) {
    const cleared = homePile([card], card[1]).reduce((each, lower) => without(each, lower), draft);
    return { ...cleared, foundations: [...cleared.foundations.filter((top) => top[1] !== card[1]), card] };
  }
  const rest = without(draft, card);
  if (zone === COLUMN)
    return { ...rest, columns: rest.columns.map((cards, at) => (at === index ? [...cards, card] : cards)) };
  const cells = rest.cells.map((each, at) => (at === index ? card : each));
  return { ...rest, cells, place: cells.includes("") ? { zone: CELL, index: cells.indexOf("") } : rest.place };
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
