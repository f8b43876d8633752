"""The static site, on the plainest of file servers, under a path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from cheppalle.cli.site import write_site
from cheppalle.server.http.assets import Assets

PATH = "/games/nerts"


class StaticSite:
    def __init__(self, root):
        self.folder = root / PATH[1:]
        self.fetched = fetched = []

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, code="-", size="-"):
                fetched.append((self.path, int(code)))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, assets=None, server=""):
        write_site(self.folder, assets or Assets(), server)

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def static_site(root):
    site = StaticSite(root)
    try:
        site.publish()
        yield site
    finally:
        site.stop()
