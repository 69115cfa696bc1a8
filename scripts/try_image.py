"""Runs an image's server from its unpacked files, as its own user and on a read-only file system, and calls it."""

import json
import signal
import subprocess
import sys
from io import BytesIO
from urllib.request import Request, urlopen

from PIL import Image

from freecell_coach import Client, CoachError, position
from freecell_coach.version import VERSION

READ_ONLY = """root=$1 user=$2; shift 2
mount --bind "$root" "$root" && mount -o remount,bind,ro "$root" && mount --rbind /dev "$root/dev" &&
mount --rbind /proc "$root/proc" && mount --rbind /sys "$root/sys" &&
exec /usr/sbin/chroot --userspec "$user:$user" "$root" "$@" """


def require(what: str, holds: bool) -> None:
    print(f"  {'ok' if holds else 'FAILED'}: {what}")
    if not holds:
        sys.exit(1)


def main(root: str, pictures: str, inspected: str) -> None:
    config = json.loads(inspected)["OCIv1"]["config"]
    environment = dict(each.split("=", 1) for each in config["Env"])
    inside = ["/usr/bin/unshare", "--mount", "/bin/sh", "-c", READ_ONLY, "-", root, config["User"]]
    touched = subprocess.run([*inside, "touch", "/tmp/x"], env=environment, capture_output=True, text=True, check=False)
    require("nothing can be written", "Read-only file system" in touched.stderr)
    require("the user is not root", int(subprocess.check_output([*inside, "id", "-u"], env=environment)) > 0)
    require("both ports are set", {"FREECELL_COACH_LISTEN", "FREECELL_COACH_HTTP"} <= environment.keys())
    loopback = ["--listen", "127.0.0.1:0", "--http", "127.0.0.1:0"]
    with subprocess.Popen(
        [*inside, *config["Entrypoint"], *loopback], env=environment, stderr=subprocess.PIPE
    ) as server:
        try:
            call(json.loads(server.stderr.readline() if server.stderr else ""), pictures=pictures == "yes")
        finally:
            server.send_signal(signal.SIGTERM)
        require("it stops cleanly", server.wait(10) == 0)


def call(listening: dict[str, str], *, pictures: bool) -> None:
    with Client(listening["grpc"]) as coach:
        require("a hint over gRPC", bool(coach.hints(position(deal=1)).hints) and coach.server_version() == VERSION)
        Image.new("RGB", (800, 600), "green").save(blank := BytesIO(), "PNG")
        try:
            answer = str(coach.read_picture(blank.getvalue()))
        except CoachError as error:
            answer = str(error)
        require(f"a blank picture: {answer}", ("no FreeCell board" if pictures else "pip install") in answer)
    url = f"http://{listening['http']}/"
    asked = Request(
        f"{url}freecell_coach.v1.CoachService/GetHints",
        b'{"position":{"deal":1}}',
        {"content-type": "application/json"},
    )
    with urlopen(asked) as hint, urlopen(url) as page:
        require("a hint and the page over HTTP", b"VERDICT_WINNABLE" in hint.read() and b"<html" in page.read())


if __name__ == "__main__":
    main(*sys.argv[1:])
