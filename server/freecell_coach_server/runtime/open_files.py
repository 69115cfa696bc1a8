"""Shares out the files that the process may have open, so that one port's callers cannot shut the other."""

import sys
from contextlib import suppress
from functools import cache

WANTED, OWN_USE = 65_536, 48


@cache
def connections_for_a_port() -> int:
    """Also raises the limit as far as it may be."""
    if sys.platform == "win32":
        return 500  # what select() can watch
    import resource

    soft, hard = (WANTED if limit < 0 else limit for limit in resource.getrlimit(resource.RLIMIT_NOFILE))
    if soft < min(hard, WANTED):
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(hard, WANTED), resource.getrlimit(resource.RLIMIT_NOFILE)[1])
            )
            soft = min(hard, WANTED)
    return max(4, (min(soft, WANTED) - OWN_USE) // 3)
