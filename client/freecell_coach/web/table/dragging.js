// Tells taps from drags on a table, and carries the cards.
/** @import { Table } from "./table.js" */
/** @import { Pile } from "./layout.js" */

/** @typedef {"first" | "second" | "right"} TapKind */

const DRAG_DISTANCE = 6; // pixels

/**
 * @param {Table} table
 * @param {(place?: Api.Place, card?: string, kind?: TapKind) => void} onTap
 * @param {(card: string, touched: Api.Place[]) => void} onDrop the places under the card, the most covered first
 */
export function watchPointer(table, onTap, onDrop) {
  /** @type {{ pile: Pile, cards: string[], x: number, y: number, moved: boolean } | null} */
  let drag = null;
  let dragEnded = false;

  /** @param {Pile} pile @param {number} x @param {number} y */
  const overlap = (pile, x, y) =>
    Math.max(0, table.width - Math.abs(x - pile.x)) *
    Math.max(0, Math.min(y + table.height, pile.y + pile.height) - Math.max(y, pile.y));

  function putDown() {
    for (const card of drag?.cards ?? []) table.card(card).classList.remove("dragged");
    drag = null;
  }

  table.root.addEventListener("click", ({ target, detail }) => {
    const spot = table.spotOf(target);
    if (!dragEnded) onTap(spot?.pile.place, spot?.card, detail > 1 ? "second" : "first");
  });
  table.root.addEventListener("contextmenu", (event) => {
    const spot = table.spotOf(event.target);
    if (!spot?.card) return;
    event.preventDefault();
    if (!drag) onTap(spot.pile.place, spot.card, "right"); // else it is a finger that rests on the card
  });
  table.root.addEventListener("pointerdown", ({ target, button, isPrimary, clientX: x, clientY: y }) => {
    if (!isPrimary) return;
    const { pile, card } = (button ? undefined : table.spotOf(target)) ?? {};
    drag = pile && card ? { pile, cards: pile.cards.slice(pile.cards.indexOf(card)), x, y, moved: false } : null;
  });
  addEventListener("pointermove", ({ isPrimary, clientX, clientY }) => {
    if (!drag || !isPrimary) return;
    const { pile, cards } = drag,
      dx = clientX - drag.x,
      dy = clientY - drag.y;
    drag.moved ||= Math.hypot(dx, dy) >= DRAG_DISTANCE;
    for (const name of drag.moved ? cards : []) {
      const card = table.card(name),
        level = pile.cards.indexOf(name);
      if (!card.classList.contains("dragged")) table.lift(name);
      card.classList.add("dragged");
      card.style.transform = `translate(${pile.x + dx}px, ${pile.y + level * pile.step + dy}px)`;
    }
  });
  addEventListener("pointerup", ({ isPrimary, clientX, clientY }) => {
    if (!isPrimary) return;
    const ended = drag;
    putDown();
    if (!ended?.moved) return;
    // The browser may send a click after a drag, which must not count as a tap.
    dragEnded = true;
    setTimeout(() => {
      dragEnded = false;
    });
    const {
        pile,
        cards: [card],
      } = ended,
      dx = clientX - ended.x,
      dy = clientY - ended.y;
    const x = pile.x + dx,
      y = pile.y + pile.cards.indexOf(card) * pile.step + dy;
    if (Math.hypot(dx, dy) < table.width / 2) return onTap(pile.place, card); // a click that slipped
    const touched = table.piles.filter((each) => overlap(each, x, y) > (table.width * table.height) / 8);
    onDrop(
      card,
      touched.sort((one, other) => overlap(other, x, y) - overlap(one, x, y)).map(({ place }) => place),
    );
  });
  addEventListener("pointercancel", () => {
    const card = drag?.cards[0];
    putDown();
    if (card) onDrop(card, []);
  });
}
