// Where each pile lies. The whole board always fits the room that it has.
import { CELL, COLUMN, HOME, homePile, SUITS } from "./boards.js";

/** @typedef {{ place: Api.Place, cards: string[], x: number, y: number, step: number, height: number }} Pile */

export const KEY_HEIGHT = 14;
const GAP = 4,
  WIDEST = 200,
  USUAL_HEIGHT = 10;
const STEP = 0.34,
  LEAST_STEP = 17; // of a card's width, and in pixels: what shows of a covered card
const SHAPE = 1.4,
  FLATTEST = 0.8; // a card's height over its width
const LOWEST = 25; // pixels, for a card where a tall column needs the room

/** @param {Api.Board} board @param {number} roomX @param {number} roomY @param {boolean} leftHanded */
export function layOut({ columns = [], cells = [], foundations = [] }, roomX, roomY, leftHanded = false) {
  // On a narrow screen, many cells and four foundations do not fit side by side.
  const stacked = cells.length + 4 > Math.max(columns.length, 10) && roomX < 1.3 * roomY;
  const rows = stacked ? 3 : 2,
    across = Math.max(columns.length, stacked ? cells.length : cells.length + 4);
  const free = roomY - rows * (KEY_HEIGHT + GAP),
    covered = USUAL_HEIGHT - 1,
    tallest = Math.max(0, ...columns.map(({ cards = [] }) => cards.length));
  const pitch = Math.min(roomX / across, WIDEST / 0.9, Math.max(free / (rows * SHAPE + covered * STEP), 44) / 0.9);
  const width = pitch * (pitch < 60 ? 0.94 : 0.9),
    usualStep = Math.max(LEAST_STEP + 3, width * STEP);
  const height = Math.max(
    tallest > USUAL_HEIGHT ? LOWEST : width * FLATTEST,
    Math.min(width * SHAPE, (free - Math.max(covered, tallest - 1) * LEAST_STEP) / rows),
  );
  const row = height + KEY_HEIGHT + GAP,
    top = KEY_HEIGHT + row * (rows - 1);
  const left = (roomX - pitch * across + pitch - width) / 2;
  /** @type {(zone: Api.Zone, index: number, cards: string[], at: number, y: number) => Pile} */
  const pile = (zone, index, cards, at, y) => ({
    place: { zone, index },
    cards,
    x: left + at * pitch,
    y,
    step: zone === COLUMN ? Math.min(usualStep, (roomY - y - height - 2) / Math.max(1, cards.length - 1)) : 0,
    height: zone === COLUMN ? roomY - y - 2 : height,
  });
  const piles = [
    ...cells.map((card, index) =>
      pile(CELL, index, card ? [card] : [], index + (leftHanded ? across - cells.length : 0), top - row),
    ),
    ...Object.keys(SUITS).map((suit, index) =>
      pile(HOME, index, homePile(foundations, suit), index + (leftHanded ? 0 : across - 4), KEY_HEIGHT),
    ),
    ...columns.map(({ cards = [] }, index) => pile(COLUMN, index, cards, index + (across - columns.length) / 2, top)),
  ];
  return { piles, width, height };
}
