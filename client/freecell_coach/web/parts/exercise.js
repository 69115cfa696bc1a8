// An exercise on the table: what Practice and a lesson have in common.

import { inWords, note, quiet } from "../coach/notes.js";
import { $, button, element, enable, fill, onClick } from "../dom.js";
import { act } from "../net/exercise.js";
import { state, update } from "../store.js";
import { CELL, COLUMN, HOME, shown } from "../table/boards.js";
import { Hand } from "../table/hand.js";
import { enqueue } from "../table/inputs.js";
import { showLine } from "../table/showing.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { messages } from "./messages.js";
import { gameName } from "./names.js";

/** @import { Doing } from "../store.js" */

/** @type {Record<string, string>} */
const TONES = { TONE_RIGHT: "good", TONE_WRONG: "error" };

const isBlind = () => state.exercise?.exercise?.kind === "EXERCISE_KIND_PLAN" && !state.exercise.exercise.done;

/** @param {Partial<Doing>} changes */
const change = (changes) => state.exercise && update({ exercise: { ...state.exercise, ...changes } });

/** @param {Api.Move} move */
const addToPlan = (move) =>
  change({ plan: [...(state.exercise?.plan ?? []), { card: state.exercise?.picked, ...move }], picked: undefined });

export class ExerciseView {
  /** @param {string} name of the screen, which its elements' ids start with */
  constructor(name) {
    this.name = name;
    this.table = new Table($(`${name}-table`));
    this.hand = new Hand(
      this.table,
      () => state.exercise?.legalMoves ?? [],
      (move) => act({ play: { moves: [move] } }),
      (place, card) => this.#name(place, card),
    );
    onClick(`${name}-hint`, () => enqueue(() => act({ hint: true })));
    onClick(`${name}-show`, () => enqueue(goBackOrShow));
  }

  /** In a blind plan, any card may be named: first the one that moves, then where to. @param {Api.Place} [place] @param {string} [tapped] */
  #name(place, tapped) {
    if (!isBlind()) return Boolean(state.exercise?.choices || state.exercise?.exercise?.done);
    const { picked, plan = [] } = state.exercise ?? {};
    const unmoved = (place && this.table.pile(place)?.cards)?.filter((card) => !plan.some((m) => m.card === card));
    const card = tapped ?? unmoved?.at(-1);
    if (!place || card === picked) change({ picked: undefined });
    else if (!picked) change({ picked: place.zone === HOME ? undefined : card });
    else addToPlan(card && place.zone !== HOME ? { onto: card } : { target: { zone: place.zone } });
    return true;
  }

  /** @param {Node[]} before the instructions @param {Node[]} [after] the verdict, once it is done */
  draw(before, after = []) {
    const { name, table, hand } = this,
      { exercise: doing, showing } = state;
    const { exercise, instructions, text, tone = "", board, marked = [], hinted, stuck, deadEnd, picked } = doing ?? {};
    const done = exercise?.done,
      verdict = note(TONES[tone] ?? "hint", text),
      game = doing?.source?.game,
      origin = doing?.source && (game ? say("own-game", { game: gameName(game) }) : say("missed-before")),
      task = [...note("plan", instructions), ...quiet(origin)];
    fill(`${name}-notes`, [
      ...messages(),
      ...planNotes(),
      ...verdict,
      ...note("hint", doing?.moral),
      ...(done ? after : text ? [...task, ...before] : [...before, ...task]),
      ...quiet(isBlind() && say("blind-help")),
    ]);
    const choices = done ? [] : picked ? targets(picked) : (doing?.choices ?? []).map(answerButton);
    fill(`${name}-choices`, choices);
    $(`${name}-choices`).hidden = !choices.length;
    $(`${name}-buttons`).hidden = choices.length > 0;
    $(`${name}-show`).textContent = say(deadEnd ? "show-dead-end" : "undo");
    enable(`${name}-hint`, doing && !done);
    enable(`${name}-show`, deadEnd || (!done && (exercise?.moves || doing?.plan.length)));
    if (showing) return table.show(showing.board, { played: showing.move, warned: [stuck] });
    table.show(board, {
      ...(marked.length > 1 ? { planned: marked } : { goal: marked[0] }),
      hinted: [hinted],
      warned: [stuck],
      played: deadEnd?.[0],
      better: doing?.hintedMove,
      selected: [picked],
      ...hand.marks,
    });
  }

  /** @param {string} key */
  press(key) {
    const { choices = [] } = state.exercise ?? {};
    if (key === "?") enqueue(() => act({ hint: true }));
    else if (key === "u") enqueue(undo);
    else if (choices[Number(key) - 1]) enqueue(() => act({ answer: Number(key) - 1 }));
    else return this.hand.press(key);
    return true;
  }
}

/** @param {string} text @param {number} answer */
const answerButton = (text, answer) => button(text, () => enqueue(() => act({ answer })));

/** A place that will be empty by then may not be empty now, so it cannot be tapped. @param {string} card */
const targets = (card) =>
  /** @type {Api.Zone[]} */ ([CELL, COLUMN, HOME]).map((zone) =>
    button(say(`move-${zone}`, { card: shown(card) }), () => addToPlan({ target: { zone } })),
  );

function planNotes() {
  const { plan = [] } = state.exercise ?? {};
  const submit = () => enqueue(() => act({ play: { moves: state.exercise?.plan } }));
  return plan.length
    ? [...note("hint", inWords(plan)), element("div", "actions", button(say("play-plan"), submit, "primary"))]
    : [];
}

function undo() {
  return isBlind() ? change({ plan: state.exercise?.plan.slice(0, -1), picked: undefined }) : act({ undo: true });
}

function goBackOrShow() {
  const { board, deadEnd } = state.exercise ?? {};
  if (board && deadEnd) return void showLine(board, deadEnd);
  return undo();
}
