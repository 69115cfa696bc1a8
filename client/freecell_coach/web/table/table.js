// Draws a board, with highlights and arrows. It knows where things are, and nothing of the rules.

import { element, shape } from "../dom.js";
import { cardName, say } from "../words.js";
import { arrow } from "./arrow.js";
import { CELL, COLUMN, HOME, isRed, keyOf, rankOf, SUITS, samePlace } from "./boards.js";
import { KEY_HEIGHT, layOut } from "./layout.js";

/** @import { Pile } from "./layout.js" */
/**
 * @typedef {object} Marks
 * @property {(string | undefined)[]} [selected]
 * @property {(string | undefined)[]} [hinted]
 * @property {(string | undefined)[]} [warned]
 * @property {(string | undefined)[]} [planned] the cards of a plan
 * @property {string} [goal] the card that it frees
 * @property {Api.Place} [goalPlace] or the column that it empties
 * @property {(Api.Place | undefined)[]} [targets]
 * @property {Api.Move} [played]
 * @property {Api.Move} [better]
 */

const PAGE_PIXELS_A_CARD = 48; // with fewer, the table takes room from the words, so that every rank shows
/** @type {Record<string, string>} */
const COURTS = { J: "♞", Q: "♛", K: "♚" };

/** @param {Api.Place} place */
export const placeName = (place) =>
  say(place.zone === COLUMN ? "column" : place.zone === CELL ? "cell" : "foundation", { key: keyOf(place) });

/** @param {string} name */
function cardElement(name) {
  const corner = element("span", "corner", element("span", "", rankOf(name)), element("span", "", SUITS[name[1]]));
  const card = element("div", "card", corner, element("span", "face", COURTS[name[0]] ?? SUITS[name[1]]));
  card.classList.toggle("red", isRed(name));
  card.classList.toggle("court", name[0] in COURTS);
  card.setAttribute("aria-hidden", "true"); // its pile's button names it
  card.dataset.card = name;
  return card;
}

export class Table {
  /** @type {Pile[]} */
  piles = [];
  width = 0;
  height = 0;
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #slots = element("div");
  #arrows = shape("svg", { class: "arrows", "aria-hidden": "true" });
  #redraw = () => {};

  /** @param {HTMLElement} root */
  constructor(root, playable = true) {
    this.root = root;
    this.playable = playable;
    root.append(this.#slots, this.#arrows);
    new ResizeObserver(() => this.#redraw()).observe(root);
  }

  /** @param {string} name */
  card(name) {
    const card = this.#cards.get(name) ?? this.root.appendChild(cardElement(name));
    this.#cards.set(name, card);
    return card;
  }

  /** The foundations are one place to move to, but each is a pile of its own. @param {Api.Place} place */
  pile(place) {
    return this.piles.find((pile) => pile.place.zone === place.zone && pile.place.index === (place.index ?? 0));
  }

  /** The pile that an element belongs to, and the card if it is one. @param {EventTarget | null} target */
  spotOf(target) {
    const hit = target instanceof Element ? target.closest(".card, .slot") : null;
    const card = hit instanceof HTMLElement ? hit.dataset.card : undefined;
    const pile = this.piles.find(({ cards }, at) =>
      card ? cards.includes(card) : this.#slots.children[2 * at + 1] === hit,
    );
    return pile && { pile, card };
  }

  /** @param {Api.Board | undefined} board @param {Marks} marks */
  show(board, marks = {}) {
    this.#redraw = () => this.show(board, marks);
    if (!this.root.clientWidth) return;
    const tallest = Math.max(0, ...(board?.columns ?? []).map(({ cards = [] }) => cards.length));
    this.root.classList.toggle("tall", tallest > innerHeight / PAGE_PIXELS_A_CARD);
    Object.assign(this, board ? layOut(board, this.root.clientWidth, this.root.clientHeight) : { piles: [] });
    this.root.style.setProperty("--w", `${this.width}px`);
    this.root.style.setProperty("--h", `${this.height}px`);
    this.root.classList.toggle("flat", this.height < 44);
    if (this.#slots.children.length !== 2 * this.piles.length) {
      this.#slots.replaceChildren(...this.piles.flatMap(() => [element("span", "key"), element("button", "slot")]));
    }
    const present = new Set(this.piles.flatMap(({ cards }) => cards));
    for (const [name, card] of this.#cards) card.hidden = !present.has(name);
    for (const [at, pile] of this.piles.entries()) this.#drawPile(pile, at, marks);
    this.#arrows.replaceChildren(...this.#arrow(marks.played, "played"), ...this.#arrow(marks.better, "better"));
  }

  /** @param {Pile} pile @param {number} at @param {Marks} marks */
  #drawPile({ place, cards, x, y, step, height }, at, marks) {
    const key = /** @type {HTMLElement} */ (this.#slots.children[2 * at]);
    const slot = /** @type {HTMLButtonElement} */ (this.#slots.children[2 * at + 1]);
    const isTarget = marks.targets?.some((target) => samePlace(target, place)) ?? false;
    key.textContent =
      place.zone === HOME
        ? place.index
          ? ""
          : say("home-key")
        : place.zone === CELL
          ? placeName(place)
          : keyOf(place);
    key.style.transform = `translate(${x}px, ${y - KEY_HEIGHT}px)`;
    slot.dataset.key = keyOf(place);
    slot.dataset.suit = place.zone === HOME ? Object.values(SUITS)[place.index ?? 0] : "";
    Object.assign(slot.style, { transform: `translate(${x}px, ${y}px)`, height: `${height}px` });
    slot.tabIndex = this.playable ? 0 : -1;
    slot.classList.toggle("target", isTarget && !cards.length);
    const isGoal = Boolean(marks.goalPlace) && samePlace(marks.goalPlace, place);
    key.classList.toggle("goal", isGoal);
    const named = cards.slice(place.zone === HOME ? -1 : 0).map(cardName);
    slot.setAttribute("aria-label", `${placeName(place)}: ${named.join(", ") || say("empty")}`);
    cards.forEach((name, level) => {
      const card = this.card(name),
        hinted = marks.hinted?.includes(name) ?? false;
      card.dataset.place = keyOf(place);
      card.style.setProperty("--shows", `${step || this.height}px`);
      if (!card.classList.contains("dragged")) {
        Object.assign(card.style, { transform: `translate(${x}px, ${y + level * step}px)`, zIndex: level + 1 });
      }
      card.classList.toggle("target", isTarget && level === cards.length - 1);
      card.classList.toggle("selected", marks.selected?.includes(name) ?? false);
      card.classList.toggle("hinted", hinted);
      card.classList.toggle("planned", marks.planned?.includes(name) ?? false);
      card.classList.toggle("goal", name === marks.goal || (isGoal && !level));
      card.classList.toggle("warned", !hinted && (marks.warned?.includes(name) ?? false));
    });
  }

  /** @param {Api.Move | undefined} move @param {string} kind */
  #arrow({ card = "", target = {} } = {}, kind) {
    const from = this.piles.find((pile) => pile.cards.includes(card));
    const homes = this.piles.filter(({ place }) => place.zone === HOME);
    const to = target.zone === HOME ? homes[Object.keys(SUITS).indexOf(card[1])] : this.pile(target);
    if (!from || !to) return [];
    const level = from.cards.indexOf(card);
    const x1 = from.x + this.width / 2,
      y1 = from.y + level * from.step + (level < from.cards.length - 1 ? from.step : this.height) / 2;
    const x2 = to.x + this.width / 2,
      y2 = to.y + Math.max(0, to.cards.length - 1) * to.step + this.height / 2;
    return arrow(x1, y1, x2, y2, kind);
  }
}
