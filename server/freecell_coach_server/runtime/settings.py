"""The server's settings. Each is a flag, or an environment variable named after it."""

import argparse
import math
import os
import re
import socket
import ssl
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple

from freecell_coach.version import VERSION

from .limits import usable_cpus, usable_memory

PREFIX = "FREECELL_COACH_"
AUTO = 0  # processes
PROCESS_MEMORY = 200  # MiB of its own, once it has read a picture
LEAST_MEMORY = 16  # MiB, for all searches
PYTHON_SHARE = 0.7  # of a busy server's work. A process can do that much on only one core.


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET6 if ":" in self.host else socket.AF_INET

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and int(port) < 2**16):
        raise ValueError("expected HOST:PORT")
    return Address(host.strip("[]"), int(port))


def _number(kind: type[int] | type[float], least: float, most: int = 2**31 - 1) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not least <= value <= most:
            raise ValueError(f"expected {'a whole' if kind is int else 'a'} number from {least:g} to {most}")
        return value

    return read


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.strip().rstrip("/") for origin in text.split(",") if origin.strip())
    if not all(re.fullmatch(r"https?://[^/\s]+|\*", origin) for origin in origins):
        raise ValueError("expected origins such as https://example.com, with commas between")
    return origins


def _file(text: str) -> Path:
    if not Path(text).is_file() or not os.access(text, os.R_OK):
        raise ValueError("no such readable file")
    return Path(text)


def _tokens(text: str) -> tuple[str, ...]:
    lines = (line.strip() for line in _file(text).read_text(encoding="utf-8-sig", errors="replace").splitlines())
    tokens = tuple(line for line in lines if line and not line.startswith("#"))
    if not tokens or not all(re.fullmatch(r"[!-~]+", token) for token in tokens):
        raise ValueError("expected one token on each line, in ASCII and without spaces")
    return tokens


def _level(text: str) -> str:
    if text.lower() not in ("info", "warning", "error"):
        raise ValueError("expected info, warning or error")
    return text.lower()


def _processes(text: str) -> int:
    try:
        return AUTO if text.lower() == "auto" else int(_number(int, 0, 256)(text))
    except ValueError:
        raise ValueError("expected auto, or a whole number up to 256") from None


def _setting(default: Any, read: Callable[[str], Any], value: str, text: str) -> Any:
    return field(default=default, metadata={"read": read, "value": value, "help": text})


_COUNT, _SECONDS = _number(int, 1), _number(float, 0.001)


# ruff: noqa: RUF009  (_setting returns a dataclass field)
@dataclass(frozen=True)
class Settings:
    listen: Address = _setting(Address("127.0.0.1", 50051), _address, "HOST:PORT", "gRPC; port 0 picks a free one")
    http: Address | None = _setting(None, _address, "HOST:PORT", "Connect, gRPC-Web and the web page")
    allow_origins: tuple[str, ...] = _setting((), _origins, "URL,...", "other sites whose pages may call --http")
    metrics: Address | None = _setting(None, _address, "HOST:PORT", "Prometheus metrics, without TLS or tokens")
    tls_cert: Path | None = _setting(None, _file, "FILE", "a PEM certificate chain, for gRPC and HTTP")
    tls_key: Path | None = _setting(None, _file, "FILE", "its PEM key")
    token_file: tuple[str, ...] = _setting((), _tokens, "FILE", "bearer tokens, one a line; callers need one")
    library: Path | None = _setting(None, Path, "FOLDER", "one player's games, for the page; by default none are kept")
    library_keys: tuple[str, ...] = _setting((), _tokens, "FILE", "its token, and then tickets that work once")
    rate_limit: float = _setting(0, _number(float, 0), "N", "calls a second for each caller; 0 is no limit")
    processes: int = _setting(1, _processes, "N", "on Linux; auto goes by the usable CPUs and memory")
    workers: int = _setting(0, _number(int, 0, 1024), "N", "search threads; 0 is one for each usable CPU")
    max_calls: int = _setting(128, _COUNT, "N", "calls under way, three quarters for one caller; more are refused")
    max_budget: float = _setting(30, _SECONDS, "SECONDS", "longer budgets are cut to this")
    max_message: int = _setting(2048, _number(int, 16, 2**21 - 1), "KIB", "the largest request")
    max_streams: int = _setting(1000, _COUNT, "N", "open Coach streams")
    idle_timeout: float = _setting(900, _SECONDS, "SECONDS", "a Coach stream with no request is closed")
    request_timeout: float = _setting(
        10, _number(float, 0.001, 3600), "SECONDS", "a connection that is slower to ask is closed"
    )
    stall_timeout: float = _setting(30, _SECONDS, "SECONDS", "a caller that stops reading is dropped")
    search_memory: int = _setting(224, _number(int, 4), "MIB", "for one search; past it the answer is unknown")
    total_memory: int = _setting(1024, _number(int, LEAST_MEMORY), "MIB", "for all searches and pictures together")
    cache_positions: int = _setting(150_000, _number(int, 1000), "N", "positions whose verdicts are remembered")
    drain_delay: float = _setting(0, _number(float, 0), "SECONDS", "how long to go on serving after SIGTERM")
    log_level: str = _setting("info", _level, "LEVEL", "info, warning or error")


def read_settings(arguments: Sequence[str]) -> tuple[Settings, bool]:
    """The settings, and whether the server is a private one. Exits with one line that names a bad setting."""
    parser = argparse.ArgumentParser(
        prog="freecell-coach-server",
        usage="%(prog)s [options]",
        description="Serves FreeCell hints, coaching and game analysis.",
        epilog=f"Each option can also be set in the environment: --max-calls is {PREFIX}MAX_CALLS.",
    )
    for each in fields(Settings):
        default = f" (default: {each.default})" if each.default else ""
        flag = f"--{each.name.replace('_', '-')}"
        parser.add_argument(flag, metavar=each.metadata["value"], help=each.metadata["help"] + default)
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    parser.add_argument(
        "--private",
        action="store_true",
        help="for a parent program: ignore the environment, print the addresses, and stop when stdin closes",
    )
    given = parser.parse_args(arguments)
    values: dict[str, Any] = {}
    for each in fields(Settings):
        name, text = f"--{each.name.replace('_', '-')}", getattr(given, each.name)
        if text is None and not given.private:
            name = PREFIX + each.name.upper()
            text = os.environ.get(name) or None
        try:
            values[each.name] = each.default if text is None else each.metadata["read"](text)
        except ValueError as error:
            parser.exit(2, f"{parser.prog}: {name} {text!r}: {error}\n")
    settings = Settings(**values)
    if bool(settings.library) != bool(settings.library_keys):
        parser.exit(2, f"{parser.prog}: --library and --library-keys go together\n")
    if fault := _tls_fault(settings):
        parser.exit(2, f"{parser.prog}: {fault}\n")
    # Only Linux spreads a port's connections over processes, and a library's tickets must each work once.
    can_spread = sys.platform == "linux" and not settings.library
    if settings.processes > 1 and not can_spread:
        parser.exit(2, f"{parser.prog}: --processes above 1 needs Linux, and does not go with --library\n")
    return sized(settings if can_spread else replace(settings, processes=1)), given.private


def sized(settings: Settings, root: Path = Path("/")) -> Settings:
    """So that the processes, and all that they may hold, fit in the memory that there is."""
    memory, processes = usable_memory(root), settings.processes
    if processes == AUTO:
        wanted = math.ceil(PYTHON_SHARE * (settings.workers or usable_cpus(root)))
        processes = max(1, int(min(wanted, (memory - settings.total_memory) / PROCESS_MEMORY)))
    spare = max(LEAST_MEMORY, memory - processes * PROCESS_MEMORY)
    return replace(settings, processes=processes, total_memory=int(min(settings.total_memory, spare)))


def _tls_fault(settings: Settings) -> str | None:
    if not settings.tls_cert or not settings.tls_key:
        return "--tls-cert and --tls-key go together" if settings.tls_cert or settings.tls_key else None
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except OSError:
        return "--tls-cert and --tls-key must be a PEM certificate and its unencrypted key"
    return None
