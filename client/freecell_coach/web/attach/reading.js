// Copies a game's board from the game's own shape. What each card is, and whether it is a deck, is for the coach to say.

const HELP =
  'Give cards as strings such as "10H" or as { rank: 10, suit: "hearts" }, or map yours with the option readCard.';

/** A fault in what the game's author wrote. */
export class Mistake extends Error {}

/** @param {any} pile @returns {any[]} */
const cardsOf = (pile) => (Array.isArray(pile) ? pile : Array.isArray(pile?.cards) ? pile.cards : [pile]);

/** New lists and piles, with the very same cards in them. @param {any} value @returns {any} */
function copied(value) {
  if (Array.isArray(value)) return value.map(copied);
  return Array.isArray(value?.cards) ? { ...value, cards: [...value.cards] } : value;
}

/** @param {any} board @returns {any} */
export function copyOf({ columns, cells, foundations, ...rest }) {
  const home = Array.isArray(foundations) ? copied(foundations) : bySuit(foundations, copied);
  return { ...rest, columns: copied(columns), cells: copied(cells), foundations: home };
}

/** @param {object} piles @param {(pile: any) => unknown} change */
const bySuit = (piles, change) => Object.fromEntries(Object.entries(piles).map(([suit, pile]) => [suit, change(pile)]));

export class Reading {
  time = performance.now();
  /** The move to this board was made with a hint in view. */
  hinted = false;

  /** Throws a Mistake. @param {Api.AttachOptions} options */
  constructor({ board, readCard = (card) => /** @type {any} */ (card) }) {
    const given = /** @type {any} */ (board());
    const lacking = ["columns", "cells"].find((key) => !Array.isArray(given?.[key]));
    if (lacking || typeof given.foundations !== "object" || !given.foundations)
      throw new Mistake(
        `board() must give { columns, cells, foundations }, but has no list of ${lacking ?? "foundations"}`,
      );
    this.board = copyOf(given);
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
    this.text = JSON.stringify({
      columns: given.columns.map(said),
      cells: given.cells.map(said),
      foundations: Array.isArray(given.foundations)
        ? given.foundations.map(said)
        : bySuit(given.foundations, (pile) => (typeof pile === "number" ? pile : said(pile))),
    });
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
