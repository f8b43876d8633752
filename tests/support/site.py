"""The static site, on the plainest of file servers, under a path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from cheppalle.cli.site import write_site
from cheppalle.cli.site_network import network_of
from cheppalle.server.http.assets import Assets

PATH = "/games/nerts"


class StaticSite:
    def __init__(self, root, host):
        self.folder = root / PATH[1:]
        self.fetched = fetched = []

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, code="-", size="-"):
                fetched.append((self.path, int(code)))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((host, 0), partial(Handler, directory=root))
        self.port = self._server.server_port
        self.url = f"http://{host}:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, assets=None, server=None, relays=None, ice=("none",)):
        """Never with the default relays: a test must not reach them."""
        relays = relays or (None if server else ["ws://127.0.0.1:1"])
        write_site(self.folder, assets or Assets(), network_of(server, relays, list(ice)))

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def static_site(root, host="127.0.0.1"):
    site = StaticSite(root, host)
    try:
        site.publish()
        yield site
    finally:
        site.stop()
