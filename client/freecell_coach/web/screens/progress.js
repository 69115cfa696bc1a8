// Wins, accuracy and repeated habits over time.

import { $, element, fill, link } from "../dom.js";
import { asKept, ownGames } from "../net/analysis.js";
import { call } from "../net/api.js";
import { drawChart } from "../parts/graph.js";
import { gameName, when } from "../parts/names.js";
import { messages, note, percent, quiet } from "../parts/notes.js";
import { addressOf } from "../router.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const MOST_GAMES = 2000;
const GAMES_NAMED = 3; // for each habit
const graph = $("trend", SVGSVGElement);

/** @param {AbortSignal} signal */
export async function enter(signal) {
  update({ standing: null });
  const { games, hasOlder } = await ownGames(MOST_GAMES, signal),
    library = games.map((game) => asKept({ ...game, findings: { ...game.findings, blunders: [] } }));
  update({ standing: { ...(await call("GetStanding", { library, hasOlder }, signal)).standing, games } });
}

export function draw() {
  const { text, trend = [], habits = [], overall, recent, games: asked = [] } = state.standing ?? {};
  fill("progress-notes", [
    ...messages(),
    ...note("good", text),
    ...quiet(state.working !== null ? say("analysing") : text && say("what-counts")),
  ]);
  $("trend-figure").hidden = trend.length < 2;
  const curves = [
    { kind: "curve", values: trend.map(({ won = 0, games = 1 }) => won / games) },
    { kind: "curve second", values: trend.map(({ accuracy = 0 }) => Number(accuracy) / 100) },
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

new ResizeObserver(() => state.address[0] === "progress" && draw()).observe(graph);
