"""The figures that `python -m tuning.players` has fitted to simulated players."""

import json
from importlib.resources import files
from typing import Any

NAME = "fitted.json"
FITTED: dict[str, Any] = json.loads(files(__package__).joinpath(NAME).read_bytes())
