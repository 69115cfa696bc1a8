"""The CPUs and the memory that the process may use, on this machine and in its container."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

MIB = 2**20


def usable_cpus(root: Path = Path("/")) -> int:
    counts = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        counts += (math.ceil(quota / period) for quota, period in _limits(root, "cpu", names) if quota > 0)
    return min(counts)


def usable_memory(root: Path = Path("/")) -> float:
    """In MiB. Infinite where the system does not say."""
    sizes = [math.inf]
    with suppress(AttributeError, ValueError):
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for name in ("memory.max", "memory.limit_in_bytes"):
        sizes += (size for (size,) in _limits(root, "memory", [name]))
    return min(sizes) / MIB


def _limits(root: Path, controller: str, names: list[str]) -> Iterator[list[int]]:
    """The numbers in those files, for the process's control group and each one above it, in either version."""
    try:
        memberships = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for _, controllers, path in (line.split(":", 2) for line in memberships):
        if not controllers or controller in controllers.split(","):
            mount, own = root / "sys/fs/cgroup" / (controllers and controller), PurePosixPath(path.lstrip("/"))
            for group in (own, *own.parents):
                with suppress(OSError, ValueError):  # no such file, or "max"
                    yield [int(word) for name in names for word in (mount / group / name).read_text().split()]
