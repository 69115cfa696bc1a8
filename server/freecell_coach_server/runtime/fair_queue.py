"""A queue in which callers take turns, however much each of them has waiting."""

from collections import deque
from typing import Generic, TypeVar

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    def __init__(self) -> None:
        self._waiting: dict[str, deque[Item]] = {}  # in the order of their turns

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def push(self, caller: str, item: Item, *, first: bool = False) -> None:
        """`first` puts it ahead of the caller's own items, and of nobody else's."""
        items = self._waiting.setdefault(caller, deque())
        items.insert(0 if first else len(items), item)

    def pop(self) -> Item:
        caller = next(iter(self._waiting))
        items = self._waiting.pop(caller)
        item = items.popleft()
        if items:
            self._waiting[caller] = items
        return item
