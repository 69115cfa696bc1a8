import re

import pytest
from fluent.syntax import ast, parse

from freecell_coach.cli import labels
from freecell_coach_server.coach.review.grades import Grade
from freecell_coach_server.coach.warnings import FINDINGS, Kind
from freecell_coach_server.coach.wording.catalogues import CATALOGUES, Language, language_for, named
from freecell_coach_server.game.moves import Fault
from freecell_coach_server.game.phrases import say
from freecell_coach_server.solver.types import Verdict

from ..support import ROOT


def messages(tag):
    """Each message's key, and the variables that it uses."""
    source = CATALOGUES[tag].read_text(encoding="utf-8")
    entries = parse(source).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for entry in entries
        if isinstance(entry, ast.Message)
    }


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


def test_the_first_catalogue_that_has_a_message_words_it():
    language = Language("sv", "won = Vunnet.", CATALOGUES["en"].read_text(encoding="utf-8"))

    assert language.text(say("won"), say("thinking")) == "Vunnet. Looking for a win."


@pytest.mark.parametrize("tag", labels.CATALOGUES)
def test_the_command_line_has_every_label_with_the_same_values_in_every_language(tag):
    def values(catalogue):
        return {key: set(re.findall(r"{(\w+)", text)) for key, text in catalogue["labels"].items()}

    assert values(labels.CATALOGUES[tag]) == values(labels.CATALOGUES["en"])


def test_a_third_language_of_the_command_line_falls_back_on_english(monkeypatch):
    swedish = {"decimal-mark": ",", "labels": {"loses": "förlorar"}, "commands": {"undo": ["ångra"]}}
    monkeypatch.setitem(labels.CATALOGUES, "sv", swedish)
    say = labels.Labels("sv_SE")

    assert (say("loses"), say("undecided"), labels.command_for("Ångra")) == ("förlorar", "undecided", "undo")
    assert "2,5 on average" in say("usage", mean=2.5, full=0, empty=0)
