// The player's level, wins, accuracy and repeated habits over time, and what the coach believes of them.

import { drawChart } from "../coach/graph.js";
import { note, percent, quiet } from "../coach/notes.js";
import { $, ask, element, fill, link, onClick, onSubmit } from "../dom.js";
import { forProgress, ownGames } from "../net/analysis.js";
import { attempt, call } from "../net/api.js";
import { correct, reset } from "../net/player.js";
import { cures } from "../parts/habits.js";
import { messages } from "../parts/messages.js";
import { gameName, when } from "../parts/names.js";
import { addressOf, visiting } from "../router.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const MOST_GAMES = 2000;
const GAMES_NAMED = 3; // for each habit
const PROBABLY = 1.3; // standard deviations, as in the coach's words
const graph = $("trend", SVGSVGElement);

/** @param {AbortSignal} signal */
export async function enter(signal) {
  update({ standing: null });
  const { games, hasOlder } = await ownGames(MOST_GAMES, signal),
    library = games.map(forProgress);
  update({
    standing: { ...(await call("GetStanding", { library, hasOlder, player: state.player }, signal)).standing, games },
  });
}

function drawLevel() {
  const { levels = [], beliefs = [] } = state.standing ?? {};
  $("beliefs").hidden = !beliefs.length;
  fill(
    "beliefs-text",
    beliefs.flatMap((text) => note("", text)),
  );
  $("level-figure").hidden = levels.length < 2;
  const curve = (/** @type {number} */ side) =>
    levels.map(({ winRate = 0, uncertainty = 0 }) =>
      Math.min(Math.max(Number(winRate) + side * Number(uncertainty), 0), 1),
    );
  const band = { low: curve(-PROBABLY), high: curve(PROBABLY) };
  if (levels.length > 1) drawChart($("level", SVGSVGElement), { curves: [{ kind: "curve", values: curve(0) }], band });
}

export function draw() {
  drawLevel();
  const {
    text,
    nextStep,
    nextHabit,
    nextLesson,
    trend = [],
    habits = [],
    overall,
    recent,
    games: asked = [],
  } = state.standing ?? {};
  fill("progress-notes", [
    ...messages(),
    ...note("good", text),
    ...note("hint", nextStep),
    ...(nextLesson ? [cures(nextHabit ?? { lesson: nextLesson })] : []),
    ...quiet(state.working !== null ? say("analysing") : text && say("what-counts")),
  ]);
  $("trend-figure").hidden = trend.length < 2;
  const curves = [
    { kind: "curve", values: trend.map(({ won = 0, games = 1 }) => won / games) },
    {
      kind: "curve second",
      values: trend.map(({ accuracy }) => (accuracy === undefined ? undefined : Number(accuracy) / 100)),
    },
  ];
  if (trend.length > 1) drawChart(graph, { curves });
  const [won, accuracy] = curves.map(({ values }) => percent(values.at(-1) ?? 0));
  $("trend-caption").textContent = `${say("trend")}. ${say("trend-now", { won, accuracy })}`;
  const rows = habits.map(({ habit = {}, games = 0, recentGames = 0, gameIndexes = [] }) => {
    const latest = gameIndexes.slice(-GAMES_NAMED).reverse();
    const links = latest.map((at) =>
      link(`${gameName(asked[at])} · ${when(asked[at])}`, addressOf("review", asked[at].id)),
    );
    const { times = 0 } = habit,
      [all = 0, of = 0] = [overall?.games, recent?.games];
    const counts = [
      say(times === 1 ? "habit-once" : all === 1 ? "habit-times" : "habit-counts", { times, games, all }),
      of > 1 ? say("habit-lately", { recent: recentGames, of }) : "",
    ].join(" ");
    return element(
      "li",
      "",
      element(
        "div",
        "",
        element("b", "", habit.name ?? ""),
        ...quiet(counts),
        ...quiet(habit.practice),
        cures(habit),
        element("div", "actions", ...links),
      ),
    );
  });
  fill(
    "habits",
    rows.length
      ? [
          element("h2", "", say("habits")),
          element("ul", "list", ...rows),
          link(say("practice"), addressOf("practice"), "button primary"),
        ]
      : [],
  );
}

/** @param {() => Promise<unknown>} change */
const changing = (change) =>
  attempt(async () => {
    const signal = visiting();
    await change();
    await enter(signal);
  });

onSubmit("correct-form", () => changing(() => correct($("win-rate", HTMLInputElement).valueAsNumber / 100)));
onClick("reset", async () => (await ask("reset-dialog")) === "yes" && changing(reset));
new ResizeObserver(() => state.address[0] === "progress" && draw()).observe($("progress"));
