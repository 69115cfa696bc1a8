"""freecell-coach web: the page, for this computer or for the home network."""

import tempfile
import time
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from typer import Option

from ..sdk.private import PrivateServer
from ..sdk.requests import AimName
from . import drawing, keys, library
from .files import Trouble, shown
from .options import Connection

LOG = "errors.log"
# No phone can reach the bridges of containers and virtual machines.
_VIRTUAL = ("docker", "br-", "virbr", "vethernet", "virtualbox", "vmnet", "hyper-v")


def web(
    port: Annotated[int, Option(help="0 picks a free one.")] = 8642,
    browser: Annotated[bool, Option(help="Open the page.")] = True,
    aim: Annotated[AimName | None, Option(help="What to coach for: at first safest, then as last set.")] = None,
    phone: Annotated[bool, Option("--phone", help="Serve the home network too, and print a QR code for it.")] = False,
    new_token: Annotated[bool, Option("--new-token", help="Shut out every link that was printed before.")] = False,
) -> None:
    """Play in a browser, with the same games as in the terminal."""
    hosts, folder = _home_addresses() if phone else [], library.data_folder()
    library.opened(Connection())
    token, ticket = keys.token_in(folder, renew=new_token), keys.new_key()
    (log := folder / LOG).touch(0o600)
    logged = log.stat().st_size
    with _server(port, folder, token, ticket, log, phone=phone) as server:
        port_and_path = f"{str(server.http_address).rpartition(':')[2]}/" + f"?aim={aim}" * bool(aim)
        url, *others = (f"http://{host}:{port_and_path}#token=" for host in ("127.0.0.1", *hosts))
        print(f"FreeCell Coach is at {url}{token} (Ctrl-C stops it)", flush=True)
        if others:
            import segno

            segno.make_qr(others[0] + token).terminal(compact=True, border=2)
            print(
                "On a phone in the same network, scan the code or open", *(each + token for each in others), sep="\n  "
            )
            print("Anyone who has the link can see and change your games, until you run `web --new-token`.")
            print("The connection is not encrypted.", flush=True)
        if browser:
            # Other users can read a browser's command line, so the token in this link works only once.
            webbrowser.open(url + ticket)
        while server.process.poll() is None:
            time.sleep(1)  # which Ctrl-C can interrupt on Windows, unlike `wait`
            with suppress(OSError):
                if logged < (logged := log.stat().st_size):
                    drawing.complain(f"the coach met an error, and has logged it in {shown(log)}")
        if server.process.returncode:
            raise Trouble("the server stopped")


def _server(port: int, folder: Path, token: str, ticket: str, log: Path, *, phone: bool) -> PrivateServer:
    with tempfile.TemporaryDirectory() as private:  # the server reads the files as it starts
        (key_file := Path(private, "keys")).write_text(f"{token}\n{ticket}\n")
        (token_file := Path(private, "token")).write_text(token)
        address_flags = [f"0.0.0.0:{port}", "--token-file", str(token_file)] if phone else [f"127.0.0.1:{port}"]
        flags = "--library", str(folder.absolute()), "--library-keys", str(key_file), "--http", *address_flags
        return PrivateServer(*flags, "--log-level", "error", log_file=log)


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
