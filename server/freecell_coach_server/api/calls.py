"""One call, as every part of the API sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from ..coach.wording.catalogues import DEFAULT, Language, language_for
from ..runtime.logs import Log
from ..scheduling.admission import NoPlace
from ..scheduling.spending import Spending
from ..solver.types import Verdict
from .errors import Invalid, busy


@dataclass(slots=True)
class Call:
    method: str
    request_id: str
    deadline: float | None  # the caller's, on the monotonic clock
    log: Log  # every line names the call
    arrived: float = field(default_factory=monotonic)
    language: Language = field(default=language_for(DEFAULT))
    verdict: Verdict | None = None
    spent: Spending = field(default_factory=Spending)  # on a Coach stream, by its latest request
    recorded: bool = False

    @property
    def caller(self) -> str:
        return self.spent.caller


@contextmanager
def refusing(call: Call) -> Iterator[None]:
    """Turns bad input, in the caller's language, and the lack of a place into refusals."""
    try:
        yield
    except Invalid as error:
        raise error.refusal(call.language) from None
    except NoPlace as error:
        raise busy(str(error), error.retry_seconds) from None
