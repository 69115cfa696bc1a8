"""A queue in which callers take turns, however much each of them has waiting."""

from bisect import insort
from operator import itemgetter
from typing import Generic, TypeVar

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    def __init__(self) -> None:
        self._waiting: dict[str, list[tuple[float, Item]]] = {}  # in the order of their turns

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def push(self, caller: str, item: Item, since: float) -> None:
        """`since` gives its place among the caller's own items, and among nobody else's."""
        insort(self._waiting.setdefault(caller, []), (since, item), key=itemgetter(0))

    def pop(self) -> Item:
        caller = next(iter(self._waiting))
        items = self._waiting.pop(caller)
        _, item = items.pop(0)
        if items:
            self._waiting[caller] = items
        return item

    def ahead_of(self, caller: str) -> int:
        """The items that would go before one that the caller pushed now."""
        rounds = len(self._waiting.get(caller, ())) + 1
        return sum(min(len(items), rounds) for items in self._waiting.values())
