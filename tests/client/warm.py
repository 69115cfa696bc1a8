"""For the process that commands are forked from: loads what each of them would load on its first use."""

import chardet
from typer.testing import CliRunner

from freecell_coach.cli.main import app
from freecell_coach.languages import CATALOGUES, messages

CliRunner().invoke(app, ["--version"])
chardet.detect("Lørdag".encode("cp1252"))
for tag in CATALOGUES:
    messages(tag, "terminal")
