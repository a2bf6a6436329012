"""Just enough of WebDriver for Firefox, which speaks it over its Marionette socket, and WebKit, over HTTP."""

import json
import socket
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from ..x11 import eventually, need, running

FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any that is free
    "network.dns.disabled": True,  # so that it can reach only the test's own servers
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "webgl.force-enabled": True,
}
WEBKIT_PATHS = {"Navigate": "url", "Refresh": "refresh", "ExecuteScript": "execute/sync", "PerformActions": "actions"}


@contextmanager
def firefox(environment):
    """Gives a function that sends one command."""
    need("firefox-esr")
    profile = Path(environment["HOME"], "profile")
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    port_file = profile / "MarionetteActivePort"
    with running("firefox-esr", "--marionette", "--no-remote", "--profile", profile, env=environment):
        port = eventually(lambda: port_file.exists() and port_file.read_text(), 90)
        with socket.create_connection(("127.0.0.1", int(port)), 120) as connection, connection.makefile("rb") as stream:

            def receive():
                return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

            def send(command, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            send("NewSession")
            yield send


@contextmanager
def webkit(environment):
    """Gives a function that sends one command."""
    need("WebKitWebDriver")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def request(method, path, body=None):
        connection = HTTPConnection("127.0.0.1", port, timeout=120)
        connection.request(
            method, path, None if body is None else json.dumps(body), {"Content-Type": "application/json"}
        )
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def is_ready():
        with suppress(ConnectionError):
            return request("GET", "/status")["ready"]

    with running("WebKitWebDriver", f"--port={port}", "--host=127.0.0.1", env=environment):
        eventually(is_ready)
        session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
        try:
            yield lambda command, **parameters: request("POST", f"{session}/{WEBKIT_PATHS[command]}", parameters)
        finally:
            request("DELETE", session)
