"""Choosing the language of the pages."""

from fastapi import APIRouter, HTTPException, Response

from weathergage.languages import name_languages
from weathergage.server.dependencies import LANGUAGE_COOKIE
from weathergage.server.identity import COOKIE_LASTS

router = APIRouter()


@router.put("/language/{tag}", status_code=204)
async def remember_language(tag: str, response: Response) -> None:
    """Set the cookie that comes before Accept-Language. Safari forgets one that a script sets."""
    if tag not in name_languages():
        raise HTTPException(404)
    response.set_cookie(LANGUAGE_COOKIE, tag, COOKIE_LASTS, httponly=True, samesite="lax")
