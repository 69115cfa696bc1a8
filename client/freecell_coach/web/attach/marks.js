// Marks the game's own cards, on a sheet of glass over the page. It changes none of the game's elements.
import { shape } from "../dom.js";
import { arrow } from "../table/arrow.js";
import { Mistake } from "./reading.js";
import { shadowed } from "./shadow.js";

/** @import { Marks } from "../table/table.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

export class Glass {
  #sheet = shape("svg", { class: "marks arrows", preserveAspectRatio: "none", "aria-hidden": "true" });
  #host = Object.assign(shadowed("freecell-coach-marks", this.#sheet).host, { popover: "manual" });
  #frame = 0;

  /** @param {Api.AttachOptions} options @param {import("./follower.js").Follower} follower @param {(error: unknown) => void} report */
  constructor(options, follower, report) {
    this.options = options;
    this.follower = follower;
    this.report = report;
    this.#host.style.cssText = "all: initial !important; position: absolute !important";
  }

  /** They follow the cards, which may move, scroll or be drawn anew. @param {Api.Board} board @param {Marks} marks */
  show(board, marks, drawn = "") {
    cancelAnimationFrame(this.#frame);
    const wanted = marks.goal || marks.goalPlace || marks.hinted?.[0] || marks.warned?.[0];
    if (!wanted || !this.options.cardElement) return this.clear();
    try {
      const shapes = this.#shapes(board, marks),
        markup = shapes.map((each) => each.outerHTML).join("");
      if (markup !== drawn || !drawn) this.#sheet.replaceChildren(...shapes);
      // Beside the body, which a game may have scaled, or may lay out child by child.
      const parent = document.fullscreenElement ?? document.documentElement;
      if (this.#host.parentNode !== parent) {
        parent.append(this.#host);
        this.#host.showPopover?.(); // which lies over a modal dialog too
      }
      // The page may be zoomed, and the sheet with it.
      const { x, y, width, height } = this.#sheet.getBoundingClientRect();
      this.#sheet.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
      this.#frame = requestAnimationFrame(() => this.show(board, marks, markup));
    } catch (error) {
      this.clear();
      this.report(error);
    }
  }

  clear() {
    cancelAnimationFrame(this.#frame);
    this.#host.remove();
  }

  /** @param {ReturnType<Required<Api.AttachOptions>["cardElement"]>} spot @returns {Box | undefined} */
  #boxOf(spot) {
    const isElement = spot instanceof Element,
      { x = 0, y = 0, width = 0, height = 0 } = (isElement ? spot.getBoundingClientRect() : spot) ?? {},
      { canvas } = this.options;
    if (!(width > 0 && height > 0)) return;
    if (isElement || !canvas) return { x, y, width, height };
    const shown = canvas.getBoundingClientRect(),
      [across, down] = [shown.width / canvas.width, shown.height / canvas.height];
    return { x: shown.x + x * across, y: shown.y + y * down, width: width * across, height: height * down };
  }

  /** @param {Api.Board} board @param {Marks} marks */
  #shapes({ columns = [] }, { goal, goalPlace, hinted = [], warned = [], better }) {
    const { cardElement, placeElement } = this.options,
      { cards: own } = this.follower;
    const whole = (name = "") => {
      const box = own.has(name) ? this.#boxOf(cardElement?.(own.get(name))) : undefined;
      if (!box && name && name === hinted[0])
        this.report(new Mistake("cardElement() gave no visible element or rectangle for the hinted card"));
      return box;
    };
    /** As much of a card as the next one leaves in view. */
    const visible = (name = "") => {
      const { cards = [] } = columns.find((column) => column.cards?.includes(name)) ?? {},
        [box, cover] = [whole(name), whole(cards[cards.indexOf(name) + 1])];
      return box && cover && cover.y > box.y ? { ...box, height: Math.min(box.height, cover.y - box.y) } : box;
    };
    const frame = (/** @type {Box | undefined} */ box, kind = "") =>
      box ? [shape("rect", { class: kind, rx: 6, ...box })] : [];
    const middle = (/** @type {Box} */ box) => /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
    const from = visible(hinted[0]),
      to =
        better &&
        (better.onto
          ? whole(better.onto)
          : this.#boxOf(placeElement?.(this.follower.place(better.target, better.card), own.get(better.card ?? ""))));
    return [
      ...frame(visible(goalPlace ? columns[goalPlace.index ?? 0].cards?.[0] : goal), "goal"),
      ...[...new Set(warned)].flatMap((name) => (name === hinted[0] ? [] : frame(visible(name), "warned"))),
      ...frame(from, "hinted"),
      ...frame(to, "target"),
      ...(from && to ? arrow(...middle(from), ...middle(to), "better") : []),
    ];
  }
}
