"""Joining a style sheet and all that it imports into one, to be fetched in one request."""

import posixpath
import re
from collections.abc import Mapping

IMPORT = re.compile(r'^@import "([^"]+)";', re.M)
RELATIVE_URL = re.compile(r'\burl\("(?![a-z]+:|[/#])([^"]+)"\)')


def join_styles(entry: str, sources: Mapping[str, str]) -> str:
    """A sheet that can stand in for `entry`. Paths are from the top of the client's folder."""

    def sheet(path: str) -> str:
        def beside(url: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(path), url))

        def moved(url: re.Match[str]) -> str:
            return f'url("{"../" * entry.count("/")}{beside(url[1])}")'

        rules = RELATIVE_URL.sub(moved, sources[path])
        return IMPORT.sub(lambda imported: sheet(beside(imported[1])), rules)

    return sheet(entry)
