"""The coach in a page's own worker."""

import json
import re
import subprocess

import pytest
from google.protobuf.json_format import MessageToDict
from marionette_driver.marionette import Marionette

from freecell_coach import position
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.library_pb2 import Entry
from freecell_coach_server import LocalClient
from scripts.browser.hosting import hosted
from scripts.browser.paths import BUILT

from ..npm import PACKAGE, installed_example
from ..operation.test_http import output
from ..support import FIXTURES, LOSING_GAME, SAVED_BY_A_CARD_BACK, free_ports, require_built, simulated, tool
from .using import says

BUDGET = {"maxPositions": "400000"}
START = """const { Coach } = await import("./coach/freecell-coach.js"); window.coach ??= new Coach();"""
# To nine figures, since two maths libraries may differ in a number's last bit.
ASK_ALL = """async ([calls, address]) => {
  const { Coach } = await import("./coach/freecell-coach.js");
  const { rpc } = new Coach(address ?? undefined), replies = [];
  const plain = (name, value) => name === "searchTime" ? undefined : typeof value === "bigint" ? `${value}`
    : typeof value === "number" ? +value.toPrecision(9) : value;
  for (const [name, request] of calls) {
    let reply = rpc[name[0].toLowerCase() + name.slice(1)](request);
    try {
      if (Symbol.asyncIterator in reply) for await (const each of reply) reply = each;
      replies.push(JSON.stringify(await reply, plain));
    } catch ({ code, rawMessage, details }) {
      replies.push(JSON.stringify({ code, rawMessage, details: details.map((each) => each.type) }));
    }
  }
  return replies;
}"""


@pytest.fixture(scope="module")
def calls():
    """One or more of every RPC that HTTP carries, but ReadPicture. Nothing in them is left to chance or the clock."""
    coach, game = LocalClient(), MessageToDict(simulated(5))
    lost = {"start": {"deal": 1}, "steps": [{"move": {"notation": each}} for each in LOSING_GAME]}
    deal, asked = {"position": {"deal": 617}}, {"budget": BUDGET, "aim": "safest"}
    foreign = {"deal": 7, "autoplay": "all", "rules": {"runLimit": "additive"}}
    entry = MessageToDict(Entry(id="a", started=1, touched=2, game=simulated(5), origin="played"))
    task = MessageToDict(coach.new_puzzle(kind="plan", seed=1))
    return [
        ("Evaluate", {"position": {"text": SAVED_BY_A_CARD_BACK}}),
        ("Evaluate", {"position": {"deal": 1, "moves": [{"notation": "12"}]}, "language": "nb"}),
        ("Solve", deal | {"budget": BUDGET}),
        ("SolveDeals", {"firstDeal": 11980, "lastDeal": 11983, "goal": "any-win", "withLines": True}),
        ("Solve", {"position": {"deal": 11982}, "budget": {"maxPositions": 3_000_000}}),
        ("Solve", {"position": {"deal": 3, "rules": {"variant": "eight-off"}}, "budget": BUDGET}),
        ("Solve", {"position": {"text": SAVED_BY_A_CARD_BACK, "rules": {"cardsBack": True}}, "budget": BUDGET}),
        ("GetHints", deal | asked | {"language": "nb", "player": {"winRate": 0.3}}),
        ("GetHints", deal | {"budget": BUDGET, "allowedMoves": [{"notation": "1c"}]}),
        ("StreamHints", asked | {"position": foreign, "counting": "player-moves"}),
        ("ReviewMove", deal | asked | {"move": {"notation": "1a"}}),
        ("Compare", deal | asked | {"moves": [{"notation": "1a"}]}),
        ("CoachTurn", {"session": asked | {"game": lost}, "hint": {}}),
        ("AnalyzeGame", {"game": lost, "aim": "safest"}),
        ("GetAnalysis", {"game": game, "budget": BUDGET}),
        ("LearnFromGame", {"game": game}),
        ("NewDeal", {"seed": 4, "difficulty": "hard"}),
        ("RateDeal", {"deal": 9}),
        ("GetDailyDeal", {"date": "2027-01-02"}),
        ("NewPuzzle", {"seed": 2, "habit": "cell-as-storage"}),
        ("CheckTask", {"position": task["position"], "task": task["task"], "hint": True}),
        ("GetStanding", {}),
        ("ChoosePuzzle", {"kind": 99}),
        ("ListLessons", {"language": "nb"}),
        ("DoExercise", {"puzzle": {"seed": 3}}),
        ("ExpandLine", deal | {"line": [{"notation": "1a"}]}),
        ("ReadGame", {"record": (FIXTURES / "freecell.kpat").read_text()}),
        ("WriteGame", {"game": game}),
        ("SplitRecords", {"text": "#1\n1a 1b\n#2\n2a"}),
        (
            "FindSteps",
            {
                "game": {"start": {"deal": 1}},
                "board": MessageToDict(coach.evaluate(position(deal=1, moves=["1a"])).board),
            },
        ),
        ("PrepareEntry", {"entry": entry}),
        ("ReadExport", {"text": (FIXTURES / "export-cb3c1c5.json").read_text()}),
        ("MergeGames", {}),
        ("UpdatePlayer", {}),
        ("GetVersion", {}),
    ]


@pytest.fixture
def page(visit, host):
    return visit("game/", address=host.address)


def run(page, script):
    return page.evaluate(f"async () => {{ {START} {script} }}")


def in_firefox(address, log, *scripts):
    (port,) = free_ports(1)
    firefox = Marionette(bin=tool("firefox-esr", "firefox"), port=port, headless=True, gecko_log=str(log))
    try:
        firefox.start_session()
        firefox.timeout.script = 100
        firefox.navigate(f"http://{address}/game/")
        call = (
            "const [code, value, done] = arguments; window.eval(code)(value).then(done, (error) => done(`${error}`));"
        )
        return [firefox.execute_async_script(call, script, sandbox=None) for script in scripts]
    finally:
        firefox.cleanup()


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_every_call_gets_the_servers_answer(name, calls, page, host, hosts_server, tmp_path):
    names = {name for name, _ in calls} | {"Coach", "ReadPicture"}
    assert names == set(pb.DESCRIPTOR.services_by_name["CoachService"].methods_by_name)
    scripts = [(ASK_ALL, [calls, address]) for address in (hosts_server, None)]
    if name == "firefox":
        served, own = in_firefox(host.address, tmp_path / "log", *scripts)
    else:
        served, own = (page.evaluate(*script) for script in scripts)

    for (method, _), expected, found in zip(calls, served, own, strict=True):
        assert (method, json.loads(found)) == (method, json.loads(expected))
    assert [method for (method, _), reply in zip(calls, own, strict=True) if "rawMessage" in reply] == [
        "Evaluate",
        "ChoosePuzzle",
    ]


def test_a_start_fetches_only_what_the_game_needs_and_a_second_one_nothing_large(page, host):
    run(page, "await coach.hint({ deal: 1 }, { aim: 'safest' });")
    networks = {found[1] for path in host.asked if (found := re.search(r"/((?:colour|suit|nb)[a-z-]*)-", path))}
    host.asked.clear()
    page.reload()
    run(page, "await coach.hint({ deal: 1 });")

    assert networks == {"colour-quick", "colour-short", "colour-chance"}
    assert not [path for path in host.asked if "disk" in path]


def test_one_who_names_a_server_fetches_none_of_it(page, host):
    page.evaluate("""async () => {
      const { Coach } = await import("./coach/freecell-coach.js");
      await new Coach(location.origin, { retries: 0 }).hint({ deal: 1 }).catch(() => {});
    }""")

    assert not [path for path in host.asked if "engine" in path]


def test_streams_go_both_ways_a_cancelled_search_stops_and_pictures_are_refused_by_name(page):
    found = run(
        page,
        """
        async function* requests() {
          yield { start: { game: { start: { deal: 1 } } } };
          for (const notation of ["1a", "1b"]) yield { step: { move: { notation } } };
        }
        const played = [], snapshots = [], stop = new AbortController();
        for await (const { feedback } of coach.rpc.coach(requests())) played.push(feedback.movesPlayed);
        await coach.hint({ deal: 2 }, { onProgress: (advice) => snapshots.push(advice.hints.length) });
        const long = { position: { deal: 739671 }, budget: { time: "20s" } };
        const cancelled = Array.from({ length: 30 }, () => coach.rpc.solve(long, stop).catch((error) => error.code));
        await coach.rpc.getVersion({});
        stop.abort();
        const { stats } = await coach.rpc.solve({ ...long, budget: { time: "0.2s" } });
        const picture = await coach.readPicture(new Uint8Array(9)).catch((error) => error.message);
        const share = stats.searchTime.nanos / 2e8;
        return [played, snapshots.slice(0, 2), [...new Set(await Promise.all(cancelled))], share > 0.2, picture];
        """,
    )

    assert found[:4] == [[0, 1, 2], [0, 1], [1], True]
    assert "ReadPicture needs a server" in found[4]


@pytest.mark.parametrize("part", ["disk", "worker", "colour-quick"])
def test_a_download_that_fails_is_named_and_tried_again_later(page, host, part):
    ask = "return new Coach({ retries: 0 }).hint({ deal: 1 }).then((it) => it.hints.length, (error) => error.message);"
    host.broken.append(part)
    failure = run(page, ask)
    host.broken.clear()

    assert failure.startswith("[unavailable]")
    assert run(page, ask) == 3


def test_a_policy_that_forbids_webassembly_is_named(browser, host):
    with browser.new_page() as page:
        policy = {"content-security-policy": "script-src 'self'"}
        page.route("**/worker-*", lambda route: route.fulfill(path=next(BUILT.glob("engine/worker-*")), headers=policy))
        page.goto(f"http://{host.address}/game/")
        failure = run(page, "return new Coach({ retries: 0 }).hint({ deal: 1 }).catch((error) => error.message);")

    assert "Content Security" in failure


def test_a_worker_that_dies_in_the_middle_of_a_call_is_started_again(page):
    run(
        page, "await coach.rpc.getVersion({}); window.asked = coach.hint({ deal: 739671 }, { budget: { time: '1s' } });"
    )
    (worker,) = page.workers
    worker.evaluate("setTimeout(() => self.close())")

    assert run(page, "return (await asked).hints.length;") == 3
    assert worker not in page.workers


def test_the_npm_package_runs_it_under_vite_and_in_what_that_builds(visit, tmp_path):
    require_built()
    project = installed_example(tmp_path)
    (project / "index.html").write_text("""<link rel=icon href=data:,><script type=module>
      import { Coach } from "freecell-coach";
      new Coach({ language: "nb" }).hint({ deal: 1 }).then((advice) => document.body.append(advice.text));
    </script><body>""")
    vite, (port,) = PACKAGE / "node_modules/.bin/vite", free_ports(1)
    with subprocess.Popen(
        [vite, "--host", "127.0.0.1", "--port", f"{port}"], cwd=project, stdout=subprocess.PIPE
    ) as dev:
        try:
            next(line for line in dev.stdout if b"Local" in line)
            says(visit("", address=f"127.0.0.1:{port}"), "body", "Spillet kan fortsatt vinnes.")
        finally:
            dev.terminate()
    output(vite, "build", "--base", "./", cwd=project)
    with hosted(project) as host:
        says(visit("dist/", address=host.address), "body", "Spillet kan fortsatt vinnes.")
