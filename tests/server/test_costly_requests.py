import json
import subprocess
import sys

import pytest

from tests.support.remote import GAMES, Remote, refusal
from weathergage.game import Refusal
from weathergage.server.jobs import json_text
from weathergage.server.jobs.pratt import make_cards

UNKNOWN_KEYS = json.dumps({f"k{number}": 0 for number in range(20_000)})


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (UNKNOWN_KEYS, "a list or object in it has more than 10,000 items"),
        (json.dumps({"settings": {"ships": [[0] * 9_000] * 23}}), "more than 200,000 values"),
    ],
    ids=["wide", "many"],
)
def test_a_large_body_is_refused_before_the_server_itself_reads_it(api, body, problem):
    for path in (GAMES, f"{GAMES}/{Remote(api).id}/actions", "/api/v1/players"):
        assert problem in refusal(api.post(path, content=body))


def test_a_large_body_that_is_sound_is_read(api):
    assert api.post(GAMES, content='{"game": "battleships"}'.ljust(500_000)).status_code == 201


@pytest.mark.parametrize("path", ["pratt/print", "pratt/cards", "pratt/lists/export"])
def test_a_worker_names_the_first_of_a_flood_of_unknown_keys(api, path):
    answer = api.post(f"/api/v1/{path}", content=UNKNOWN_KEYS)
    assert refusal(answer).startswith("422 Cannot read the request: ")
    assert "k0 is not a known key" in refusal(answer)


def test_an_upload_of_nothing_but_brackets_is_refused_unread():
    with pytest.raises(Refusal, match="more than 400,000 values"):
        make_cards(b'{"ships": [' + b"[{}]," * 200_000, None)


def test_a_number_too_large_to_keep_is_refused_even_in_a_key_that_is_dropped(api):
    ship = '{"name": "A", "tons": 1, "top_speed": 1, "rows": 1e999}'
    body = (
        f'{{"game": "pratt-tally", "settings": {{"ships": [{{"side": "blue", "ship": {ship}}}]}}}}'
    )
    assert refusal(api.post(GAMES, content=body)) == (
        "422 Cannot read the request as JSON: a number in it is too large."
    )


def test_cards_stop_as_soon_as_the_answer_is_too_large(monkeypatch):
    monkeypatch.setattr(json_text, "LARGEST_ANSWER_MEGABYTES", 0.01)
    assert len(make_cards(b'{"ships": ["Renown"]}', None)) == 1
    with pytest.raises(Refusal, match="The answer would be larger than"):
        make_cards(json.dumps({"ships": ["Renown"] * 50}).encode(), None)


@pytest.mark.parametrize("path", ["ships", "scenarios", "scenarios?brief=true"])
def test_what_never_changes_is_the_same_compressed_or_not(api, path):
    packed = api.get(f"/api/v1/pratt/{path}")
    plain = api.get(f"/api/v1/pratt/{path}", headers={"Accept-Encoding": "identity"})
    assert [each.headers.get("content-encoding") for each in (packed, plain)] == ["gzip", None]
    assert packed.json() == plain.json() != []


def test_a_worker_imports_neither_the_web_framework_nor_the_database():
    jobs = [f"server.jobs.{name}" for name in ("fleets", "lists", "printing")]
    imports = "".join(f"import weathergage.{name};" for name in [*jobs, "tables.thinking"])
    script = f"{imports} import sys; print({{'starlette', 'sqlalchemy'}} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
