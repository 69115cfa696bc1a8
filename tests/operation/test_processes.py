"""One server in several processes."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

import grpc
import pytest

from freecell_coach import Client, Overloaded, position

from ..support import eventually, free_ports

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares a port")
COMMAND = [sys.executable, "-m", "freecell_coach_server.main", "--processes", "3"]
ANYWHERE = ["--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--metrics", "127.0.0.1:0"]


@contextmanager
def running(*flags):
    with subprocess.Popen([*COMMAND, *ANYWHERE, *flags], stderr=subprocess.PIPE) as process:
        try:
            yield SimpleNamespace(process=process, **json.loads(process.stderr.readline()))
        finally:
            process.kill()


def children(server):
    return set(map(int, Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()))


def is_gone(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


def evaluations(server):
    lines = urlopen(f"http://{server.metrics}/metrics").read().decode().splitlines()
    return [float(line.split()[1]) for line in lines if line.startswith('freecell_coach_calls_total{method="Evaluate"')]


def ask_on_new_connections(server, count):
    for _ in range(count):
        with Client(server.grpc, retries=0) as coach:
            coach.evaluate(position(deal=1))


def test_a_process_that_dies_is_replaced_and_the_metrics_and_the_log_stay_one():
    with running() as server:
        ask_on_new_connections(server, 12)
        assert evaluations(server) == [12]
        first, *others = children(server)
        os.kill(first, signal.SIGKILL)
        eventually(lambda: len(children(server) - {first}) == 3, "a new process")
        ask_on_new_connections(server, 12)
        assert evaluations(server) == [24]
        assert set(others) < (all_of_them := children(server))
        assert urlopen(f"http://{server.http}/healthz").status == 200
        log = []
        while "a process ended, and has been replaced" not in log:
            log.append(json.loads(server.process.stderr.readline())["event"])
        server.process.terminate()
        log += [json.loads(line)["event"] for line in server.process.stderr]

        assert (server.process.wait(), all(map(is_gone, all_of_them))) == (0, True)
        assert (log.count("listening"), log.count("stopping")) == (0, 1)


def test_the_limits_are_those_of_the_whole_server_and_no_process_outlives_it():
    with running("--rate-limit", "0.001") as server:
        ask_on_new_connections(server, 1)
        for _ in range(8):
            with pytest.raises(Overloaded, match="calls a second"):
                ask_on_new_connections(server, 1)
    with running("--max-streams", "4") as server, ExitStack() as games:

        def open_game():
            games.enter_context(games.enter_context(Client(server.grpc, retries=0)).coach(position(deal=1)))

        for _ in range(3):
            open_game()
        for _ in range(6):
            with pytest.raises(Overloaded, match="3 games open"):
                open_game()
        second = subprocess.run([*COMMAND, "--listen", server.grpc], capture_output=True, text=True, check=False)
        assert "Address already in use" in second.stderr
        left = children(server)

    eventually(lambda: all(map(is_gone, left)), "the processes to end")


@pytest.mark.parametrize("counts", [("2", "2"), ("1", "2")])
def test_of_two_servers_that_start_together_on_a_port_one_stops_with_one_line(counts):
    (port,) = free_ports(1)
    with ExitStack() as stack:
        commands = ([*COMMAND[:-1], count, "--listen", f"127.0.0.1:{port}"] for count in counts)
        both = [stack.enter_context(subprocess.Popen(each, stderr=subprocess.PIPE, text=True)) for each in commands]
        for each in both:
            stack.callback(each.terminate)
        eventually(lambda: any(each.poll() for each in both), "one to stop")
        stopped, serving = sorted(both, key=lambda each: each.poll() is None)

        assert ["Address already in use" in line for line in stopped.stderr] == [True]
        assert json.loads(serving.stderr.readline())["event"] == "listening"


def test_by_default_there_is_one_process_and_no_other_program_can_join_its_port():
    with subprocess.Popen([*COMMAND[:-2], *ANYWHERE], stderr=subprocess.PIPE) as process:
        told = json.loads(process.stderr.readline())
        try:
            with pytest.raises(RuntimeError, match="bind"):
                grpc.server(ThreadPoolExecutor(1)).add_insecure_port(told["grpc"])
        finally:
            process.kill()

    assert told["processes"] == 1
