"""A failing log, idle connections, and an environment that gets in the way."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

import pytest
import trustme

from freecell_coach import Client, PrivateServer, position

from ..support import eventually, free_ports, metric
from .test_http import SERVICE

SERVER, COMMAND = (Path(sys.executable).with_name(name) for name in ("freecell-coach-server", "freecell-coach"))
DEAL = position(deal=1)
HALF_SENT = (
    f"POST /{SERVICE}/Evaluate HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{{"
)


@contextmanager
def started(*options, stderr=subprocess.PIPE, files=1024):
    ports = (word for name in ("listen", "http", "metrics") for word in (f"--{name}", "127.0.0.1:0"))
    command = ["sh", "-c", f'ulimit -n {files}; exec "$@"', "sh", SERVER, "--private", *ports, *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr) as process:
        try:
            at = json.loads(process.stdout.readline())
            yield SimpleNamespace(process=process, address=at["grpc"], http=at["http"], metrics_address=at["metrics"])
        finally:
            process.kill()


def connected(address, text=""):
    host, _, port = address.rpartition(":")
    connection = socket.create_connection((host, int(port)), timeout=30)
    connection.sendall(text.encode())
    return connection


@pytest.mark.parametrize("failure", ["full disk", "closed pipe"])
def test_a_log_that_cannot_be_written_fails_no_call_and_is_counted(failure):
    with (
        Path("/dev/full").open("wb") as full,
        started(stderr=full if failure == "full disk" else subprocess.PIPE) as server,
    ):
        if server.process.stderr:
            server.process.stderr.close()
        with Client(server.address, retries=0) as client:
            assert all(client.evaluate(DEAL).legal_moves for _ in range(3))
        eventually(lambda: metric(server, "dropped_log_lines") >= 3, "the lines are counted")


def test_a_log_that_nobody_reads_holds_up_neither_calls_nor_the_exit():
    with started() as server, Client(server.address, retries=0) as client:
        for _ in range(600):  # a pipe holds some three hundred lines
            client.solve(DEAL, any_win=True)
        server.process.terminate()

        assert server.process.wait(20) == 0


@pytest.mark.parametrize("sent", ["", "POST /x HT", HALF_SENT], ids=["silent", "half a head", "half a body"])
def test_a_connection_that_does_not_ask_in_time_is_closed(sent):
    with started("--request-timeout", "0.3") as server, connected(server.http, sent) as connection:
        assert connection.recv(99) == b""


def test_a_slow_answer_is_not_taken_for_a_slow_request():
    body = '{"position": {"deal": 1}, "budget": {"time": "1s"}}'
    request = HALF_SENT.replace("Evaluate", "Solve").replace(": 9", f": {len(body)}")[:-1] + body
    with started("--request-timeout", "0.3") as server, connected(server.http, request) as connection:
        assert connection.recv(99).startswith(b"HTTP/1.1 200")


def test_idle_connections_shut_neither_port_under_a_low_file_limit():
    with started("--request-timeout", "3600", files=128) as server, ExitStack() as stack:
        for _ in range(200):
            stack.enter_context(connected(server.http))
        with Client(server.address) as client:
            assert client.evaluate(DEAL).legal_moves

        assert urlopen(f"http://{server.http}/healthz").read() == b"SERVING"


def test_the_log_is_json_throughout_with_a_bad_handshake_and_a_half_sent_body_at_the_end(tmp_path):
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "server.pem")
    for options in ((), ("--tls-cert", pem, "--tls-key", pem)):
        with (
            started(*options) as server,
            connected(server.http, HALF_SENT),
            connected(server.address, HALF_SENT) as wrong,
        ):
            wrong.recv(99)
            server.process.terminate()
            lines = [json.loads(line) for line in server.process.stderr]

        assert {line["level"] for line in lines} == {"info"}


def run(*arguments, shell="", **environment):
    command = ["sh", "-c", f'exec "$@" {shell}', "sh", COMMAND, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)


def test_a_proxy_in_the_environment_is_not_used_for_a_private_server():
    with socket.create_server(("127.0.0.1", 0)) as mute:
        proxy = f"http://127.0.0.1:{mute.getsockname()[1]}"

        assert "Won in" in run("solve", "--any", "--deal", "1", http_proxy=proxy, no_proxy="", grpc_proxy=proxy).stdout


def test_tls_trusts_what_the_system_does(tmp_path):
    authority, pem = trustme.CA(), str(tmp_path / "server.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(roots := str(tmp_path / "ca.pem"))
    with PrivateServer("--tls-cert", pem, "--tls-key", pem) as server:
        arguments = ("solve", "--any", "--deal", "1", "--tls", "--server", server.address)

        assert "Won in" in run(*arguments, SSL_CERT_FILE=roots, GRPC_DEFAULT_SSL_ROOTS_FILE_PATH="").stdout
        assert "cannot reach" in run(*arguments).stderr


@pytest.mark.parametrize(
    ("arguments", "shell", "cause"),
    [
        (["hint"], "<&-", "standard input is closed"),
        (["play", "--deal", "1"], "<&-", "standard input is closed"),
        (["hint", "--deal", "1"], ">&-", "standard output is closed"),
        (["hint", "two\nlines"], "", r"cannot read two\nlines"),
    ],
)
def test_a_command_fails_with_one_line(arguments, shell, cause):
    result = run(*arguments, shell=shell)

    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


def capped(mebibytes, address):
    command = f"ulimit -v {mebibytes * 1024}; exec {sys.executable} -m freecell_coach_server.main --listen {address}"
    return subprocess.Popen(["bash", "-c", command], stderr=subprocess.PIPE, text=True)


def test_a_cap_on_the_address_space_is_lived_within_or_named():
    address = f"127.0.0.1:{free_ports(1)[0]}"
    with capped(400, address) as server:
        assert "address space is capped at 400 MiB" in server.stderr.read()
    with capped(600, address) as server, Client(address) as coach:
        try:
            assert "listening" in server.stderr.readline()
            assert coach.solve(position(deal=1), any_win=True).line
        finally:
            server.terminate()
