"""freecell-coach-server: opens the ports, and closes them gracefully on a signal."""

import asyncio
import gc
import json
import os
import signal
import sys
import threading
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

# gRPC's core would write lines of its own among the JSON.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

from prometheus_client import start_http_server

from freecell_coach.languages import CATALOGUES
from freecell_coach.version import VERSION

from .coach.wording.catalogues import language_for
from .runtime import ports
from .runtime.gate import Gate
from .runtime.logs import capture_library_logs
from .runtime.memory import return_large_blocks, within_address_space
from .runtime.settings import Address, Settings, read_settings
from .runtime.sharing import Shared
from .runtime.sink import Sink
from .runtime.supervisor import Member, Supervisor
from .transports.grpc_server import GrpcServer

if TYPE_CHECKING:
    from .transports.http_server import HttpServer

GRACE_SECONDS, SHARING_SECONDS = 5, 0.25
YOUNG_OBJECTS = 20_000  # between collections; nearly all that a call makes is gone by then
# A worker needs the GIL for an instant between slices, and would otherwise wait 5 ms for it.
SWITCH_SECONDS = 0.0005


def _fill_closed_streams() -> None:
    """A socket would otherwise take the number of a closed standard stream, and be sent the log."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(spare)


def _stop_signal(private: bool) -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def ask_to_stop(*_: object) -> None:
        loop.call_soon_threadsafe(stop.set)

    def watch_parent(pipe: int) -> None:
        while os.read(pipe, 1024):
            pass
        ask_to_stop()

    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, ask_to_stop)
    if private:
        # On Windows, a library that is loaded later would wait for ever behind a read of standard input itself.
        pipe = os.dup(0)
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        threading.Thread(target=watch_parent, args=[pipe], daemon=True).start()
    return stop


async def _keep_in_touch(member: Member, gate: Gate, stop: asyncio.Event) -> None:
    """With the supervisor, and with the other processes."""
    loop, line = asyncio.get_running_loop(), member.line

    def answer() -> None:
        try:
            line.recv()
            line.send(list(gate.metrics.registry.collect()))
        except (EOFError, OSError):
            loop.remove_reader(line.fileno())
            stop.set()

    loop.add_reader(line.fileno(), answer)
    with suppress(OSError):
        line.send([])  # which says that it is ready
    if member.replaces is not None:
        gate.log.error("a process ended, and has been replaced", status=member.replaces)
    while True:  # memory is also freed between searches, when nothing else would tell of it
        await asyncio.sleep(SHARING_SECONDS)
        gate.pool.held_elsewhere()


async def serve(
    settings: Settings, private: bool, sink: Sink, shared: Shared, claim: ExitStack, member: Member | None
) -> None:
    stop, announces = _stop_signal(private and not member), not member or member.announces
    gate = Gate(settings, sink, shared)
    grpc_server = GrpcServer(gate)
    servers: list[GrpcServer | HttpServer] = [grpc_server]
    addresses = {"grpc": await grpc_server.open()}
    if settings.http:
        from .transports import http_server  # it takes a tenth of a second, which a private server can do without

        listener, server = ports.listener(settings.http, shared=bool(member)), http_server.HttpServer(gate)
        await server.open(listener)
        servers.append(server)
        addresses["http"] = settings.http._replace(port=listener.getsockname()[1])
    if settings.metrics and member:
        addresses["metrics"] = settings.metrics
    elif settings.metrics:
        exporter, _ = start_http_server(settings.metrics.port, settings.metrics.host, gate.metrics.registry)
        addresses["metrics"] = settings.metrics._replace(port=exporter.server_port)

    claim.close()
    if not private:  # so that no caller waits for its language to be read
        for tag in CATALOGUES:
            language_for(tag)
    gc.freeze()  # so that no collection has to walk through all that was imported
    gc.set_threshold(YOUNG_OBJECTS)
    shown = {name: str(address) for name, address in addresses.items()}
    in_touch = member and asyncio.create_task(_keep_in_touch(member, gate, stop))
    if announces:
        sizes = {"processes": shared.processes, "workers": gate.pool.workers}
        gate.log.info("listening", version=VERSION, tls=bool(settings.tls_cert), **sizes, **shown)
        if not settings.token_file and not all(a.is_loopback for a in (settings.listen, settings.http) if a):
            gate.log.warning("listening beyond loopback with no --token-file: anyone who can connect can use the CPUs")
        if private:
            print(json.dumps(shown), flush=True)

    await stop.wait()
    if shared.own == 0:
        gate.log.info("stopping")
    await asyncio.gather(*(server.drain() for server in servers))
    await asyncio.sleep(settings.drain_delay)
    gate.pool.stopping = True
    await asyncio.gather(*(server.close(GRACE_SECONDS) for server in servers))
    if in_touch:
        in_touch.cancel()


def _run(settings: Settings, private: bool, shared: Shared, claim: ExitStack, member: Member | None = None) -> None:
    sink = Sink()
    sink.start()
    capture_library_logs(sink, settings.log_level)
    return_large_blocks()
    sys.setswitchinterval(SWITCH_SECONDS)
    with closing(sink):
        if sys.platform == "win32":
            asyncio.run(serve(settings, private, sink, shared, claim, member))
        else:
            import uvloop

            uvloop.run(serve(settings, private, sink, shared, claim, member))


def _supervise(settings: Settings, private: bool, claim: ExitStack) -> int:
    shared = Shared(settings.processes)
    supervisor = Supervisor(shared, settings.metrics, private=private)
    with ExitStack() as held:

        def settled(address: Address) -> Address:
            return address._replace(port=held.enter_context(ports.reserved(address)).getsockname()[1])

        metrics = settings.metrics
        if metrics and supervisor.exporter:
            metrics = metrics._replace(port=supervisor.exporter.server_port)
        http = settings.http and settled(settings.http)
        settings = replace(settings, listen=settled(settings.listen), http=http, metrics=metrics)
        for tag in CATALOGUES:  # once, for all of them
            language_for(tag)
        gc.freeze()
        return supervisor.run(partial(_run, settings, private, shared, claim), claim.close)


def main() -> None:
    _fill_closed_streams()
    settings, private = read_settings(sys.argv[1:])
    settings = within_address_space(settings)
    claim = ports.claimed([address for address in (settings.listen, settings.http, settings.metrics) if address])
    if settings.processes > 1:
        sys.exit(_supervise(settings, private, claim))
    _run(settings, private, Shared(), claim)


if __name__ == "__main__":
    main()
