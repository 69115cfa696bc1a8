// Turns clicks, drags, touches and keys into moves. Whether a move is legal is for the server to say.
import { CELL, CELL_KEYS, COLUMN, HOME, samePlace } from "./table.js";

const DRAG_DISTANCE = 6;

export class Hand {
  /** The server's list, used only to show targets and to fill in what a player need not spell out. */
  legalMoves = [];
  #held = null; // { place, count }
  #drag = null;

  constructor(table, onChange, onMove) {
    Object.assign(this, { table, onChange, onMove });
    const root = table.root;
    root.addEventListener("click", (event) => {
      if (!this.#drag?.moved) this.#tap(this.#spotOf(event.target));
    });
    root.addEventListener("pointerdown", (event) => this.#grab(event));
    addEventListener("pointermove", (event) => this.#carry(event));
    addEventListener("pointerup", (event) => this.#drop(event));
    addEventListener("pointercancel", () => {
      this.#drag = null;
      this.hold(null);
    });
  }

  /** What the table should highlight. */
  get marks() {
    if (!this.#held) return {};
    const { place, count } = this.#held;
    const targets = this.#movesFrom(place).map((move) => move.target).filter(({ zone }) => zone !== HOME);
    return { selected: this.table.pile(place).cards.slice(-count), targets };
  }

  hold(held) {
    this.#held = held;
    this.onChange();
  }

  /** For a new position: whatever was held belongs to the old one. */
  reset(legalMoves) {
    this.legalMoves = legalMoves;
    this.#held = this.#drag = null;
  }

  /** True if the key meant something. */
  press(key) {
    const held = this.#held;
    if (held && (key === "ArrowUp" || key === "ArrowDown")) {
      const count = held.count + (key === "ArrowUp" ? 1 : -1);
      this.hold({ ...held, count: Math.min(Math.max(count, 1), this.table.pile(held.place).cards.length) });
      return true;
    }
    if (key === "Escape") {
      this.hold(null);
      return true;
    }
    const letter = key.toLowerCase();
    const place = /^\d$/.test(key) ? { zone: COLUMN, index: (Number(key) + 9) % 10 }
      : letter === "h" ? { zone: HOME } : { zone: CELL, index: letter.length === 1 ? CELL_KEYS.indexOf(letter) : -1 };
    const pile = this.table.pile(place);
    if (pile) this.#tap({ place, count: Math.min(1, pile.cards.length) });
    return Boolean(pile);
  }

  #movesFrom(place) {
    return this.legalMoves.filter((move) => samePlace(move.source, place));
  }

  #spotOf(target) {
    const hit = target.closest(".card, .slot");
    const pile = this.table.piles.find(({ slot, cards }) => slot === hit || cards.includes(hit?.dataset.card));
    if (!pile) return null;
    return { place: pile.place, count: hit === pile.slot ? 0 : pile.cards.length - pile.cards.indexOf(hit.dataset.card) };
  }

  #tap(spot) {
    const held = this.#held;
    if (!spot) this.hold(null);
    else if (!held) this.hold(spot.count && spot.place.zone !== HOME ? spot : null);
    else if (!samePlace(held.place, spot.place)) this.#play(spot.place);
    else if (held.count !== spot.count) this.hold(spot.count ? spot : null);
    else {
      const appeal = (move) => (move.target.zone === HOME ? 0 : move.onto ? 1 : move.target.zone === CELL ? 2 : 3);
      const [best] = this.#movesFrom(held.place).filter((move) => move.count === held.count).sort((a, b) => appeal(a) - appeal(b));
      if (best) this.#play(best.target);
      else this.hold(null);
    }
  }

  #play(target) {
    const { place: source, count } = this.#held;
    // Only one length of run fits on a card, so it does not matter which card was picked up.
    const fitting = this.#movesFrom(source).find((move) => move.onto && samePlace(move.target, target));
    this.#held = null;
    this.onMove({ source, target, count: fitting?.count ?? count });
  }

  #grab(event) {
    const spot = event.button ? null : this.#spotOf(event.target);
    this.#drag = spot?.count && spot.place.zone !== HOME ? { spot, x: event.clientX, y: event.clientY } : null;
  }

  #carry({ clientX, clientY }) {
    const drag = this.#drag;
    if (!drag || drag.dropped) return;
    const dx = clientX - drag.x, dy = clientY - drag.y;
    if (!drag.moved && Math.hypot(dx, dy) < DRAG_DISTANCE) return;
    if (!drag.moved) this.hold(drag.spot);
    drag.moved = true;
    const { cards, x, y, step } = this.table.pile(drag.spot.place);
    for (let level = cards.length - drag.spot.count; level < cards.length; level++) {
      const card = this.table.card(cards[level]);
      card.classList.add("dragged");
      card.style.zIndex = 100 + level;
      card.style.transform = `translate(${x + dx}px, ${y + level * step + dy}px)`;
    }
  }

  #drop({ clientX, clientY }) {
    const drag = this.#drag;
    if (!drag?.moved || drag.dropped) {
      this.#drag = null;
      return;
    }
    // The browser sends a click after a drag, which must not count as a tap.
    drag.dropped = true;
    setTimeout(() => this.#drag === drag && (this.#drag = null));
    const frame = this.table.root.getBoundingClientRect(), width = this.table.width;
    const x = clientX - frame.left, y = clientY - frame.top;
    const pile = this.table.piles.findLast((each) => Math.abs(x - each.x - width / 2) < width * 0.57 && y >= each.y - 12);
    if (pile && this.#held && !samePlace(pile.place, drag.spot.place)) this.#play(pile.place);
    else this.hold(null);
  }
}
