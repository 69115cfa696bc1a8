"""Gives each port one owner."""

import errno
import os
import socket
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NoReturn

from .settings import Address

WAIT_SECONDS, PAUSE_SECONDS = 20, 0.02  # for another server to finish starting
# Windows has numbers of its own for a socket's errors, which `strerror` does not know.
_CAUSES = {
    10013: "Permission denied",
    10048: "Address already in use",
    10049: "Cannot assign requested address",
    11001: "the host is unknown",
}


def refuse(address: Address, number: int = errno.EADDRINUSE) -> NoReturn:
    cause = _CAUSES.get(number) or (os.strerror(number) if number > 0 else "the host is unknown")
    advice = ". Stop the program that has that port, or choose another." * (cause == _CAUSES[10048])
    sys.exit(f"freecell-coach-server: cannot listen on {address}: {cause}{advice}")


def listener(address: Address, *, shared: bool = False) -> socket.socket:
    both = address.host == "::" and socket.has_dualstack_ipv6()  # as gRPC takes it
    try:
        return socket.create_server(address, family=address.family, reuse_port=shared, dualstack_ipv6=both)
    except OSError as error:
        refuse(address, error.errno or 0)


def claimed(addresses: Sequence[Address]) -> ExitStack:
    """Finds the ports free, or exits. Close the claim once they are listened on.

    Processes that share a port would also share it with another server's, which found it free at the same moment. So
    until then, that one waits.
    """
    with ExitStack() as claim:
        for address in sorted({each.port: each for each in addresses}.values(), key=lambda each: each.port):
            if address.port and sys.platform == "linux":
                _wait_for_turn(claim.enter_context(socket.socket(socket.AF_UNIX)), address)
        # gRPC's own error does not give the cause, and no port should open if one cannot.
        for probe in list(map(listener, addresses)):
            probe.close()
        return claim.pop_all()


def _wait_for_turn(lock: socket.socket, address: Address) -> None:
    """A name that begins with NUL is in no file. Like a port, it belongs to the network, and goes with its process."""
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            return lock.bind(f"\0freecell-coach-server {address.port}")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                refuse(address, error.errno or 0)
            time.sleep(PAUSE_SECONDS)
    refuse(address)


def reserved(address: Address) -> socket.socket:
    """Holds a port for the processes to share, and settles which where it is 0. It takes no connections itself."""
    holder = socket.socket(address.family)
    for option in (socket.SO_REUSEADDR, socket.SO_REUSEPORT):
        holder.setsockopt(socket.SOL_SOCKET, option, 1)
    holder.bind(address)
    return holder
