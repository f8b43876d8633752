"""The built page, held in memory and compressed once."""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec
from aiohttp import web

PAGE_FOLDER = Path(__file__).parents[1] / "page"
SERVICE_WORKER = "service-worker.js"

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)

# Not `mimetypes`: on Windows it reads the registry, which often has JavaScript wrong.
_TYPES = {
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


@dataclass(frozen=True, slots=True)
class Asset:
    content_type: str
    plain: bytes
    compressed: bytes

    @staticmethod
    def of(content_type: str, plain: bytes) -> "Asset":
        return Asset(content_type, plain, gzip.compress(plain, mtime=0))

    def response(self, request: web.Request, caching: str, status: int = 200) -> web.Response:
        headers = {
            "Content-Type": self.content_type,
            "Cache-Control": caching,
            "Vary": "Accept-Encoding",
        }
        body = self.plain
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(self.compressed) < len(
            body
        ):
            body, headers["Content-Encoding"] = self.compressed, "gzip"
        return web.Response(body=body, headers=headers, status=status)


@cache
def _asset_at(path: Path) -> Asset:
    """The build compresses the page harder than is worth doing at each start."""
    content_type, packed = _TYPES[path.suffix], path.with_name(f"{path.name}.gz")
    if packed.exists():
        return Asset(content_type, path.read_bytes(), packed.read_bytes())
    return Asset.of(content_type, path.read_bytes())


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
            if path.suffix in (*_TYPES, ".bin") and path.name != SERVICE_WORKER
        }
        self.files = {name: _asset_at(p) for name, p in self.paths.items() if p.suffix in _TYPES}
        """The engine's are left on disk: they are large, and already compressed."""
        # The shell names every other file by its hash, so this changes whenever any of them does.
        self.build = sha256(self.shell.encode()).hexdigest()[:12]
        worker = worker.replace("{{build}}", self.build)
        self.service_worker = Asset.of(_TYPES[".js"], worker.encode())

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
