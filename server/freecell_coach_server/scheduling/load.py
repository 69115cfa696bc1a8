"""How busy the server is, as one call finds it."""

from enum import IntEnum


class Load(IntEnum):
    """Within a call it never falls, so a strategy that has given up its thorough phases does not return to them."""

    CALM = 0
    BUSY = 1  # the call has spent much of its budget waiting for other calls
    SWAMPED = 2  # so many calls wait for the event loop that every step that can be left out should be
    FLOODED = 3  # swamped, and with waits so long that even a glance is better spent on the next call
    STOPPING = 4  # the server is shutting down: answer with what is known
