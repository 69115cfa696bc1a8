"""The TypeScript package as npm packs it, and the way to generate Go that the docs show."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from freecell_coach import Client, PrivateServer, position
from freecell_coach_server import LocalClient

from ..npm import installed_example
from ..operation.test_http import output
from ..operation.test_operation import METRICS, searching
from ..support import ROOT, eventually, free_ports, metric, require_built, tool


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return installed_example(tmp_path_factory.mktemp("npm"))


def node(project, address, script):
    start = f'import {{ Coach }} from "freecell-coach"; const url = "http://{address}"; let coach = new Coach(url);'
    command = [tool("node"), "--input-type=module", "-e", start + script]
    return subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True)


def test_the_example_runs_over_both_protocols(project, server):
    url = f"http://{server.http_address}"
    outputs = [
        output(tool("npm"), "start", "--silent", url, cwd=project),
        output("node", "build/hints.js", url, "grpc-web", cwd=project),
    ]

    for lines in map(str.splitlines, outputs):
        assert lines[0].startswith("so far:")
        assert lines[-1].startswith("final: ")
        assert "move 8♣" in lines[-1].lower()


def test_it_drops_a_stale_hint_sends_its_line_back_and_does_not_retry_a_refusal(project, server):
    script = """
        const stale = coach.hint({ deal: "1" }, { budget: { time: "20s" } });
        const { hints } = await coach.hint({ deal: "2" });
        const sent = [], own = fetch;
        globalThis.fetch = (to, init) => (sent.push(new TextDecoder().decode(init.body)), own(to, init));
        await coach.hint({ deal: "2", moves: [{ notation: hints[0].move.notation }] });
        const refusal = await coach.hint({ deal: "0" }).catch((error) => error.rawMessage);
        console.log(await stale, sent.length, sent[0].includes("knownLine"), refusal);
    """

    assert node(project, server.http_address, script).communicate()[0].startswith("undefined 2 true there is no deal 0")


def test_it_rides_out_a_restart_of_a_server_that_has_answered(project, server):
    script = """
        const own = fetch, later = setTimeout, stopping = { code: "canceled", message: "stopping" };
        let calls = 0;
        globalThis.setTimeout = (action, pause) => later(action, pause < 3000 ? 0 : pause);
        globalThis.fetch = async (...all) => (calls++ % 9 ? Response.json(stopping, { status: 499 }) : own(...all));
        await coach.rpc.getVersion({});
        await coach.rpc.getVersion({});
        console.log(calls, await new Coach(url).rpc.getVersion({}).catch((error) => error.rawMessage));
    """

    assert node(project, server.http_address, script).communicate()[0] == "10 stopping\n"


def test_it_waits_for_a_server_that_is_not_up_yet_and_then_full(project):
    address = f"127.0.0.1:{free_ports(1)[0]}"
    script = """
        coach = new Coach(url, { retries: 99 });
        const advice = coach.hint({ deal: "1" }, { budget: { time: "0.5s" } });
        console.log("asked");
        const solved = coach.rpc.solve({ position: { source: { case: "deal", value: 1n } } });
        const both = await Promise.all([advice, solved]);
        console.log(both.map(({ verdict }) => verdict).join());
    """
    with node(project, address, script) as caller:
        caller.stdout.readline()
        with (
            PrivateServer("--http", address, "--max-calls", "1", *METRICS) as server,
            Client(server.address, retries=99) as client,
        ):
            stream = searching(client)
            eventually(lambda: metric(server, "refusals_total") or caller.poll() is not None, "it is refused")
            stream.close()

            assert caller.stdout.read() == "1,1\n"


GO = """
package main

import (
    "context"
    "fmt"
    "os"

    coach "example.com/yourapp/gen/freecell_coach/v1"
    "google.golang.org/grpc"
    "google.golang.org/protobuf/proto"
)

// Debian's gRPC is older than its protobuf, and must be told to use that one.
type codec struct{}

func (codec) Name() string                        { return "proto" }
func (codec) Marshal(given any) ([]byte, error)   { return proto.Marshal(given.(proto.Message)) }
func (codec) Unmarshal(data []byte, to any) error { return proto.Unmarshal(data, to.(proto.Message)) }

func main() {
    connection, _ := grpc.Dial(os.Args[1], grpc.WithInsecure())
    request := &coach.SolveRequest{Position: &coach.Position{Source: &coach.Position_Deal{Deal: 11982}}}
    client := coach.NewCoachServiceClient(connection)
    reply, fault := client.Solve(context.Background(), request, grpc.ForceCodec(codec{}))
    fmt.Print(reply.GetVerdict(), fault)
}
"""
DEBIANS_GO_PACKAGES = Path("/usr/share/gocode")


def test_go_is_generated_as_the_docs_say_and_calls_the_server(server, tmp_path):
    tool("protoc-gen-go-grpc")
    (template,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/integrating.md").read_text(), re.DOTALL)
    (app := tmp_path / "src/example.com/yourapp").mkdir(parents=True)
    (app / "buf.gen.yaml").write_text(template)
    (app / "main.go").write_text(GO)
    output(Path(sys.executable).with_name("buf"), "generate", ROOT / "protos", cwd=app, env=os.environ)
    offline = os.environ | {"GO111MODULE": "off", "GOPATH": f"{tmp_path}:{DEBIANS_GO_PACKAGES}", "CGO_ENABLED": "0"}

    assert output(tool("go"), "run", ".", server.address, cwd=app, env=offline) == "VERDICT_UNWINNABLE <nil>"


def test_typescript_coaches_a_player_and_learns_who_they_are(project, server):
    script = """
        const chance = async () => (await coach.hint({ deal: "1" }, { level: "HINT_LEVEL_VERDICT" })).chance;
        const ordinary = await chance();
        coach = new Coach(url, { player: { winRate: 0.1 } });
        const steps = ["1a", "1b", "1c", "3d"].map((notation) => ({ move: { notation } }));
        const player = await coach.learn({ start: { deal: "1" }, steps });
        console.log(JSON.stringify([(await chance()) < ordinary, player.games, typeof player.profile]));
    """

    assert json.loads(node(project, server.http_address, script).communicate()[0]) == [True, 1, "string"]


def test_every_typescript_call_takes_the_json_of_the_http_docs_and_the_fields_of_a_message(project, server):
    script = """
        const game = { start: { deal: 1 }, steps: [{ move: { notation: "1a" }, thinkTime: "2s" }] };
        const fields = { source: { case: "game", value: { start: { source: { case: "deal", value: 1n } }, steps: [
          { action: { case: "move", value: { notation: "1a" } }, thinkTime: { seconds: 2n } }] } } };
        const reviews = async (request) => (await coach.rpc.getAnalysis({ ...request, aim: "safest" })).reviews.length;
        const { hints } = await coach.hint({ deal: 1, rules: { variant: "bakers-game" } }, { aim: "safest" });
        const fault = await coach.rpc.solve({ aim: "best" }).catch((error) => error.message);
        console.log(JSON.stringify([await reviews({ game }), await reviews(fields), hints.length > 0, fault]));
    """
    refusal = '[invalid_argument] "best" is no Aim: choose from shortest, safest'

    assert json.loads(node(project, server.http_address, script).communicate()[0]) == [1, 1, True, refusal]


def test_with_no_address_the_package_runs_the_coach_itself_and_lets_node_exit(project):
    require_built()
    script = "console.log((await new Coach().hint({ deal: 1 }, { budget: { maxPositions: 50000 } })).hints[0].text)"

    expected = LocalClient().hints(position(deal=1), max_positions=50_000).hints[0].text
    assert node(project, "", script).communicate()[0].strip() == expected


def test_under_node_a_call_gets_its_turns_while_a_range_runs(project):
    require_built()
    script = """coach = new Coach(); let replies = 0, asked;
        for await (const _ of coach.rpc.solveDeals({ firstDeal: 1, lastDeal: 1e6, goal: "any-win", withLines: true })) {
          asked ??= coach.rpc.getVersion({}).then(() => { console.log(replies); process.exit(); });
          replies++;
        }"""

    assert int(node(project, "", script).communicate()[0]) < 15
