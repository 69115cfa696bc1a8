// The coach's panel in another game.
import { habitNote, note, quiet } from "../coach/notes.js";
import { cutShortNote, feedbackNotes, HINT_LABELS, hintNotes, showOutlook } from "../coach/panel.js";
import { ReviewAt } from "../coach/review.js";
import { actions, button, element, fill, shape } from "../dom.js";
import { Table } from "../table/table.js";
import { say, speak } from "../words.js";
import { shadowed } from "./shadow.js";

/**
 * @typedef {object} View
 * @property {import("../coach/session.js").Moment} [moment]
 * @property {import("../coach/review.js").Reviewed & { at: number }} [reviewed]
 * @property {string} [status] the key of a few words that take the place of the coach's
 *
 * @typedef {object} Doings
 * @property {() => unknown} hint
 * @property {() => unknown} review opens the review, or closes it
 * @property {(at: number) => void} goTo
 * @property {() => unknown} [takeBack]
 */

// A game may take any of these for a move, or prevent what they do.
const PRESSES = ["click", "dblclick", "mousedown", "pointerdown", "touchstart", "touchmove", "touchend", "wheel"];
const KEYS = ["Enter", " ", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

export class Widget {
  /** @type {View} */
  #view = {};
  #light = element("span", "light");
  #odds = element("b");
  #notes = Object.assign(element("div", "notes"), { role: "region", ariaLive: "polite", tabIndex: 0 });
  #moves = element("select");
  #graph = /** @type {SVGSVGElement} */ (shape("svg", { class: "chart", role: "img" }));
  #table = new Table(element("div", "table"), false);
  #resizes = new ResizeObserver(() => this.show(this.#view));

  /** @param {Element} parent @param {string} language @param {Doings} doings */
  constructor(parent, language, doings) {
    this.language = language;
    this.doings = doings;
    speak(language);
    const stepper = (/** @type {string} */ sign, by = 0) =>
      Object.assign(
        button(`${sign}\ufe0e`, () => doings.goTo((this.#view.reviewed?.at ?? 0) + by)),
        {
          ariaLabel: say(by < 0 ? "back" : "next"),
        },
      );
    this.hint = button("", doings.hint, "primary");
    this.review = button("", doings.review);
    this.course = element(
      "div",
      "course",
      stepper("◀", -1),
      this.#moves,
      stepper("▶", 1),
      this.#graph,
      this.#table.root,
    );
    const bar = element("div", "bar", this.#light, this.#odds),
      buttons = element("div", "buttons", this.hint, this.review);
    this.panel = Object.assign(element("section", "panel", bar, buttons, this.course, this.#notes), { lang: language });
    this.#notes.ariaLabel = say("coach");
    this.#moves.ariaLabel = say("move");
    this.#graph.ariaLabel = say("graph");
    const { host, inside } = shadowed("freecell-coach-panel", this.panel);
    for (const type of PRESSES) inside.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    inside.addEventListener("keydown", (event) => KEYS.includes(event.key) && event.stopPropagation());
    this.host = parent.appendChild(host);
    this.#resizes.observe(this.#graph);
  }

  /** @param {View} view */
  show(view) {
    const { moment, reviewed, status } = view,
      here = reviewed && new ReviewAt(reviewed, reviewed.at, this.doings.goTo);
    this.#view = view;
    speak(this.language);
    showOutlook(this.#light, this.#odds, here ? undefined : moment?.feedback);
    this.hint.textContent = say(HINT_LABELS[moment?.hintsShown ?? 0] ?? "hint");
    this.review.textContent = say(here ? "close" : "review");
    this.course.hidden = !here;
    this.panel.classList.toggle("reviewing", Boolean(here));
    here?.drawCourse(this.#moves, this.#graph);
    if (here) this.#table.show(here.board, here.marks);
    const words = here ? [...here.notes(say("whole-game"), habitNote), ...quiet(say("review-key"))] : this.#words(view);
    fill(this.#notes, status ? quiet(say(status)) : words);
  }

  /** @param {View} view */
  #words({ moment }) {
    if (!moment) return [];
    const { feedback, hintsShown, advice } = moment,
      { takeBack } = this.doings;
    if (feedback.won) return note("good", feedback.text);
    if (hintsShown) return [...hintNotes(moment), ...cutShortNote(moment)];
    // In another's game, the coach speaks after a move only if there is something to say.
    const isRoutine = feedback.review?.remark === "REMARK_ROUTINE" && !feedback.warnings && !advice;
    return [
      ...actions(Boolean(feedback.takeBack) && takeBack && button(say("take-back"), takeBack, "primary")),
      ...(isRoutine ? quiet(feedback.planNote) : feedbackNotes(moment)),
    ];
  }

  remove() {
    this.#resizes.disconnect();
    this.host.remove();
  }
}
