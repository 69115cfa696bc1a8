"""Connections as real clients make them, and as networks break them."""

import json
import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection

import pytest
import trustme

from freecell_coach import Client, PrivateServer, Unavailable, position
from freecell_coach.sdk import channels
from freecell_coach_server.runtime import ports
from freecell_coach_server.runtime.settings import Address

from ..support import tool
from .test_http import SERVICE, output, post

JAVA = """
import java.net.URI;
import java.net.http.*;

class Ask {
    public static void main(String[] given) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(given[0])).header("content-type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(given[1])).build();
        System.out.print(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
    }
}
"""
# It lasts for the whole of its budget, since the shortest win of this deal is hard to prove.
LONG_CALL = json.dumps({"position": {"deal": 6, "rules": {"singleCards": True}}, "budget": {"time": "1.5s"}})


@pytest.mark.parametrize("client", ["curl", "java"])
def test_a_long_call_is_answered_though_its_client_offers_h2c(client, tmp_path):
    (tmp_path / "Ask.java").write_text(JAVA)
    with PrivateServer("--http", "127.0.0.1:0", "--request-timeout", "0.7") as server:
        url = f"http://{server.http_address}/{SERVICE}/Solve"
        arguments = {
            "curl": ["-s", "--http2", "--noproxy", "*", "--json", LONG_CALL, url],
            "java": [tmp_path / "Ask.java", url, LONG_CALL],
        }
        assert json.loads(output(tool(client), *arguments[client]))["verdict"] == "VERDICT_WINNABLE"


def test_a_line_from_a_newer_replica_is_only_stale(server):
    newer = [{"card": "AS", "target": {"zone": "ZONE_FROM_THE_FUTURE"}}]

    assert post(server, "GetHints", {"position": {"deal": 1}, "knownLine": newer}).status == 200


def test_a_proxy_on_this_machine_names_the_caller():
    with PrivateServer("--http", "127.0.0.1:0", "--rate-limit", "0.01") as server:
        callers = [{"x-forwarded-for": host} for host in ("192.0.2.1", "2001:db8::1", "2001:db8::2", "192.0.2.1")]

        assert [post(server, "Evaluate", {"position": {"deal": 1}}, each).status for each in callers] == [
            200,
            200,
            200,
            429,
        ]


def test_the_sdk_finds_a_connection_that_has_died_in_silence(server, monkeypatch):
    """The call has all the time in the world, so only a ping can end it."""
    hasty = [(name, 1000 if name.endswith(("time_ms", "timeout_ms")) else value) for name, value in channels._OPTIONS]
    monkeypatch.setattr(channels, "_OPTIONS", hasty)
    dead, host, port = threading.Event(), *server.address.split(":")

    def relay(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if not dead.is_set():
                    target.sendall(data)

    def accept():
        near = listener.accept()[0]
        for ends in ((near, far), (far, near)):
            threading.Thread(target=relay, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection((host, port)) as far:
        threading.Thread(target=accept, daemon=True).start()
        with Client(f"127.0.0.1:{listener.getsockname()[1]}", retries=0, timeout=100) as coach:
            coach.evaluate(position(deal=1))
            dead.set()
            with pytest.raises(Unavailable):
                coach.evaluate(position(deal=1))


def test_a_tls_handshake_that_never_comes_has_the_time_of_a_request(tmp_path):
    trustme.CA().issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem := str(tmp_path / "pem"))
    flags = ("--http", "127.0.0.1:0", "--tls-cert", pem, "--tls-key", pem, "--request-timeout", "0.2")
    with PrivateServer(*flags) as server, socket.create_connection(server.http_address.split(":"), 30) as silent:
        assert silent.recv(1) == b""


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="there is no IPv6")
def test_the_address_for_all_of_ipv6_takes_ipv4_too():
    with ports.listener(Address("::", 0)) as listener:
        assert not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)


def test_a_connection_may_rest_between_requests_but_not_within_one():
    with PrivateServer("--http", "127.0.0.1:0", "--request-timeout", "0.3") as server:
        connection = HTTPConnection(server.http_address, timeout=30)
        for pause in (0.9, 0):
            connection.request("GET", "/healthz")
            assert connection.getresponse().read() == b"SERVING"
            time.sleep(pause)
        connection.sock.sendall(b"GET /hea")

        assert connection.sock.recv(1) == b""
