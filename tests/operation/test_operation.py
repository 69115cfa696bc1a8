import json
import os
import signal
import ssl
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import urlopen

import grpc
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from freecell_coach import (
    Client,
    CoachError,
    DeadlineExceeded,
    Overloaded,
    PrivateServer,
    Unauthenticated,
    Unavailable,
    position,
)
from freecell_coach.v1.search_pb2 import VERDICT_UNKNOWN, VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import AnalyzeGameRequest
from freecell_coach.v1.service_pb2_grpc import CoachServiceStub
from freecell_coach_server.runtime.limits import usable_cpus
from freecell_coach_server.runtime.settings import AUTO, Address, Settings, sized

from ..support import AMPLE, QUICK, eventually, free_ports, metric
from .test_http import post

SERVER = Path(sys.executable).with_name("freecell-coach-server")
METRICS = ("--metrics", "127.0.0.1:0")
DEAL = position(deal=1)
UNPROVABLE = 86  # a deal whose lower bound is 18 moves short of its best line, so a search goes on for its whole budget


def health(channel):
    return health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest()).status


def searching(client):
    """A stream that holds a place in the server, since nobody reads it on."""
    stream = client.stream_hints(position(deal=UNPROVABLE), time=25)
    next(stream)
    return stream


def test_health_and_reflection(server):
    with grpc.insecure_channel(server.address) as channel:
        assert health(channel) == health_pb2.HealthCheckResponse.SERVING
        assert "freecell_coach.v1.CoachService" in ProtoReflectionDescriptorDatabase(channel).get_services()


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["--listen", "nonsense"], {}, "--listen 'nonsense': expected HOST:PORT"),
        ([], {"FREECELL_COACH_MAX_CALLS": "0"}, "FREECELL_COACH_MAX_CALLS '0'"),
        (["--max-message", "2097152"], {}, "from 16 to 2097151"),
        (["--tls-cert", __file__], {}, "go together"),
        (["--tls-cert", __file__, "--tls-key", __file__], {}, "PEM"),
        (["--listen", "{taken}"], {}, "Address already in use"),
        (["--listen", "127.0.0.1:0", "--http", "{taken}"], {}, "Address already in use"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(server, arguments, environment, cause):
    command = [SERVER, *(argument.format(taken=server.address) for argument in arguments)]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)

    assert (result.returncode > 0, result.stderr.count("\n")) == (True, 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("membership", "files"),
    [
        ("0::/pod/own", {"pod/own/cpu.max": "max 100000", "pod/cpu.max": "50000 100000", "pod/memory.max": 600 << 20}),
        (
            "3:cpu,cpuacct:/pod/own\n2:memory:/elsewhere",
            {
                "cpu/pod/cpu.cfs_quota_us": 50000,
                "cpu/pod/cpu.cfs_period_us": 100000,
                "memory/memory.limit_in_bytes": 600 << 20,
            },
        ),
    ],
)
def test_the_limits_of_every_control_group_above_the_server_size_it(tmp_path, membership, files):
    for name, text in {"proc/self/cgroup": membership, **{f"sys/fs/cgroup/{n}": t for n, t in files.items()}}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    asked = [Settings(processes=AUTO, workers=64, total_memory=mib) for mib in (100, 1024)]
    given = [sized(each, tmp_path) for each in asked]

    assert usable_cpus(tmp_path) == 1
    assert [(each.processes, each.total_memory) for each in given] == [(2, 100), (1, 400)]
    assert sized(asked[0], tmp_path / "no limits").processes > 2


def test_only_loopback_addresses_count_as_private():
    hosts = ["127.0.0.1", "::1", "localhost", "0.0.0.0", "coach.example"]

    assert [Address(host, 1).is_loopback for host in hosts] == [True, True, True, False, False]


def test_a_full_server_refuses_with_a_delay_that_the_sdk_honours():
    with PrivateServer("--max-calls", "1", *METRICS) as server, Client(server.address, retries=0) as client:
        stream = searching(client)
        with pytest.raises(Overloaded) as refusal:
            client.hints(DEAL)
        assert refusal.value.retry_after > 0

        client.retries = 100
        with ThreadPoolExecutor() as threads:
            patient = threads.submit(client.hints, DEAL, **QUICK)
            eventually(lambda: metric(server, "refusals_total") >= 3, "the SDK tries again")
            stream.close()
            assert patient.result().verdict == VERDICT_WINNABLE


def test_a_cancelled_call_gives_back_its_place_and_its_memory():
    with PrivateServer(*METRICS) as server, Client(server.address) as client:
        stream = searching(client)
        eventually(lambda: metric(server, "search_memory_bytes") > 2**21, "the search grows")
        stream.close()

        eventually(lambda: metric(server, 'calls_total{method="StreamHints",status="CANCELLED"}') == 1, "it ends")
        eventually(
            lambda: metric(server, "search_memory_bytes") + metric(server, "searching_calls") == 0,
            "all is freed",
        )


@pytest.mark.parametrize("method", ["GetHints", "StreamHints"])
def test_a_dropped_http_connection_ends_its_search(method):
    body = json.dumps({"position": {"deal": UNPROVABLE}, "budget": {"time": "1000s"}}).encode()
    streams = method == "StreamHints"
    with PrivateServer("--http", "127.0.0.1:0", "--max-budget", "1000", *METRICS) as server:
        connection = HTTPConnection(server.http_address)
        connection.request(
            "POST",
            f"/freecell_coach.v1.CoachService/{method}",
            struct.pack(">BI", 0, len(body)) * streams + body,
            {"content-type": "application/connect+json" if streams else "application/json"},
        )
        eventually(lambda: metric(server, "search_memory_bytes") > 2**24, "the search grows")
        connection.close()

        eventually(lambda: metric(server, "searching_calls") == 0, "the search ends")
        assert metric(server, f'calls_total{{method="{method}",status="CANCELLED"}}') == 1


def test_a_rate_limit_slows_a_live_game_without_ending_it():
    with PrivateServer("--rate-limit", "2") as server, Client(server.address, retries=0) as client:
        game = client.coach(DEAL, max_positions=2000)

        assert [game.undo().moves_played for _ in range(6)] == [0] * 6


def test_requests_on_a_live_stream_count_against_the_rate_limit():
    with PrivateServer("--rate-limit", "0.001") as server, Client(server.address, retries=0) as client:
        game = client.coach(DEAL, max_positions=2000, timeout=2)

        with pytest.raises(DeadlineExceeded):  # its turn comes in a thousand seconds
            game.undo()


def test_hints_are_served_while_one_core_analyses_and_the_analysis_still_ends():
    with PrivateServer("--workers", "1") as server, Client(server.address) as client:
        streams = [searching(client) for _ in range(2)]
        analysis = client.analyze_game("#5\n53 6a 65", max_positions=300_000)
        next(analysis)

        assert client.solve(position(deal=6), **QUICK).verdict == VERDICT_WINNABLE
        assert list(analysis)[-1].summary.stats.positions > 100_000
        assert len(streams) == 2


def test_past_its_memory_a_search_says_unknown_and_the_cache_keeps_to_its_size():
    options = ("--search-memory", "4", "--cache-positions", "1000", *METRICS)
    with PrivateServer(*options) as server, Client(server.address) as client:
        assert client.solve(position(deal=338741497), **AMPLE).verdict == VERDICT_UNKNOWN
        for number in range(1, 40):
            client.solve(position(deal=number), any_win=True, time=20)
        assert metric(server, "cached_positions") == 1000


def test_open_streams_are_capped():
    with PrivateServer("--max-streams", "1") as server, Client(server.address, retries=0) as client:
        with client.coach(DEAL, **QUICK), pytest.raises(Overloaded, match="1 games open"):
            client.coach(DEAL)
        client.retries = 5
        assert client.coach(DEAL, **QUICK).feedback.verdict == VERDICT_WINNABLE


def test_a_reader_that_stalls_is_dropped():
    options = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    with (
        PrivateServer("--stall-timeout", "0.2", *METRICS) as server,
        grpc.insecure_channel(server.address, options) as channel,
    ):
        request = AnalyzeGameRequest(record="#1\n" + "1a u " * 900, budget={"max_positions": 1000})
        unread = CoachServiceStub(channel).AnalyzeGame(request)

        eventually(
            lambda: metric(server, 'calls_total{method="AnalyzeGame",status="UNAVAILABLE"}') == 1,
            "it is dropped",
        )
        assert metric(server, "searching_calls") == 0
        unread.cancel()


def test_sigterm_turns_health_off_lets_calls_finish_and_exits_cleanly():
    options = ("--drain-delay", "2", "--http", "127.0.0.1:0")
    with PrivateServer(*options) as server, Client(server.address, retries=0) as client:
        stream, game = searching(client), client.coach(DEAL, **QUICK)
        server.process.send_signal(signal.SIGTERM)
        with grpc.insecure_channel(server.address) as channel:
            eventually(lambda: health(channel) == health_pb2.HealthCheckResponse.NOT_SERVING, "health turns")

        last = list(stream)[-1]
        assert (last.final, last.advice.verdict) == (True, VERDICT_WINNABLE)
        assert server.process.wait(20) == 0
        with pytest.raises(Unavailable):
            game.move("1a")


def test_an_unexpected_exception_fails_that_call_alone_and_sends_no_traceback():
    (port,) = free_ports(1)
    broken = (
        "from freecell_coach_server import main; from freecell_coach_server.coach import coach;"
        "coach.unsearched_warnings = lambda board: {}['a secret']; main.main()"
    )
    command = [sys.executable, "-c", broken, "--private", "--listen", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        with Client(f"127.0.0.1:{port}") as client:
            with pytest.raises(CoachError) as failure:
                client.evaluate(DEAL)
            assert client.solve(DEAL, any_win=True).verdict == VERDICT_WINNABLE
        log = process.communicate()[1].decode()

    assert (failure.value.code, str(failure.value)) == (
        grpc.StatusCode.INTERNAL, f"internal error in request {failure.value.request_id}",
    )  # fmt: skip
    assert "a secret" in log


def test_tls_tokens_and_rate_limits_guard_both_ports_and_the_log_holds_no_token(tmp_path):
    authority, log = trustme.CA(), tmp_path / "log"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    authority.cert_pem.write_to_path(ca_file := tmp_path / "ca.pem")
    (tmp_path / "tokens").write_text("# frontends\r\nsecret-one\r\nsecret-two\r\n")
    options = [
        *("--tls-cert", tmp_path / "server.pem", "--tls-key", tmp_path / "server.pem"),
        *("--token-file", tmp_path / "tokens", "--rate-limit", "0.001", "--http", "127.0.0.1:0"),
    ]
    context = ssl.create_default_context(cafile=ca_file)

    def over_grpc(token):
        with Client(server.address, token=token, ca_file=ca_file, retries=0) as client:
            return client.solve(DEAL, any_win=True)

    def over_http(token):
        return post(server, "Evaluate", {"position": {"deal": 1}}, {"authorization": f"Bearer {token}"}, context).status

    with PrivateServer(*map(str, options), log_file=log) as server:
        for token in (None, "secret-wrong"):
            with pytest.raises(Unauthenticated):
                over_grpc(token)
        assert over_grpc("secret-one").verdict == VERDICT_WINNABLE
        with pytest.raises(Overloaded, match="calls a second"):
            over_grpc("secret-one")
        assert [over_http(token) for token in ("secret-wrong", "secret-one", "secret-two")] == [401, 429, 200]
        assert urlopen(f"https://{server.http_address}/healthz", context=context).read() == b"SERVING"
        with grpc.secure_channel(server.address, grpc.ssl_channel_credentials(ca_file.read_bytes())) as channel:
            assert health(channel) == health_pb2.HealthCheckResponse.SERVING

    calls = [line for line in map(json.loads, log.read_text().splitlines()) if line["event"] == "call"]
    assert len(calls) == 7
    assert calls[2].items() >= {"method": "Solve", "status": "OK", "verdict": "winnable", "caller": "token-1"}.items()
    assert all(call["request_id"] and call["milliseconds"] >= 0 for call in calls)
    assert "secret" not in log.read_text()


def test_metrics_count_verdicts_cache_hits_and_latency():
    with PrivateServer(*METRICS) as server, Client(server.address) as client:
        for _ in range(3):
            client.solve(DEAL, any_win=True, time=20)

        names = [
            'verdicts_total{verdict="winnable"}',
            'cache_lookups_total{result="hit"}',
            "call_seconds_count",
        ]
        # A call is counted after its answer has gone out.
        eventually(lambda: [metric(server, name) for name in names] == [3, 2, 3], "the calls are counted")


def test_a_live_game_logs_each_turn_with_what_it_went_without_and_ends_well(tmp_path):
    def lines():
        return [line for line in map(json.loads, log.read_text().splitlines()) if line.get("method") == "Coach"]

    with PrivateServer("--max-budget", "0.05", log_file=(log := tmp_path / "log")) as server:
        with Client(server.address) as client, client.coach(position(deal=UNPROVABLE), max_positions=10**10) as game:
            cut = game.hint().stats.cut_short
        eventually(lambda: len(lines()) == 3, "the end of the game is logged")
    start, hint, end = lines()

    assert [start["event"], hint["event"], end["event"], end["status"]] == ["turn", "turn", "call", "OK"]
    assert (cut, hint["cut_short"], hint["went_without"]) == (True, True, ["more time"])
    assert start["request_id"] == hint["request_id"] == end["request_id"]
