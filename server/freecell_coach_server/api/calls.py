"""One call, as every part of the API sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from freecell_coach.languages import DEFAULT

from ..coach.wording.catalogues import Language, language_for
from ..game.phrases import Words
from ..scheduling.scheduler import Busy
from ..scheduling.spending import Spending
from ..solver.types import Verdict
from .errors import Invalid, busy


@dataclass(slots=True)
class Call:
    method: str
    request_id: str
    deadline: float | None  # the caller's, on the monotonic clock
    arrived: float = field(default_factory=monotonic)  # this and the next two are a Coach stream's latest turn's
    verdict: Verdict | None = None
    spent: Spending = field(default_factory=Spending)
    between_turns: bool = False
    language: Language = field(default=language_for(DEFAULT))
    player_note: Words = ()  # like the language, it holds on a stream until the next start
    recorded: bool = False

    @property
    def caller(self) -> str:
        return self.spent.caller

    def next_turn(self) -> None:
        self.arrived, self.verdict, self.spent = monotonic(), None, Spending(self.caller)


@contextmanager
def refusing(call: Call) -> Iterator[None]:
    """Turns bad input, in the caller's language, and a busy server into refusals."""
    try:
        yield
    except Invalid as error:
        raise error.refusal(call.language) from None
    except Busy as error:
        raise busy(str(error), error.retry_seconds) from None
