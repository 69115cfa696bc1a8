import subprocess

import pytest
from hypothesis import HealthCheck, settings

from freecell_coach import Client, PrivateServer

from .client import forked
from .support import COMMAND

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with PrivateServer("--http", "127.0.0.1:0", "--allow-origins", "https://friend.example") as running:
        yield running


@pytest.fixture
def coach(server):
    with Client(server.address, retries=0) as client:
        yield client


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the games of whoever runs it."""
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def run(server, tmp_path):
    def run(*arguments, typed="", private=False):
        command = [COMMAND, *arguments, *(() if private else ("--server", server.address))]
        if forked.AVAILABLE and not private:
            return forked.run_forked(command, typed, tmp_path)
        return subprocess.run(command, input=typed, capture_output=True, text=True, cwd=tmp_path, check=False)

    return run
