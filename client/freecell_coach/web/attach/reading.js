// Copies a game's board from the game's own shape. What each card is, and whether it is a deck, is for the coach to say.

const HELP =
  'Give cards as strings such as "10H" or as { rank: 10, suit: "hearts" }, or map yours with the option readCard.';

/** A fault in what the game's author wrote. */
export class Mistake extends Error {}

/** @param {any} pile @returns {any[]} */
const cardsOf = (pile) => (Array.isArray(pile) ? pile : Array.isArray(pile?.cards) ? pile.cards : [pile]);

/** New lists, piles and plain objects, with the very same cards in them. @param {any} board @returns {any} */
export function copyOf(board) {
  const piles = [...board.columns, ...board.cells, ...Object.values(board.foundations)],
    copies = new Map(piles.flatMap(cardsOf).map((card) => [card, card]));
  const copy = (/** @type {any} */ value) => {
    if (copies.has(value)) return copies.get(value);
    if (!Array.isArray(value) && value?.constructor !== Object && !piles.includes(value)) return value;
    const made = /** @type {any} */ (Array.isArray(value) ? [] : {});
    copies.set(value, made);
    for (const [key, each] of Object.entries(value)) made[key] = copy(each);
    return made;
  };
  return copy({ ...board, columns: board.columns, cells: board.cells, foundations: board.foundations });
}

/** @param {object} piles @param {(pile: any) => unknown} change */
const bySuit = (piles, change) => Object.fromEntries(Object.entries(piles).map(([suit, pile]) => [suit, change(pile)]));

export class Reading {
  time = performance.now();
  /** The move to this board was made with a hint in view. */
  hinted = false;

  /** Throws a Mistake. @param {Api.AttachOptions} options @param {string} lastText */
  constructor({ board, readCard = (card) => /** @type {any} */ (card) }, lastText) {
    const given = /** @type {any} */ (board());
    const lacking = ["columns", "cells"].find((key) => !Array.isArray(given?.[key]));
    if (lacking || typeof given.foundations !== "object" || !given.foundations)
      throw new Mistake(
        `board() must give { columns, cells, foundations }, but has no list of ${lacking ?? "foundations"}`,
      );
    /** @param {unknown} pile */
    const read = (pile) =>
      cardsOf(pile)
        .map((own) => ({ own, said: own === null || own === undefined ? null : plain(readCard(own)) }))
        .filter(({ said }) => said);
    /** @param {unknown} pile */
    const said = (pile) => read(pile).map((card) => card.said);
    /** The game's own cards. @type {{ columns: unknown[][], cells: unknown[] }} */
    this.own = {
      columns: given.columns.map((/** @type {unknown} */ pile) => read(pile).map(({ own }) => own)),
      cells: given.cells.map((/** @type {unknown} */ pile) => read(pile)[0]?.own),
    };
    /** @type {{ columns: unknown[][], cells: unknown[][], foundations: unknown[][] | object }} */
    this.said = {
      columns: given.columns.map(said),
      cells: given.cells.map(said),
      foundations: Array.isArray(given.foundations)
        ? given.foundations.map(said)
        : bySuit(given.foundations, (pile) => (typeof pile === "number" ? pile : said(pile))),
    };
    this.text = JSON.stringify(this.said);
    this.board = this.text === lastText ? undefined : copyOf(given);
  }
}

/** Only what names the card, since the rest may hold elements and circles. @param {any} card */
function plain(card) {
  if (typeof card === "string" || card === null || card === undefined || card === false) return card;
  const { rank = card.value, suit } = card;
  // Programs number the suits in many ways, and a rank of 0 is an ace to some.
  if (typeof suit === "string" && ["string", "number"].includes(typeof rank) && `${rank}` !== "0")
    return { rank, suit };
  const shown = typeof card === "object" ? `{ rank: ${String(rank)}, suit: ${String(suit)} }` : String(card);
  throw new Mistake(`cannot tell which card ${shown} is. ${HELP}`);
}
