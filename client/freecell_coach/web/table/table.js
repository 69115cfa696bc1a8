// Draws a board, with highlights and arrows. It knows where things are, and nothing of the rules.

import { element, shape } from "../dom.js";
import { say } from "../words.js";
import { arrow } from "./arrow.js";
import { after, CELL, HOME, keyOf, SUITS, samePlace } from "./boards.js";
import { arrivals, inSpeech, placeName, spoken } from "./changes.js";
import { cardElement } from "./faces.js";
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
 * @property {Api.Move} [landed] a legal move that is shown as made, until the answer comes
 * @property {Api.Move} [played]
 * @property {Api.Move} [better]
 */

const PAGE_PIXELS_A_CARD = 48; // with fewer, the table takes room from the words, so that every rank shows
const HOME_PAUSE = 110,
  LONGEST_FINISH = 2500; // milliseconds between two cards that go home, and for them all

export class Table {
  /** @type {Pile[]} */
  piles = [];
  width = 0;
  height = 0;
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #slots = element("div");
  #arrows = shape("svg", { class: "arrows", "aria-hidden": "true" });
  #speech = Object.assign(element("p", "speech"), { role: "status" });
  #redraw = () => {};
  #height = 0;
  #held = "";

  /** @param {HTMLElement} root */
  constructor(root, playable = true) {
    this.root = root;
    this.playable = playable;
    root.append(this.#slots, this.#arrows, ...(playable ? [this.#speech] : []));
    root.addEventListener("transitionend", ({ target }) => {
      if (target instanceof HTMLElement) target.style.transitionDelay = "";
    });
    new ResizeObserver(() => this.#redraw()).observe(root);
  }

  /** @param {string} name */
  card(name) {
    const card = this.#cards.get(name) ?? this.root.appendChild(cardElement(name));
    this.#cards.set(name, card);
    return card;
  }

  /** Over every other card, where it stays until another is lifted. @param {string} name */
  lift(name, delay = 0) {
    Object.assign(this.card(name).style, { zIndex: ++this.#height, transitionDelay: `${delay}ms` });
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
    const before = this.piles,
      shown = board && marks.landed ? after(board, marks.landed) : board,
      { clientWidth, clientHeight } = this.root;
    Object.assign(
      this,
      shown ? layOut(shown, clientWidth, clientHeight, Boolean(this.root.closest(".left-handed"))) : { piles: [] },
    );
    this.#follow(before, marks);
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

  /** @param {Pile[]} before @param {Marks} marks */
  #follow(before, { selected = [] }) {
    const changes = arrivals(before, this.piles),
      { moved, home } = changes,
      pause = before.length ? Math.min(HOME_PAUSE, LONGEST_FINISH / home.length) : 0;
    for (const { card } of moved) this.lift(card);
    for (const [at, { card }] of home.entries()) this.lift(card, (at + Math.sign(moved.length)) * pause);
    if (home.length) this.root.style.setProperty("--settled", `${(home.length + 2) * pause}ms`);
    const held = spoken(selected.filter((card) => card !== undefined));
    if (moved.length || home.length) this.#speech.textContent = before.length ? inSpeech(changes) : "";
    else if (held !== this.#held) this.#speech.textContent = held ? say("picked-up", { cards: held }) : say("put-down");
    this.#held = held;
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
    slot.ariaLabel = `${placeName(place)}: ${spoken(cards.slice(place.zone === HOME ? -1 : 0)) || say("empty")}`;
    cards.forEach((name, level) => {
      const card = this.card(name),
        hinted = marks.hinted?.includes(name) ?? false;
      card.dataset.place = keyOf(place);
      card.style.setProperty("--shows", `${step || this.height}px`);
      if (!card.classList.contains("dragged")) card.style.transform = `translate(${x}px, ${y + level * step}px)`;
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
