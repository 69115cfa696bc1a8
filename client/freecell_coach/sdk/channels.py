"""How a channel is set up: its options, and whom it trusts."""

import os
import ssl
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import grpc

# Retries are the SDK's own, so the channel must be ready to reconnect whenever one is made.
_OPTIONS = [
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    # A connection that has died in silence is found within half a minute. The server allows a ping in ten seconds.
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.use_local_subchannel_pool", 1),  # a connection for each client, which a server can spread over its processes
    ("grpc.max_receive_message_length", 32 * 2**20),
]


def options(address: str) -> list[tuple[str, int]]:
    """A proxy named in the environment could not reach this machine's loopback."""
    return [*_OPTIONS, ("grpc.enable_http_proxy", not _is_loopback(address.rpartition(":")[0].strip("[]")))]


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def credentials(ca_file: Path | str | None) -> grpc.ChannelCredentials:
    return grpc.ssl_channel_credentials(Path(ca_file).read_bytes() if ca_file else _system_roots())


def _system_roots() -> bytes | None:
    """What OpenSSL would trust, which heeds SSL_CERT_FILE and SSL_CERT_DIR. None leaves it to gRPC's own list."""
    if os.environ.get("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH"):
        return None
    paths, roots = ssl.get_default_verify_paths(), []
    for path in [*filter(None, [paths.cafile]), *(Path(paths.capath).glob("*.[0-9]") if paths.capath else ())]:
        with suppress(OSError):
            roots.append(Path(path).read_bytes())
    return b"\n".join(roots) or None
