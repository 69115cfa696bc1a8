// Cards, places and boards as the protocol writes them. Whether a move is legal is for the server to say.

export const COLUMN = "ZONE_COLUMN",
  CELL = "ZONE_CELL",
  HOME = "ZONE_FOUNDATION";
export const CELL_KEYS = "abcdefgk",
  RANKS = "A23456789TJQK";
/** With the selector that keeps phones from drawing them as emoji. @type {Record<string, string>} */
export const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** @param {string} card */
export const rankOf = (card) => card[0].replace("T", "10");
/** @param {string} card */
export const shown = (card) => rankOf(card) + SUITS[card[1]];
/** @param {string} card */
export const isRed = (card) => "DH".includes(card[1]);

/** @param {Api.Place | undefined} one @param {Api.Place | undefined} other */
export const samePlace = (one, other) =>
  one?.zone === other?.zone && (one?.zone === HOME || (one?.index ?? 0) === (other?.index ?? 0));

/** @param {Api.Place} place */
export const keyOf = ({ zone, index = 0 }) =>
  zone === COLUMN ? `${index + 1}` : zone === CELL ? CELL_KEYS[index] : "h";

/** @param {string} key @returns {Api.Place} */
export function placeFor(key) {
  if (/^\d$/.test(key)) return { zone: COLUMN, index: (Number(key) + 9) % 10 };
  const letter = key.toLowerCase();
  return letter === "h" ? { zone: HOME } : { zone: CELL, index: letter.length === 1 ? CELL_KEYS.indexOf(letter) : -1 };
}

/** A foundation's cards, from its ace up. @param {string[]} foundations @param {string} suit */
export function homePile(foundations, suit) {
  const top = foundations.find((card) => card[1] === suit);
  return [...RANKS.slice(0, top ? RANKS.indexOf(top[0]) + 1 : 0)].map((rank) => rank + suit);
}

/** The board after a move that the server has given. @param {Api.Board} board @param {Api.Move} move @returns {Api.Board} */
export function after(board, { source = {}, target = {}, count = 1, card = "" }) {
  const columns = (board.columns ?? []).map(({ cards = [] }) => [...cards]);
  const cells = (board.cells ?? []).map((each) => (each === card ? "" : each));
  const run = source.zone === COLUMN ? columns[source.index ?? 0].splice(-count) : [card];
  let foundations = board.foundations ?? [];
  if (source.zone === HOME)
    foundations = foundations.flatMap((top) => (top === card ? homePile([top], top[1]).slice(-2, -1) : top));
  if (target.zone === COLUMN) columns[target.index ?? 0].push(...run);
  else if (target.zone === CELL) cells[target.index ?? 0] = card;
  else foundations = [...foundations.filter((top) => top[1] !== card[1]), card];
  return { columns: columns.map((cards) => ({ cards })), cells, foundations };
}

/** Those that have not been taken back. @param {Api.Game} game */
export function standingMoves({ steps = [] }) {
  /** @type {Api.Move[]} */
  const standing = [];
  for (const { move, undo = 0 } of steps) move ? standing.push(move) : standing.splice(-undo);
  return standing;
}
