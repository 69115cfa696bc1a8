import pytest
from playwright.sync_api import expect, sync_playwright

from freecell_coach import PrivateServer
from scripts.browser.hosting import hosted
from scripts.browser.paths import BUILT

from ..support import require_built, tool

# The first opens a page in half the time that the whole browser takes.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return playwright.chromium.launch(executable_path=tool(*BROWSERS), args=QUIET)


@pytest.fixture
def visit(browser, server):
    """Opens the page in a fresh browser, or `beside` a page in another tab. `before` is a script to run first."""
    contexts, errors = [], []

    def visit(link="#deal=1", address=server.http_address, beside=None, before="", **options):
        if not beside:
            contexts.append(browser.new_context(reduced_motion="reduce", **{"locale": "en-GB"} | options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        # The page's policy refuses every other address. To listen to each request would cost a tenth of the time.
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.add_init_script(before)
        page.goto(f"http://{address}/{link}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="package")
def static_host(tmp_path_factory):
    require_built()
    (game := tmp_path_factory.mktemp("host") / "game").mkdir()
    (game / "index.html").write_text("<!doctype html><meta charset=utf-8><link rel=icon href=data:,>")
    (game / "coach").symlink_to(BUILT)
    with hosted(game.parent) as running:
        yield running


@pytest.fixture
def host(static_host):
    """With an empty page at /game/, and the built coach in the folder /game/coach."""
    static_host.asked, static_host.broken = [], []
    return static_host


@pytest.fixture(scope="package")
def hosts_server(static_host):
    """The address of a server that those pages may call."""
    with PrivateServer("--http", "127.0.0.1:0", "--allow-origins", f"http://{static_host.address}") as running:
        yield f"http://{running.http_address}"
