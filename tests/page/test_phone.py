"""`freecell-coach web --phone`."""

import json
import re
from types import SimpleNamespace
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from freecell_coach.cli import serving
from freecell_coach.cli.files import Trouble

from ..operation.test_http import post
from .using import type_moves


def adapters(**addresses):
    return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]


def test_the_address_on_the_home_network_comes_first(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.0.0.7"))
    assert serving._home_addresses() == ["10.0.0.7", "172.17.0.1"]

    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(lo="127.0.0.1"))
    with pytest.raises(Trouble, match="no address on a home network"):
        serving._home_addresses()


def test_only_the_link_lets_a_browser_in_and_its_token_leaves_the_address(visit, monkeypatch, capsys):
    def use(url):
        address, link = re.fullmatch("http://(.*?)/(.*)", url).groups()
        assert post(SimpleNamespace(http_address=address), "Evaluate", {"position": {"deal": 1}}).status == 401
        icons = json.load(urlopen(f"http://{address}/manifest.json"))["icons"]
        assert all(urlopen(f"http://{address}/{icon['src']}").status == 200 for icon in icons)
        page = visit(link, address=address, viewport={"width": 390, "height": 720})
        type_moves(page, ["1a"])
        assert "token" not in page.url
        expect(visit(link, address=address).locator("#token-dialog")).to_be_visible()  # that link works once
        raise KeyboardInterrupt

    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(wlan0="192.168.1.9"))
    monkeypatch.setattr("webbrowser.open", use)
    with pytest.raises(KeyboardInterrupt):
        serving.web(port=0, phone=True)

    assert re.search(r"█.*http://192.168.1.9:\d+/#token=\S{22}", capsys.readouterr().out, re.DOTALL)
