"""The host in a page's Web Worker, or in a thread of Node.js. JavaScript carries its messages, and calls `work`."""

from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Generator
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from google.rpc import code_pb2 as codes

from ..api.calls import Call
from ..api.errors import Refusal, unable
from ..api.methods import Method, methods
from ..api.receiving import from_binary, from_json
from ..game.phrases import say
from ..scheduling.scheduler import Scheduler
from ..solver.solver import SolverFactory

# A phone ends a page that takes a few hundred MiB, and WebAssembly never gives memory back.
SEARCH_MEMORY, TOTAL_MEMORY, CACHE_POSITIONS = 64 * 2**20, 96 * 2**20, 20_000
LONGEST_BUDGET = 30  # seconds, as on a server

Event = dict[str, Any]


class _Task(NamedTuple):
    number: int
    call: Call
    turns: Generator[Event | None, None, None]


class Worker:
    """The caller numbers its calls. Each request gets events with a `reply`, and then an `end` or an `error`."""

    def __init__(self) -> None:
        served = methods(Scheduler(SEARCH_MEMORY, TOTAL_MEMORY), SolverFactory(CACHE_POSITIONS), LONGEST_BUDGET)
        self._methods = served | {"ReadPicture": served["ReadPicture"]._replace(serve=_refuse_picture)}
        self._open: dict[int, tuple[Method, Call]] = {}
        self._tasks: deque[_Task] = deque()

    def ask(self, number: int, name: str, request: memoryview | str, seconds: float) -> None:
        """A request may be JSON, but a reply is binary. A two-way stream's requests come in turn, under one number."""
        if number not in self._open:
            method = self._methods[name]
            call = Call(name, "", monotonic() + seconds if seconds else None)
            self._open[number] = method.opened() if method.takes_stream else method, call
        method, call = self._open[number]
        call.next_turn()
        self._tasks.append(
            _Task(number, call, _turns(method, request if isinstance(request, str) else bytes(request), call))
        )

    def close(self, number: int) -> None:
        """Every call is closed, whether it has ended or is cancelled."""
        self._open.pop(number, None)
        for task in [task for task in self._tasks if task.number == number]:
            self._tasks.remove(task)
            task.turns.close()

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def work(self) -> Event | None:
        """Gives the next call a turn, of a few milliseconds."""
        task = self._tasks[0]
        self._tasks.rotate(-1)
        event = next(task.turns)
        if event and "reply" not in event:
            self._tasks.pop()
        return event and event | {"number": task.number}


async def _refuse_picture(_request: object, call: Call) -> None:
    raise unable(say("pictures-need-server"), call.language, for_now=False)


def _turns(method: Method, request: bytes | str, call: Call) -> Generator[Event | None, None, None]:
    if isinstance(request, str):
        read = partial(from_json, method.request, request.encode(errors="surrogatepass"), call)
    else:
        read = partial(from_binary, method.request, request, call)
    replies = method.replies(read, call) if method.gives_stream else _alone(method.reply(read, call))
    try:
        while (reply := (yield from anext(replies, None).__await__())) is not None:
            yield {"reply": reply.SerializeToString()}
        last: Event = {"end": True}
    except Refusal as refusal:
        last = _failure(refusal)
    except OSError:
        last = _failure(Refusal(codes.UNAVAILABLE, "a part of the coach could not be downloaded"))
    except Exception as error:  # it belongs to that one call
        last = _failure(Refusal(codes.INTERNAL, f"the coach failed: {error!r}"))
    yield last


async def _alone(reply: Awaitable[Any]) -> AsyncGenerator[Any]:
    yield await reply


def _failure(refusal: Refusal) -> Event:
    details = [{"type": each.DESCRIPTOR.full_name, "value": each.SerializeToString()} for each in refusal.details]
    return {"error": {"code": refusal.code, "message": refusal.message, "details": details}}
