"""freecell-coach web: the page, for this computer or for the home network."""

import secrets
import tempfile
import webbrowser
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from typer import Option

from ..sdk.private import PrivateServer
from ..sdk.requests import AimName
from .files import Trouble

# No phone can reach the bridges of containers and virtual machines.
_VIRTUAL = ("docker", "br-", "virbr", "vethernet", "virtualbox", "vmnet", "hyper-v")


def web(
    port: Annotated[int, Option(help="The browser keeps its games for each port; 0 picks a free one.")] = 8642,
    browser: Annotated[bool, Option(help="Open the page.")] = True,
    aim: Annotated[AimName | None, Option(help="What to coach for: at first safest, then as last set.")] = None,
    phone: Annotated[bool, Option("--phone", help="Serve the home network too, and print a QR code for it.")] = False,
) -> None:
    """Play in a browser, against a private server."""
    hosts, token = (_home_addresses(), secrets.token_urlsafe(16)) if phone else ([], "")
    with _server(port, token) as server:
        port_and_path = f"{str(server.http_address).rpartition(':')[2]}/" + f"?aim={aim}" * bool(aim)
        url, *others = (f"http://{host}:{port_and_path}" + f"#token={token}" * phone for host in ("127.0.0.1", *hosts))
        print(f"FreeCell Coach is at {url} (Ctrl-C stops it)", flush=True)
        if others:
            import segno

            segno.make_qr(others[0]).terminal(compact=True, border=2)
            print("On a phone in the same network, scan the code or open", *others, sep="\n  ")
            print("Anyone who has the link can use the coach until it is stopped. It is not encrypted.", flush=True)
        if browser:
            webbrowser.open(url)
        if server.process.wait():
            raise Trouble("the server stopped")


def _server(port: int, token: str) -> PrivateServer:
    if not token:
        return PrivateServer("--http", f"127.0.0.1:{port}")
    with tempfile.TemporaryDirectory() as folder:  # the server reads the file as it starts
        (file := Path(folder, "token")).write_text(token)
        return PrivateServer("--http", f"0.0.0.0:{port}", "--token-file", str(file))


def _home_addresses() -> list[str]:
    """The likeliest first."""
    import ifaddr

    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and (address := ip_address(each.ip)).is_private
        if not (address.is_loopback or address.is_link_local)
    ]
    if not found:
        raise Trouble("this computer has no address on a home network, so no phone could reach it")
    return [host for *_, host in sorted(found)]
