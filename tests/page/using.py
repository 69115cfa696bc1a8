"""What a player does on the page."""

import json
import re

from playwright.sync_api import expect

from ..support import FIXTURES, eventually


def says(page, where, text):
    # A hidden screen keeps its last words, which would pass for the answer that is awaited.
    expect(page.locator(where).and_(page.locator(":not([hidden], [hidden] *)"))).to_contain_text(text)


def at_move(page, number):
    says(page, "#game-name", re.compile(rf"moves: {number}\b"))
    expect(page.locator("#screens")).to_have_attribute("aria-busy", "false")


def card(page, name, table="#table"):
    return page.locator(f"{table} [data-card='{name}']")


def lies(page, name, key, table="#table"):
    expect(card(page, name, table)).to_have_attribute("data-place", key)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).last.click()


def tab(page, name):
    page.locator(f"nav a[href='#/{name}']").click()
    expect(page.locator(f"#{name}")).to_be_visible()


def type_moves(page, moves, already=0):
    at_move(page, already)
    page.keyboard.type("".join(moves))
    at_move(page, already + len(moves))


def lose(page):
    type_moves(page, ["1a", "1b", "1c"])
    page.keyboard.type("3d")
    page.locator("#sure-dialog [value=yes]").click()
    at_move(page, 4)


def store_as_before(page, fixture):
    """Fills the browser's first database."""
    script = """(entries) => new Promise((done) => {
        const request = indexedDB.open("freecell-coach", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
        request.onsuccess = () => {
            const store = request.result.transaction("games", "readwrite").objectStore("games");
            entries.forEach((entry) => store.put(entry));
            store.transaction.oncomplete = done;
        };
    })"""
    page.evaluate(script, json.loads((FIXTURES / fixture).read_text()))


def games(page):
    tab(page, "games")
    return page.locator("#games-list li")


def paste(page, text):
    page.goto(page.url.partition("#")[0] + "#/open")
    page.locator("#text").fill(text)
    page.locator("#read").click()


def choose_files(page, screen, files):
    """Waits for the screen, as a player must. Playwright would fill the field while it is still hidden."""
    page.locator(f"#{screen}:visible input[type=file]").set_input_files(files)


def intercept(page, address, handler, times=None):
    """`page.route` returns a moment before an open page's requests are caught, so this waits until one is."""
    page.route(address, handler, times=times)
    page.route("**/caught", lambda route: route.fulfill(status=204))
    eventually(lambda: page.evaluate("fetch('caught').then((reply) => reply.status)") == 204, "a request is caught")


def hold_back(page):
    """Keeps the coach's answers until the function that it returns is called."""
    held = []
    intercept(
        page, "**/freecell_coach.v1.*/*", lambda route: route.continue_() if held[:1] == [None] else held.append(route)
    )

    def release():
        held.insert(0, None)
        for route in held[1:]:
            route.continue_()

    return release


def leave_while_storing(page, moves=0):
    """Goes to the list of games at the moment when the browser stores a game of so many moves."""
    script = """(moves) => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (row, key) {
            if (row.entry && (row.entry.game.steps?.length ?? 0) === moves) {
                IDBObjectStore.prototype.put = put;
                location.hash = "#/games";
            }
            return put.call(this, row, key);
        };
    }"""
    page.evaluate(script, moves)


def link_of(page):
    press(page, "More")
    press(page, "Share a link")
    expect(page.locator("#link")).to_be_visible()
    link = page.locator("#link").input_value()
    page.keyboard.press("Escape")
    return link


def exported(page):
    expect(games(page).first).to_be_visible()
    with page.expect_download() as download:
        press(page, "Export")
    return download.value.path()


def sets_no_blunder(page):
    tab(page, "practice")
    expect(page.locator("#practice-notes .plan")).to_be_visible()
    expect(page.locator("#practice-notes")).not_to_contain_text("a move that lost")
