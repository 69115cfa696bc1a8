"""Two servers behind nginx, configured by deploy/nginx.conf."""

import base64
import json
import re
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from freecell_coach import Client, PrivateServer, position
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, Game
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from ..pictures.drawn import saved, scene_of
from ..support import ROOT, as_board, as_position, eventually, free_ports, metric, replay, tool
from .test_http import post

SMALL = {"max_positions": 15_000}  # so small that a replica without the known line would often stray


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def cluster(tmp_path):
    nginx = tool("nginx")
    with ExitStack() as stack:
        options = ("--http", "127.0.0.1:0", "--metrics", "127.0.0.1:0")
        one, two = (stack.enter_context(PrivateServer(*options)) for _ in range(2))
        grpc_port, http_port = free_ports(2)
        addresses = {
            "50051": f"127.0.0.1:{grpc_port}", "50061": one.address, "50062": two.address,
            "8080": f"127.0.0.1:{http_port}", "8081": one.http_address, "8082": two.http_address,
        }  # fmt: skip
        text = (ROOT / "deploy/nginx.conf").read_text()
        (tmp_path / "deploy").mkdir()
        ours = re.sub(r"127\.0\.0\.1:(\d+)", lambda match: addresses[match[1]], text)
        (tmp_path / "deploy/nginx.conf").write_text(ours)
        (arguments,) = re.findall(r"^# +nginx (.*)", text, re.MULTILINE)
        command = ["bash", "-c", f"exec {nginx} {arguments} -g 'daemon off;'"]
        stack.callback(stack.enter_context(subprocess.Popen(command, cwd=tmp_path)).terminate)
        eventually(lambda: listens(grpc_port), "nginx listens")
        client = stack.enter_context(Client(addresses["50051"]))
        yield SimpleNamespace(client=client, servers=[one, two], http_address=addresses["8080"])


def test_a_hinted_game_is_won_though_a_replica_is_killed(cluster):
    board, seen = deal(617, FREECELL), set()
    while not board.won:
        assert board.key() not in seen
        seen.add(board.key())
        if len(seen) == 20:
            assert all(metric(server, "calls_total") for server in cluster.servers)
            cluster.servers[0].process.kill()
        *_, last = cluster.client.stream_hints(as_position(board), **SMALL)
        assert last.advice.hints[0].line
        board = replay(board, [last.advice.hints[0].move])

    assert [post(cluster, "Evaluate", {"position": {"deal": 1}}).status for _ in range(3)] == [200] * 3


def test_a_live_game_is_won_though_its_replica_is_killed(cluster):
    seen = set()
    with cluster.client.coach(Game(start=position(deal=618), autoplay=AUTOPLAY_MICROSOFT), **SMALL) as game:
        while not game.feedback.won:
            key = as_board(game.feedback.board).key()
            assert key not in seen
            seen.add(key)
            move = game.hint().advice.hints[0].move
            if len(seen) == 10:
                (host,) = (server for server in cluster.servers if metric(server, "open_streams"))
                host.process.kill()
            assert game.move(move).moves_played == len(seen)
    assert host.process.wait() != 0


def test_one_client_can_keep_more_games_open_than_nginx_allows_by_default(cluster):
    games = [cluster.client.coach(position(deal=1), max_positions=1, timeout=10) for _ in range(140)]

    assert sum(metric(server, "open_streams") for server in cluster.servers) == len(games)


def test_a_rolling_restart_drops_no_call(cluster):
    done = threading.Event()

    def keep_asking():
        statuses = []
        while not done.is_set():
            statuses.append(post(cluster, "GetHints", {"position": {"deal": 1}, "budget": {"time": "0.02s"}}).status)
        return statuses

    with ThreadPoolExecutor() as threads, ExitStack() as stack:
        stack.callback(done.set)
        callers = [threads.submit(keep_asking) for _ in range(3)]
        for server in cluster.servers:
            server.process.terminate()
            server.process.wait()
            again = stack.enter_context(PrivateServer("--http", server.http_address, "--metrics", "127.0.0.1:0"))
        eventually(lambda: metric(again, "calls_total"), "the second is back")
        done.set()

        assert {status for caller in callers for status in caller.result()} == {200}


def test_a_phones_whole_screenshot_gets_through(cluster):
    picture = saved(scene_of(deal(1, FREECELL)).picture.resize((1700, 1500)), compress_level=0)

    assert json.load(post(cluster, "ReadPicture", {"picture": base64.b64encode(picture).decode()}))["deal"] == "1"
    assert cluster.client.read_picture(picture).deal == 1
