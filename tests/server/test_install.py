"""The manifest, the icons and the service worker, as they are served."""

import io
import json
import math
import re

import pytest
from PIL import Image

from tests.support.assets import assets_of
from tests.support.pseudo_language import ASKING, TAG, latin_words


def picture(api, path):
    return Image.open(io.BytesIO(api.get(path).raise_for_status().content)).convert("RGBA")


def kit_of(api, **asking):
    script = api.get("/service-worker.js", **asking).text
    return json.loads(re.search(r"^startWorker\(self, (.*)\);$", script, re.M)[1])


def test_all_that_the_manifest_names_is_as_it_says(api):
    manifest = api.get("/manifest.webmanifest").json()
    for icon in manifest["icons"]:
        assert "{}x{}".format(*picture(api, icon["src"]).size) == icon["sizes"]
    for url in [manifest["start_url"], *(each["url"] for each in manifest["shortcuts"])]:
        assert api.get(url).status_code == 200


def test_icons_that_a_phone_cuts_to_shape_are_solid_and_lose_nothing(api):
    maskable, apple = (picture(api, f"/icons/{name}.png") for name in ("maskable", "apple-touch"))
    assert maskable.getextrema()[3] == apple.getextrema()[3] == (255, 255)
    grid = [(x, y) for x in range(0, 512, 2) for y in range(0, 512, 2)]
    margin = [point for point in grid if math.dist(point, (256, 256)) > 0.4 * 512]
    assert len(set(map(maskable.getpixel, margin))) == 1


def test_the_worker_keeps_all_that_its_page_names_and_is_itself_never_kept(api):
    kit = kit_of(api)
    assert set(assets_of(api, kit["page"])) < set(kit["files"])
    assert {api.get(file).status_code for file in kit["files"]} == {200}
    assert api.get("/service-worker.js").headers["cache-control"] == "no-cache"


def test_the_worker_adds_little_to_a_first_visit(api):
    kit = kit_of(api)
    own = set(assets_of(api, kit["page"])) - set(assets_of(api, "/"))
    paths = ["/service-worker.js", kit["page"], *own]
    assert sum(api.get(path).num_bytes_downloaded for path in paths) < 25_000


def test_the_manifest_and_the_worker_follow_the_readers_language(translated_server):
    with translated_server.client() as api:
        manifest = api.get("/manifest.webmanifest", headers=ASKING).json()
        kit = kit_of(api, params={"tag": TAG})
        assert kit["edition"] != kit_of(api)["edition"]
        assert set(assets_of(api, kit["page"])) < set(kit["files"])  # Though asked for in English.
    words = [manifest["description"], *(each["name"] for each in manifest["shortcuts"])]
    assert (manifest["lang"], latin_words(" ".join(words))) == (TAG, set())


@pytest.mark.parametrize(
    "path", ["/offline/0123456789ab", "/icons/none.png", "/icons/%00", "/icons/..%2Fworker.js"]
)
def test_another_releases_page_and_an_unknown_icon_are_not_found(api, path):
    assert api.get(path).status_code == 404
