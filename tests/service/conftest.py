import pytest

from freecell_coach_server import LocalClient


@pytest.fixture
def coach():
    """These tests are of the core, which answers alike behind every transport."""
    with LocalClient() as client:
        yield client
