// What a game's review shows at one of its moves.
import { actions, button, element, fill } from "../dom.js";
import { say } from "../words.js";
import { drawChart } from "./graph.js";
import { causes, lineNotes, moveWords, note, percent, quiet, warningNotes, wholeLine } from "./notes.js";
import { planMarks } from "./panel.js";

/** @typedef {{ reviews: Api.Review[], summary: Api.Summary }} Reviewed */

/** @type {Record<string, string>} */
const MARKS = { GRADE_INACCURACY: "?!", GRADE_MISTAKE: "?", GRADE_BLUNDER: "??" };

/** The number of the move to open at. @param {Api.Summary} summary */
export const tellingMove = ({ lesson, losingMove, turningPoints }) =>
  (lesson?.plan && lesson.firstMove) || (losingMove ?? turningPoints?.[0].review?.number ?? 1);

/** @param {string} kind @param {Api.Move | undefined} move @param {unknown} chance */
const side = (kind, move, chance) =>
  element(
    "div",
    kind,
    element("span", "", say(kind === "played" ? "your-move" : "better-move")),
    element("b", "", moveWords(move)),
    chance === undefined ? "" : percent(chance),
  );

export class ReviewAt {
  /** @param {Reviewed} reviewed @param {number} at from 0; past the last move is the last position @param {(at: number) => void} goTo */
  constructor({ reviews, summary }, at, goTo) {
    /** @type {Api.Review | undefined} */
    const review = reviews[at];
    this.reviews = reviews;
    this.summary = summary;
    this.at = at;
    this.goTo = goTo;
    this.review = review;
    this.board = review?.board ?? summary.finalBoard ?? {};
    this.better = review ? review.better : summary.finish;
    this.deadEnd = review?.deadEnd ?? (at ? undefined : summary.deadEnd);
    /** That shows why the game is lost. */
    this.line = review?.deadEnd
      ? [review.move ?? {}, ...(review.automaticMoves ?? []), ...(review.deadEnd.line ?? [])]
      : this.deadEnd?.line;
  }

  get marks() {
    const { review, better, deadEnd } = this,
      { lesson } = this.summary;
    const warned =
      deadEnd?.stuckCards?.slice(0, 1) ?? causes(review?.warnings ?? []).flatMap(({ cards = [] }) => cards);
    const planned = planMarks(lesson?.firstMove === this.at + 1 ? lesson.plan : undefined);
    return { played: review?.move, better: better?.move, hinted: [better?.card], warned, ...planned };
  }

  /** @param {HTMLSelectElement} list of the moves @param {SVGSVGElement} graph of the chance */
  drawCourse(list, graph) {
    const { reviews } = this;
    const names = reviews.map(({ number = 0, move, grade = "", takenBack }) =>
      say(takenBack ? "move-undone" : "move-of", {
        number,
        moves: reviews.length,
        move: `${moveWords(move)}${MARKS[grade] ?? ""}`,
      }),
    );
    fill(
      list,
      [...names, say("last-position")].map((name) => new Option(name)),
    );
    list.selectedIndex = this.at;
    list.onchange = () => this.goTo(list.selectedIndex);
    const values = [reviews[0]?.chanceBefore, ...reviews.map(({ chanceAfter }) => chanceAfter)].map((chance) =>
      Number(chance ?? 0),
    );
    const marks = Object.keys(MARKS)
      .flatMap((fault) => reviews.flatMap(({ grade }, at) => (grade === fault ? [{ at, text: MARKS[fault] }] : [])))
      .reverse();
    const shaded = reviews.map(({ grade }) => grade === "GRADE_BLUNDER" || grade === "GRADE_ALREADY_LOST");
    const top = [0.1, 0.25].find((low) => Math.max(...values) <= low); // or a hard deal's would be a flat line
    const stretchAt = drawChart(graph, { curves: [{ kind: "curve", values }], top, marks, shaded, cursor: this.at });
    graph.onclick = ({ clientX }) => this.goTo(stretchAt(clientX));
  }

  /**
   * Of the move at hand, and then of the whole game.
   * @param {string} title of the second part
   * @param {(habit: Api.Habit) => HTMLElement[]} habitNotes
   * @param {HTMLElement} [lessonButton]
   */
  notes(title, habitNotes, lessonButton) {
    const { review, better } = this,
      { outcome, accuracy, habits = [], lesson = {}, stats } = this.summary;
    const lost = outcome === "OUTCOME_LOST",
      inLesson = lesson.plan && (lesson.firstMove ?? 0) <= this.at + 1 && this.at + 1 <= (lesson.lastMove ?? 0);
    const lessonNotes = [
      ...note("warning", lesson.story),
      ...note("plan", lesson.plan && say("instead", { plan: lesson.plan.text ?? "" })),
      ...actions(lesson.plan && lessonButton),
    ];
    const sides = review &&
      better && [side("played", review.move, review.chanceAfter), side("better", better.move, better.chance)];
    const reasons = better?.reasons?.map((reason) => reason.text).join(" ");
    return [
      ...(lost ? this.#outcomeNotes() : []),
      ...(inLesson ? lessonNotes : []),
      ...(sides ? [element("div", "sides", ...sides)] : []),
      ...note(review?.remark === "REMARK_FAULT" ? "warning" : "", review?.text),
      ...warningNotes(causes(review?.warnings ?? [])),
      ...note("warning", this.deadEnd?.text),
      ...note(
        "hint",
        reasons && say(review ? "about-better" : "about-next", { move: moveWords(better?.move), reasons }),
      ),
      ...(better ? lineNotes(better) : []),
      element("h2", "", title),
      ...(lost ? [] : this.#outcomeNotes()),
      ...this.#parNotes(),
      ...quiet(accuracy !== undefined && say("accuracy", { percent: percent(Number(accuracy) / 100) })),
      ...habits.slice(0, 3).flatMap(habitNotes),
      ...(inLesson ? [] : lessonNotes),
      ...quiet(stats?.cutShort && say("cut-short")),
    ];
  }

  /** @param {string} label @param {number} number */
  #wayTo(label, number) {
    return button(say(label, { number }), () => this.goTo(number - 1));
  }

  /** How the game ended, and the way to the move that lost it. */
  #outcomeNotes() {
    const { text, outcome, losingMove = 0 } = this.summary;
    return [
      ...note(outcome === "OUTCOME_LOST" ? "error" : "good", text),
      ...actions(losingMove > 0 && losingMove !== this.at + 1 && this.#wayTo("go-to-loss", losingMove)),
    ];
  }

  #parNotes() {
    const { text, movesOver, detours = [], line } = this.summary.par ?? {};
    return [
      ...note("", text),
      ...actions(...detours.map(({ firstMove = 1 }) => this.#wayTo("go-to-move", firstMove))),
      ...(movesOver ? wholeLine("par-line", line) : []),
    ];
  }
}
