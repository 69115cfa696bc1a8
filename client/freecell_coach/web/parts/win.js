// What is shown of a game that is won, and the clock that leads up to it.
import { note, percent, quiet } from "../coach/notes.js";
import { actions, button, element, link } from "../dom.js";
import { attempt } from "../net/api.js";
import { beginDeal } from "../net/dealing.js";
import { timeTaken } from "../net/game.js";
import { addressOf, goToGame } from "../router.js";
import { state } from "../store.js";
import { say } from "../words.js";
import { habitNotes } from "./habits.js";

/** As 4:07. None if it is hidden, or the game has no times. */
export function clock() {
  const seconds = Math.floor(timeTaken());
  return state.settings.clock && timeTaken()
    ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
    : "";
}

const nextGame = () => attempt(() => goToGame(beginDeal(state.settings.dealing)));

/** @param {import("../store.js").Play} play */
export function winNotes({ entry, feedback, summary, streak }) {
  const { text, par, accuracy, bestMove, habits = [] } = summary ?? {},
    figures = [
      [say("time"), clock()],
      [say("against-par"), par?.moves && `${par.moves + (par.movesOver ?? 0)} / ${par.moves}`],
      [say("streak"), streak],
    ].flatMap(([name, value]) => (value ? [element("span", "", element("b", "", `${value}`), ` ${name}`)] : []));
  return [
    element("p", "victory", `★ ${say("you-won")}`, element("span", "figures", ...figures)),
    ...actions(
      button(say("next-game"), nextGame, "primary"),
      entry.game.steps && link(say("review"), addressOf("review", entry.id)),
    ),
    ...note("good", text ?? feedback.text),
    ...quiet(!summary && Boolean(entry.game.steps) && say("analysing-game")),
    ...note("", par?.text),
    ...note("good", bestMove),
    ...quiet(accuracy !== undefined && say("accuracy", { percent: percent(Number(accuracy) / 100) })),
    ...(habits[0] ? habitNotes(habits[0]) : note("hint", accuracy !== undefined && say("no-habit"))),
  ];
}
