"""Ship lists in and out. None of it needs a game."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from weathergage.game import Json
from weathergage.messages import Language, t
from weathergage.paperwork.lists.export import Format
from weathergage.pratt.rulebook import HALL
from weathergage.server.dependencies import COSTLY, language_headers
from weathergage.server.jobs import lists as jobs
from weathergage.server.working import Work, describe_body
from weathergage.shapes import parse_json
from weathergage.tables.workers import QUICK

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


@router.post("/lists/upload", openapi_extra=ANY_FILE)
async def upload_list(
    work: Work, rules: Annotated[str | None, Query(description=RULES)] = None
) -> Response:
    """Read a list in CSV, TSV, a workbook or JSON. A refusal gives one fault a line."""
    overrides: object = rules or work.house_rules
    if rules and rules != HALL:
        overrides = parse_json(rules, t('the rules, which are not "hall",'))
    return await work.answer(jobs.read_list, work.body, overrides)


@router.post("/lists/preview/upload", openapi_extra=ANY_FILE)
async def preview_list(work: Work) -> Response:
    """A list as a table, with its doubts. The body is a line of corrections, then the file."""
    return await work.answer(jobs.preview_list, work.body, work.house_rules, work.language.tag)


@router.get("/lists/template", response_class=Response, responses=A_LIST)
async def list_template(work: Work, format: Format = "csv") -> Response:
    content = await work.run(jobs.make_template, format, work.language.tag, lane=QUICK)
    return _as_file("ship-list", format, content, work.language)


@router.post(
    "/lists/export",
    response_class=Response,
    responses=A_LIST,
    openapi_extra=describe_body(jobs.Export),
)
async def export_list(work: Work) -> Response:
    kind, content = await work.run(jobs.export_list, work.body, work.language.tag)
    return _as_file("fleet", kind, content, work.language)


def _as_file(name: str, kind: str, content: bytes, language: Language) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(
        content, media_type=MEDIA_TYPES[kind], headers=saved_as | language_headers(language)
    )
