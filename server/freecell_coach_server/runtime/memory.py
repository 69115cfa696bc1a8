"""Keeps the process's memory within its caps."""

import ctypes
import platform
import sys
from dataclasses import replace

from .limits import MIB
from .settings import Settings

LARGE_BLOCK = 4 * MIB  # more than a first win or a usual beam needs, so those reuse their memory
OWN_SPACE, LEAST_FOR_SEARCHES = 448, 64  # MiB of addresses: for code, stacks and caches, and beyond those
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def _tune_malloc(parameter: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(parameter, value)


def return_large_blocks() -> None:
    """Left alone, glibc learns to keep freed blocks of up to 32 MiB for each thread, beyond the memory caps."""
    _tune_malloc(_TRIM_THRESHOLD, 2 * LARGE_BLOCK)
    _tune_malloc(_MMAP_THRESHOLD, LARGE_BLOCK)


def within_address_space(settings: Settings) -> Settings:
    """Under `ulimit -v`, the searches get only what is left over, since gRPC aborts when an allocation fails."""
    if sys.platform == "win32":
        return settings
    import resource

    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    if limit == resource.RLIM_INFINITY:
        return settings
    if (spare := limit // MIB - OWN_SPACE) < LEAST_FOR_SEARCHES:
        sys.exit(
            f"freecell-coach-server: the address space is capped at {limit // MIB} MiB (ulimit -v), "
            f"and at least {OWN_SPACE + LEAST_FOR_SEARCHES} MiB are needed"
        )
    _tune_malloc(_ARENA_MAX, 1)  # each further arena would reserve 64 MiB
    return replace(settings, total_memory=min(settings.total_memory, spare))
