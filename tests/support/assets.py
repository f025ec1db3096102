"""Finding the client's files on a server, as a browser would."""

import re


def assets_of(api, page):
    """The addresses that a page's HTML names."""
    return re.findall(r'(?:src|href)="(/static/[^"]+)"', api.get(page).raise_for_status().text)


def asset_url(api, path):
    return f"/static/{api.get('/static/version').text}/{path}"


def font_url(api, name):
    return asset_url(api, f"fonts/{name}.ttf")
