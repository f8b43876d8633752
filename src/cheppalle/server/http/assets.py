"""The built page: its files, and the shell that names them."""

import re
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec

PAGE_FOLDER = Path(__file__).parents[1] / "page"
SERVICE_WORKER = "service-worker.js"

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)

# Not `mimetypes`: on Windows it reads the registry, which often has JavaScript wrong.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class PageMissing(Exception):
    pass


class Language(msgspec.Struct):
    """What the page's build tells the server of one language."""

    title: str
    description: str
    noscript: str


class Assets:
    def __init__(self, folder: Path = PAGE_FOLDER) -> None:
        try:
            self.shell = (folder / "index.html").read_text(encoding="utf-8")
            listed = (folder / "languages.json").read_bytes()
            worker = (folder / SERVICE_WORKER).read_text(encoding="utf-8")
        except OSError:
            raise PageMissing("the page is not built: run `make page` in the checkout") from None
        self.languages = msgspec.json.decode(listed, type=dict[str, Language])
        """The first is the default."""
        self.paths = {
            path.name: path
            for path in folder.iterdir()
            if path.suffix in CONTENT_TYPES and path.name != SERVICE_WORKER
        }
        # The shell names every other file by its hash, so this changes whenever any of them does.
        self.build = sha256(self.shell.encode()).hexdigest()[:12]
        self.service_worker = worker.replace("{{build}}", self.build)

    def shell_in(self, code: str, origin: str, *, is_table: bool = False) -> str:
        language = self.languages[code]
        # Chat apps read the title and the description without running the page.
        blanks = {
            "lang": code,
            "title": language.title,
            "description": language.description,
            "noscript": language.noscript,
            "build": self.build,
            "origin": origin,
        }
        html = re.sub("<link data-home.*\n", "", self.shell) if is_table else self.shell
        for name, value in blanks.items():
            html = html.replace(f"{{{{{name}}}}}", escape(value))
        return html
