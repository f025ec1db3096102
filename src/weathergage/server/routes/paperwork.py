"""Ship lists in and out. None of it needs a game."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from weathergage.game import Json
from weathergage.messages import t
from weathergage.paperwork.lists import read_ship_list
from weathergage.paperwork.lists.export import Format, export_entries, template
from weathergage.paperwork.preview import Corrections, preview_ship_list
from weathergage.pratt.rulebook import HALL, rule_book
from weathergage.server.dependencies import COSTLY, ReadersLanguage, Service, as_worded_json
from weathergage.server.routes.pratt import Ships
from weathergage.shapes import Shape, parse, parse_json

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
BINARY = {"schema": {"type": "string", "format": "binary"}}
ANY_FILE = {"requestBody": {"content": {"application/octet-stream": BINARY}}}
A_LIST: dict[int | str, Json] = {
    200: {"content": {MEDIA_TYPES["csv"]: {}, MEDIA_TYPES["xlsx"]: {}}}
}
RULES = '"hall", or overrides of the rule book as JSON.'

router = APIRouter(prefix="/pratt", dependencies=[COSTLY])


class Export(Shape):
    ships: Ships = Field(min_length=1)
    format: Format = "csv"


@router.post("/lists/upload", openapi_extra=ANY_FILE)
async def upload_list(
    request: Request,
    service: Service,
    language: ReadersLanguage,
    rules: Annotated[str | None, Query(description=RULES)] = None,
) -> Response:
    """Read a list in CSV, TSV, a workbook or JSON. A refusal gives one fault a line."""
    overrides: object = rules or service.house_rules
    if rules and rules != HALL:
        overrides = parse_json(rules, t('the rules, which are not "hall",'))
    ship_list = await service.workers.run(_read, await request.body(), overrides)
    return as_worded_json(ship_list, language)


@router.post("/lists/preview/upload", openapi_extra=ANY_FILE)
async def preview_list(request: Request, service: Service, language: ReadersLanguage) -> Response:
    """A list as a table, with its doubts. The body is a line of corrections, then the file."""
    corrections, _, raw = (await request.body()).partition(b"\n")
    preview = await service.workers.run(_preview, raw, corrections, service.house_rules)
    return as_worded_json(preview, language)


@router.get("/lists/template", response_class=Response, responses=A_LIST)
async def list_template(service: Service, format: Format = "csv") -> Response:
    return _file("ship-list", format, await service.workers.run(template, format))


@router.post("/lists/export", response_class=Response, responses=A_LIST)
async def export_list(export: Export, service: Service) -> Response:
    return _file("fleet", export.format, await service.workers.run(_export_list, export))


def _file(name: str, kind: str, content: bytes) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(content, media_type=MEDIA_TYPES[kind], headers=saved_as)


def _read(raw: bytes, overrides: object) -> Json:
    ships, notes = read_ship_list(raw, t("the list"), rule_book(overrides))
    return {"ships": [ship.model_dump(exclude_defaults=True) for ship in ships], "notes": notes}


def _preview(raw: bytes, written: bytes, house_rules: object) -> Json:
    what = t("the corrections")
    corrections = parse(Corrections, parse_json(written, what), what)
    return preview_ship_list(raw, rule_book(corrections.rules or house_rules), corrections)


def _export_list(export: Export) -> bytes:
    return export_entries(export.ships, export.format)
