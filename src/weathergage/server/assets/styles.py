"""Joining a style sheet and all that it imports into one, to be fetched in one request."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote

IMPORT = re.compile(r'^@import "([^"]+)";', re.M)
RELATIVE_URL = re.compile(r'\burl\("(?![a-z]+:|[/#])([^"]+)"\)')


def join_styles(entry: str, sources: Mapping[str, str]) -> str:
    """A sheet that can stand in for `entry`. Paths are from the top of the client's folder."""

    def sheet(path: str) -> str:
        def beside(url: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(path), url))

        def moved(url: re.Match[str]) -> str:
            file = beside(url[1])
            if file.endswith(".svg"):  # It may first be needed when the network is down.
                return f'url("data:image/svg+xml,{quote(sources[file])}")'
            return f'url("{"../" * entry.count("/")}{file}")'

        rules = RELATIVE_URL.sub(moved, sources[path])
        return IMPORT.sub(lambda imported: sheet(beside(imported[1])), rules)

    return sheet(entry)
