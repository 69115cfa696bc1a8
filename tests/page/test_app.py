"""What `make site` builds: the page with the engine inside, on a static host and then with none."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts.browser.hosting import hosted
from scripts.browser.site import write_service_worker

from ..support import ROOT, lacking
from .using import at_move, says, tab, type_moves

KEPT = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
def site(tmp_path):
    if not (ROOT / "dist/site/offline.js").exists():
        lacking("dist/site (make site)")
    folder = shutil.copytree(ROOT / "dist/site", tmp_path / "host/app")
    with hosted(folder.parent) as host:
        yield host, folder


def until(page, condition):
    """Playwright's own wait needs `eval`, which the page's policy forbids."""
    page.evaluate(f"async () => {{ while (!({condition})) await new Promise((done) => setTimeout(done, 20)); }}")


def test_it_plays_coaches_reviews_and_teaches_offline_and_an_update_waits_for_the_game(visit, site):
    host, folder = site
    page = visit("app/#deal=1", address=host.address)
    at_move(page, 0)
    until(page, KEPT)
    type_moves(page, ["6a"])
    other = visit("", address=host.address, beside=page)  # outside the app

    (folder / "index.html").write_text((folder / "index.html").read_text().replace("<title>", "<title>Newer "))
    write_service_worker(folder)
    host.asked.clear()
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    until(page, "(await navigator.serviceWorker.ready).waiting")
    assert not [path for path in host.asked if "disk" in path or "wasm" in path]
    host.broken.append("/")
    page.context.set_offline(True)
    type_moves(page, ["6b"], already=1)
    expect(page).to_have_title("FreeCell Coach")

    page.close()
    other.evaluate("async () => { window.app = await navigator.serviceWorker.getRegistration('/app/'); }")
    until(other, "!app.waiting && app.active.state === 'activated'")
    other.goto(f"http://{host.address}/app/")
    expect(other).to_have_title("Newer FreeCell Coach")
    at_move(other, 2)
    other.locator("#hint").click()
    says(other, "#coach", "Go for")
    tab(other, "review")
    says(other, "#review-notes", "could still be won")
    tab(other, "learn")
    other.locator("#learn-lessons a").first.click()
    expect(other.locator("#lesson-table .card").first).to_be_visible()


def test_what_needs_a_server_says_so(visit, site):
    page = visit("app/#/watch", address=site[0].address)
    says(page, "#watch-unable", "need the coach on a computer")
    page.evaluate("location.hash = '#/edit'")
    page.locator("#edit-file").set_input_files(ROOT / "docs/page.png")

    says(page, "#edit-notes", "need the coach on a computer")
