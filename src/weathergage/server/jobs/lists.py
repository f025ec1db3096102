"""Ship lists in and out."""

from pydantic import Field

from weathergage.game import Json
from weathergage.languages import choose_language
from weathergage.messages import t
from weathergage.paperwork.lists import read_ship_list
from weathergage.paperwork.lists.export import Format, export_entries, template
from weathergage.paperwork.preview import Corrections, preview_ship_list
from weathergage.pratt.rulebook import rule_book
from weathergage.server.jobs.json_text import read_request
from weathergage.server.jobs.pratt import Ships
from weathergage.shapes import Shape, parse, parse_json


class Export(Shape):
    ships: Ships = Field(min_length=1)
    format: Format = "csv"


def read_list(raw: bytes, overrides: object) -> Json:
    ships, notes = read_ship_list(raw, t("the list"), rule_book(overrides))
    return {"ships": [ship.model_dump(exclude_defaults=True) for ship in ships], "notes": notes}


def preview_list(body: bytes, house_rules: object, tag: str) -> Json:
    what = t("the corrections")
    written, _, raw = body.partition(b"\n")
    corrections = parse(Corrections, parse_json(written, what), what)
    rules = rule_book(corrections.rules or house_rules)
    return preview_ship_list(raw, rules, corrections, choose_language(tag))


def export_list(body: bytes, tag: str) -> tuple[Format, bytes]:
    export = read_request(Export, body)
    return export.format, export_entries(export.ships, export.format, choose_language(tag))


def make_template(kind: Format, tag: str) -> bytes:
    return template(kind, choose_language(tag))
