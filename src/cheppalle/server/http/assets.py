"""The built page, held in memory and compressed once."""

import gzip
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import msgspec
from aiohttp import web

PAGE_FOLDER = Path(__file__).parents[1] / "page"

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


class Language(msgspec.Struct):
    """What the page's build tells the server of one language."""

    title: str
    description: str
    noscript: str
    scripts: list[str]


class Assets:
    def __init__(self, folder: Path = PAGE_FOLDER) -> None:
        try:
            self.shell = (folder / "index.html").read_text(encoding="utf-8")
            listed = (folder / "languages.json").read_bytes()
        except OSError:
            raise PageMissing("the page is not built: run `make page` in the checkout") from None
        self.languages = msgspec.json.decode(listed, type=dict[str, Language])
        """The first is the default."""
        self.files = {
            path.name: Asset.of(_TYPES[path.suffix], path.read_bytes())
            for path in folder.iterdir()
            if path.suffix in _TYPES
        }
        # The shell names every other file by its hash, so this changes whenever any of them does.
        self.build = sha256(self.shell.encode()).hexdigest()[:12]
