"""The FreeCell Coach server. `LocalClient` runs it inside the caller's process."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .local import LocalClient

__all__ = ["LocalClient"]


def __getattr__(name: str) -> object:
    """On demand, so that a server does not import the SDK."""
    if name != "LocalClient":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .local import LocalClient

    return LocalClient
