"""The client's files as they were at one moment, under a version that is a hash of them all."""

import gzip
import hashlib
import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from weathergage.languages import choose_language, find_catalogues
from weathergage.messages import ENGLISH, Language
from weathergage.server.assets import fonts
from weathergage.server.assets.lowering import lower_styles
from weathergage.server.assets.scripts import join_script
from weathergage.server.assets.styles import join_styles

# Our own table, since Windows may say that a script is plain text, and modules then fail.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}


class Asset(NamedTuple):
    media_type: str
    body: bytes
    gzipped: bytes


class Snapshot:
    """It holds the files' contents, so a version means the same whatever happens on disk."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._sources = {
            path: content.decode().replace("\r\n", "\n")
            for path, content in self._files.items()
            if path.endswith((".js", ".css", ".svg"))
        }
        self._assets: dict[tuple[str, Language], Asset] = {}
        contents = repr([sorted(files.items()), _hash_other_inputs()])
        self.version = hashlib.sha256(contents.encode()).hexdigest()[:12]

    def __contains__(self, path: str) -> bool:
        return path in self._files or path in fonts.FONTS or path == fonts.SHEET

    def edition(self, language: Language) -> str:
        """The version in one language, such as `0123456789ab-fr`."""
        return self.version if language is ENGLISH else f"{self.version}-{language.tag}"

    def url(self, path: str, language: Language) -> str:
        return f"/static/{self.edition(language)}/{path}"

    def source(self, path: str) -> str:
        """As it was written, joined to nothing."""
        return self._sources[path]

    def asset(self, path: str, language: Language = ENGLISH) -> Asset:
        """Made when it is first asked for, so that the server starts no later for it."""
        has_language = path.endswith(".js") or path.startswith(fonts.FOLDER)
        key = path, language if has_language else ENGLISH
        if key not in self._assets:
            body, media_type = self._make(*key), MEDIA_TYPES[PurePosixPath(path).suffix]
            self._assets[key] = Asset(media_type, body, gzip.compress(body, mtime=0))
        return self._assets[key]

    def _make(self, path: str, language: Language) -> bytes:
        if path in fonts.FONTS:
            return fonts.cut_font(fonts.FONTS[path], language)
        if path == fonts.SHEET:
            return fonts.font_faces(language).encode()
        if path.endswith(".js"):
            return join_script(path, self._sources, language).encode()
        if path.endswith(".css"):
            return lower_styles(join_styles(path, self._sources)).encode()
        return self._files[path]


class AssetFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken: tuple[dict[str, tuple[int, int]], Snapshot] | None = None

    def snapshot(self) -> Snapshot:
        """The last one taken."""
        return self._taken[1] if self._taken else self.refresh()

    def refresh(self) -> Snapshot:
        """A new one if any file has changed, so that a developer who reloads sees the edit."""
        stamps = dict(_list_stamps(self._folder))
        if not self._taken or self._taken[0] != stamps:
            files = {path: (self._folder / path).read_bytes() for path in stamps}
            self._taken = stamps, Snapshot(files)
        return self._taken[1]


def language_of_edition(edition: str) -> Language:
    """Of this version or any other."""
    return choose_language(edition.partition("-")[2])


@cache
def _hash_other_inputs() -> list[str]:
    """What is sent also depends on the translations, and on this folder's joining and cutting."""
    files = [*find_catalogues().values(), *sorted(Path(__file__).parent.glob("*.py"))]
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


def _list_stamps(folder: Path | str, prefix: str = "") -> Iterator[tuple[str, tuple[int, int]]]:
    """Each asset's path, with its time and size. `Path.rglob` takes several times as long."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _list_stamps(entry.path, f"{prefix}{entry.name}/")
            elif entry.name.endswith(tuple(MEDIA_TYPES)) and not entry.name.startswith("."):
                status = entry.stat()
                yield prefix + entry.name, (status.st_mtime_ns, status.st_size)
