"""The page's part of every catalogue, as a module that the page imports."""

import json
import re
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from freecell_coach.languages import CATALOGUES, DEFAULT, messages, source, words_in


def _catalogue(tag: str) -> dict[str, object]:
    """Each value's place is left as {name}, for the page to fill in."""
    page, places = (
        messages(tag, "page"),
        {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", source(DEFAULT, "page"))},
    )
    return {
        "name": " ".join(words_in(tag, "language-name")),
        "aliases": words_in(tag, "language-aliases"),
        "words": {key.removeprefix("page-"): page.format(key, places) for key in page.keys},
    }


@cache
def module() -> str:
    return f"export const CATALOGUES = {json.dumps({tag: _catalogue(tag) for tag in sorted(CATALOGUES)})};\n"


def page_words(_: Request) -> Response:
    """Not a coroutine, so that the first call's parsing is done off the event loop."""
    return Response(module(), media_type="text/javascript")
