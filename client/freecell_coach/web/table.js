// Draws a board, with highlights and arrows. It knows where things are, and nothing of the rules.
import { element, shape } from "./dom.js";
import { say } from "./words.js";

export const COLUMN = "ZONE_COLUMN", CELL = "ZONE_CELL", HOME = "ZONE_FOUNDATION";
export const CELL_KEYS = "abcdefgk";
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const COURTS = { J: "♞", Q: "♛", K: "♚" };
const RANKS = "A23456789TJQK";
const AS_TEXT = "\ufe0e"; // or phones draw the suits as emoji
const KEY_HEIGHT = 18, SHAPE = 1.4, USUAL_HEIGHT = 10;

export const samePlace = (a, b) => a.zone === b.zone && (a.zone === HOME || (a.index ?? 0) === (b.index ?? 0));
const keyOf = ({ zone, index }) => (zone === COLUMN ? `${index + 1}` : zone === CELL ? CELL_KEYS[index] : "h");
const placeName = (place) => say({ [COLUMN]: "column", [CELL]: "cell", [HOME]: "foundation" }[place.zone], { key: keyOf(place) });

function cardElement(name) {
  const [rank, suit] = name, symbol = SUITS[suit] + AS_TEXT;
  const corner = element("span", "corner", element("span", "", rank.replace("T", "10")), element("span", "", symbol));
  const card = element("button", "card", corner, element("span", "face", COURTS[rank] ?? symbol));
  card.classList.toggle("red", "DH".includes(suit));
  card.classList.toggle("court", rank in COURTS);
  card.dataset.card = name;
  return card;
}

export class Table {
  /** Each pile: its place, its cards (deepest first), its slot and its position. */
  piles = [];
  #cards = new Map();
  #slots = element("div");
  #arrows = shape("svg", { class: "arrows", "aria-hidden": "true" });

  constructor(root, playable) {
    this.root = root;
    this.playable = playable;
    root.append(this.#slots, this.#arrows);
    let width = 0;
    new ResizeObserver(() => {
      if (root.clientWidth !== width && this.board) requestAnimationFrame(() => this.show(this.board, this.marks));
      width = root.clientWidth;
    }).observe(root);
  }

  card(name) {
    if (!this.#cards.has(name)) this.#cards.set(name, this.root.appendChild(cardElement(name)));
    return this.#cards.get(name);
  }

  pile(place) {
    return this.piles.find((pile) => samePlace(pile.place, place));
  }

  /** `marks`: card names under selected, hinted and warned; places under targets; moves under better and played. */
  show(board, marks = {}) {
    this.board = board;
    this.marks = marks;
    this.#layOut(board);
    for (const pile of this.piles) {
      const isTarget = marks.targets?.some((place) => samePlace(place, pile.place)) ?? false;
      pile.slot.classList.toggle("target", isTarget && !pile.cards.length);
      pile.cards.forEach((name, level) => {
        const card = this.card(name), onTop = level === pile.cards.length - 1;
        card.style.transform = `translate(${pile.x}px, ${pile.y + level * pile.step}px)`;
        card.style.zIndex = level + 1;
        card.disabled = !this.playable;
        card.tabIndex = onTop ? 0 : -1;
        card.setAttribute("aria-hidden", pile.place.zone === HOME && !onTop);
        card.setAttribute("aria-label", `${say("card", { rank: say(name[0]), suit: say(name[1]) })}, ${placeName(pile.place)}`);
        card.classList.remove("dragged");
        card.classList.toggle("target", isTarget && onTop);
        for (const mark of ["selected", "hinted", "warned"]) card.classList.toggle(mark, marks[mark]?.includes(name) ?? false);
      });
    }
    this.#arrows.replaceChildren(...["played", "better"].flatMap((kind) => (marks[kind] ? this.#arrow(marks[kind], kind) : [])));
  }

  #layOut({ columns, cells = [], foundations = [] }) {
    // Eight cells and four foundations do not fit side by side, so the foundations go in a row above.
    const across = columns.length, stacked = cells.length + 4 > across;
    const room = Math.max(innerHeight - 150, 420) / (SHAPE * (stacked ? 3 : 2) + 0.34 * USUAL_HEIGHT + 0.3);
    const pitch = Math.min(this.root.clientWidth / across, room * 1.12);
    const width = (this.width = pitch * (pitch < 60 ? 0.94 : 0.89)), row = width * SHAPE + KEY_HEIGHT + 6;
    const left = (this.root.clientWidth - pitch * across + pitch - width) / 2;
    const step = Math.max(21, width * 0.34), tableau = KEY_HEIGHT + row * (stacked ? 2 : 1);
    const pile = (zone, index, cards, at, y) => ({ place: { zone, index }, cards, x: left + at * pitch, y, step: zone === COLUMN ? step : 0 });
    const home = Object.keys(SUITS).map((suit) => {
      const top = foundations.find((name) => name[1] === suit);
      return [...RANKS.slice(0, top ? RANKS.indexOf(top[0]) + 1 : 0)].map((rank) => rank + suit);
    });
    this.piles = [
      ...cells.map((name, index) => pile(CELL, index, name ? [name] : [], index, tableau - row)),
      ...home.map((cards, index) => pile(HOME, index, cards, across - 4 + index, KEY_HEIGHT)),
      ...columns.map(({ cards = [] }, index) => pile(COLUMN, index, cards, index, tableau)),
    ];
    if (this.#slots.children.length !== 2 * this.piles.length) {
      this.#slots.replaceChildren(...this.piles.flatMap(() => [element("span", "key"), element("button", "slot")]));
    }
    this.piles.forEach((each, at) => this.#placeSlot(each, this.#slots.children[2 * at], this.#slots.children[2 * at + 1]));
    const tallest = Math.max(USUAL_HEIGHT, ...columns.map(({ cards = [] }) => cards.length));
    this.root.style.setProperty("--w", `${width}px`);
    this.root.style.height = `${tableau + (tallest - 1) * step + width * SHAPE + 6}px`;
  }

  #placeSlot(pile, key, slot) {
    const { place, x, y } = pile;
    key.textContent = place.zone === HOME && place.index ? "" : keyOf(place);
    key.style.transform = `translate(${x}px, ${y - KEY_HEIGHT}px)`;
    slot.textContent = place.zone === HOME ? Object.values(SUITS)[place.index] + AS_TEXT : "";
    slot.style.transform = `translate(${x}px, ${y}px)`;
    slot.dataset.key = keyOf(place);
    slot.disabled = !this.playable;
    slot.tabIndex = pile.cards.length ? -1 : 0;
    slot.setAttribute("aria-label", placeName(place));
    pile.slot = slot;
  }

  #arrow({ card, target }, kind) {
    const from = this.piles.find((pile) => pile.cards.includes(card));
    const to = target.zone === HOME ? this.piles.filter(({ place }) => place.zone === HOME)[Object.keys(SUITS).indexOf(card[1])] : this.pile(target);
    const middle = this.width / 2, level = from.cards.indexOf(card);
    const x1 = from.x + middle, y1 = from.y + level * from.step + (level < from.cards.length - 1 ? from.step / 2 : middle * SHAPE);
    const x2 = to.x + middle, y2 = to.y + Math.max(0, to.cards.length - 1) * to.step + middle * SHAPE;
    const bendX = (x1 + x2) / 2 + (y2 - y1) / 6, bendY = (y1 + y2) / 2 + Math.abs(x2 - x1) / 6;
    const angle = Math.atan2(y2 - bendY, x2 - bendX);
    const barb = (turn) => `${x2 - 16 * Math.cos(angle + turn)} ${y2 - 16 * Math.sin(angle + turn)}`;
    return [
      shape("path", { class: `${kind} shaft`, d: `M${x1} ${y1} Q${bendX} ${bendY} ${x2} ${y2}` }),
      shape("path", { class: kind, d: `M${barb(0.5)} L${x2} ${y2} L${barb(-0.5)}` }),
    ];
  }
}
