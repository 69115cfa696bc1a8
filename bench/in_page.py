"""The coach in a page's own worker, beside a server. It needs `make browser`, and Chromium."""

import gzip
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page, sync_playwright

from freecell_coach import position
from scripts.browser.hosting import hosted
from scripts.browser.paths import BUILT

from .common import Figure, fresh

DEALS = range(7_000_001, 7_000_061)
POSITIONS = 2_000_000  # the default's, without its time box
HINT = """async ([deal, maxPositions]) => {
  const start = performance.now();
  window.coach ??= new (await import("./freecell-coach.js")).Coach();
  await coach.hint({ deal }, { aim: "safest", budget: { maxPositions } });
  return performance.now() - start;
}"""


@contextmanager
def empty_page(address: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(f"http://{address}/engine/LICENCES.txt")
        page.evaluate("history.replaceState(null, '', '/')")
        yield page


def hints() -> Iterator[Figure]:
    served = []
    with fresh() as (_, client):
        for number in DEALS:
            start = time.perf_counter()
            client.hints(position(deal=number), aim="safest", max_positions=POSITIONS)
            served.append(1e3 * (time.perf_counter() - start))
    with hosted(BUILT) as host, empty_page(host.address) as page:
        host.asked.clear()
        first, *later = (page.evaluate(HINT, [number, POSITIONS]) for number in DEALS)
        fetched = (BUILT / path[1:] for path in set(host.asked))
        size = sum(len(gzip.compress(path.read_bytes())) for path in fetched if path.is_file()) / 1e6
    yield Figure("Fetched for the first hint, compressed", f"{size:.1f} MB", size <= 6)
    yield Figure("From the import to the first hint", f"{first / 1e3:.1f} s", first <= 2000)
    ours, theirs = median(later), median(served)
    yield Figure("A later hint, median", f"{ours:.0f} ms against {theirs:.0f}", ours <= 2 * theirs)
