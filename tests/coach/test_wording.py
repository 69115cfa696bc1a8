import json
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from fluent.syntax import ast, parse

from freecell_coach import PrivateServer, languages, position
from freecell_coach.cli import labels
from freecell_coach.languages import CATALOGUES
from freecell_coach_server import LocalClient
from freecell_coach_server.coach.review.grades import Grade
from freecell_coach_server.coach.warnings import FINDINGS, Kind
from freecell_coach_server.coach.wording.catalogues import language_for, named
from freecell_coach_server.game.moves import Fault
from freecell_coach_server.game.phrases import say
from freecell_coach_server.solver.types import Verdict

from ..support import QUICK, ROOT


def messages(tag, part="coach"):
    """Each message's key, and the variables that it uses."""
    source = languages.source(tag, part)
    entries = parse(source).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    texts = {each.id.name: source[each.span.start : each.span.end] for each in entries if isinstance(each, ast.Message)}

    def variables(key):
        quoted = (other for other in re.findall(r"\{ ([\w-]+) \}", texts[key]) if other in texts)
        return set(re.findall(r"\$(\w+)", texts[key])).union(*map(variables, quoted))

    return {key: variables(key) for key in texts}


@pytest.mark.parametrize("tag", CATALOGUES)
def test_every_language_has_every_message_and_can_word_it(tag):
    english, own = messages("en"), messages(tag)

    assert set(own) == set(english)
    for key, variables in english.items():
        assert own[key] <= variables
        for number in (0, 1, 2):
            assert language_for(tag).text(say(key, **dict.fromkeys(variables, number)))


def test_every_message_that_the_code_asks_for_exists():
    source = "".join(path.read_text() for path in (ROOT / "server").rglob("*.py"))
    habits = [kind.value for kind in Kind if kind not in FINDINGS]
    wanted = {
        *re.findall(r'say\(\s*"([a-z-]+)"', source),
        *re.findall(r'(?:BadInput|\.error|\.within)\(\s*"([a-z-]+)"', source),
        *(fault.value for fault in Fault),
        *(f"grade-{grade.value}" for grade in Grade),
        *(f"safety-{grade.value}" for grade in list(Grade)[:4]),
        *(f"{part}-{verdict.value}" for part in ("move", "verdict") for verdict in Verdict),
        *(f"{part}-{habit}" for part in ("habit", "practice") for habit in habits),
    }

    assert len(wanted) > 90
    assert wanted <= set(messages("en"))


@pytest.mark.parametrize(
    ("tag", "queen"), [("nb-NO", "Spar dame"), ("NO", "Spar dame"), ("", "Q♠"), ("sv", "Q♠"), ("../nb", "Q♠")]
)
def test_a_language_is_chosen_by_its_tag(tag, queen):
    assert language_for(tag).text(named(47)) == queen


@pytest.mark.parametrize("part", ["language", "unlabelled", "terminal", "page"])
@pytest.mark.parametrize("tag", CATALOGUES)
def test_the_clients_have_every_message_with_the_same_values_in_every_language(tag, part):
    assert messages(tag, part) == messages("en", part)


@pytest.mark.parametrize(("part", "files"), [("terminal", "cli/*.py"), ("page", "web/**/*.js"), ("page", "web/*.html")])
def test_every_message_that_a_client_asks_for_exists(part, files):
    source = "".join(path.read_text() for path in (ROOT / "client/freecell_coach").glob(files))
    wanted = set(re.findall(r"""(?:say\(\s*|data-label=|data-name=)["']([\w-]+)["'](?! in\b)""", source))

    assert len(wanted) > 50
    assert {f"{part}-{key}" for key in wanted} - set(messages("en", part)) == set()


@pytest.mark.parametrize("tag", CATALOGUES)
def test_no_message_of_the_page_chooses_between_variants(tag):
    assert "->" not in languages.source(tag, "page")


def test_for_a_game_without_labels_no_message_names_a_column_or_a_cell():
    usual, unlabelled = messages("en"), messages("en", "unlabelled")
    phrases = [
        say(key, **dict.fromkeys(names | unlabelled.get(key, set()), 1) | {"column": "§", "place": "§"})
        for key, names in usual.items()
    ]
    labelling = {
        tag: {each.key for each in phrases if "§" in language_for(tag).text(each)} for tag in ("en", "en-x-cards")
    }

    assert "need-space-for" in labelling["en"]
    assert [key for key in labelling["en-x-cards"] if not key.startswith("illegal-")] == []  # which refuse a typed move
    assert set(unlabelled) <= set(usual)


@pytest.mark.parametrize("tag", CATALOGUES)
def test_those_words_are_asked_for_by_the_languages_tag(tag):
    coach, texts = LocalClient(language=f"{tag}-x-cards"), []
    for number in range(1, 25):
        advice = coach.hints(position(deal=number), aim="safest", **QUICK)
        texts += [advice.tip, *(each.text for each in (*advice.hints, *advice.plans, *advice.warnings))]

    assert not re.search(r"(column|kolonne) \d|(cell|celle) [a-d]\b", " ".join(texts))
    assert re.search("the column with|kolonnen med", " ".join(texts))


SWEDISH = """### language
language-name = Svenska
language-aliases = se
command-undo = ångra
### coach
verdict-winnable = Spelet kan vinnas.
### terminal
terminal-legal = Möjliga drag: { $moves }
### page
page-play = Spela
"""


def test_a_new_language_is_one_catalogue_and_what_it_lacks_is_said_in_english(tmp_path, monkeypatch):
    package = shutil.copytree(ROOT / "client/freecell_coach", tmp_path / "freecell_coach")
    (package / "languages/sv.ftl").write_text(SWEDISH, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (
        PrivateServer("--http", "127.0.0.1:0") as server,
        urlopen(f"http://{server.http_address}/catalogues.js") as got,
    ):
        page = json.loads(got.read().partition(b"=")[2].rstrip(b";\n"))["sv"]
        command = [sys.executable, "-c", "from freecell_coach.cli.main import main; main()"]
        command += ["play", "--deal", "1", "--language", "se_SE", "--server", server.address]
        played = subprocess.run(command, input="6a\nångra\n", capture_output=True, encoding="utf-8", check=True).stdout

    assert (page["name"], page["words"]["play"], page["words"]["par"]) == ("Svenska", "Spela", "Par {moves}")
    assert played.count("Spelet kan vinnas.") == 2
    assert "Type moves such as" in played


def test_the_terminal_writes_a_fraction_as_its_language_does_and_a_deal_without_separators():
    say = labels.Labels("nb")

    assert "2,5 i snitt" in say("usage", mean=2.54, full=0, empty=0)
    assert say("is-deal", deal=11982) == "Dette er utdeling 11982."
