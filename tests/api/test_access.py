import pytest

from freecell_coach_server.api.errors import Refusal
from freecell_coach_server.runtime import access
from freecell_coach_server.runtime.sharing import Shared


def test_a_caller_gets_a_burst_and_then_calls_at_its_rate(monkeypatch):
    limited = access.Access((), rate=2, shared=Shared())
    for now, allowed in ((0, 4), (1, 2), (60, 4)):
        monkeypatch.setattr(access, "monotonic", lambda now=now: now)
        for _ in range(allowed):
            limited.charge("caller")
        with pytest.raises(Refusal):
            limited.charge("caller")
