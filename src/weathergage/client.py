"""One seat at a game on a server, for any program that has been given a link to it."""

import ipaddress
import json
import re
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple, Self, cast
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from weathergage.game import (
    Action,
    Envelope,
    Json,
    Malformed,
    OutOfTurn,
    Refusal,
    Seat,
    TableEnvelope,
)
from weathergage.shapes import is_printable

PATIENCE = 600.0  # Seconds to go on trying a server that has gone away.
TIMEOUT = 15.0
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0
GLANCE = 0.1  # How soon a quiet socket notices that another thread has closed or rematched.
TRY_AGAIN = frozenset({429, 502, 503, 504, *range(520, 531)})  # The last are Cloudflare's.
FINAL_CLOSE_CODES = frozenset({4401, 4404, 4422, 4500})
UNKNOWN_CODE = "refused"  # For a refusal that came as a sentence alone.
SPECIAL_IN_QUOTES = re.compile(r'["“”„$`!\\]')  # To one shell or another.
NOT_A_LINK = "That is not a link to a game, such as http://HOST/games/ID#invite=CODE."


class Unreachable(Refusal):
    """No Weathergage server answers at the link's address."""


class GameLink(NamedTuple):
    """An invite, or a seat's private link."""

    server: str
    game_id: str
    invite: str | None
    token: str | None

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            parts = urlsplit(text.strip())
            httpx.URL(text.strip())
            page = re.fullmatch(r"(.*)/games/([\w-]+)/?", parts.path, re.ASCII)
            if not (page and parts.scheme in ("http", "https") and parts.hostname):
                raise ValueError
            _ = parts.port, parts.hostname.encode("idna")  # Each raises if it is not well formed.
        except (ValueError, httpx.InvalidURL):
            raise Malformed("not-a-link", NOT_A_LINK) from None
        given = parse_qs(parts.fragment)
        invites, tokens = given.get("invite", []), given.get("token", [])
        if not invites + tokens:
            raise Malformed(
                "spectators-link",
                "That link is a spectator's. A seat's has #invite= or #token= in it.",
            )
        if len(invites + tokens) > 1:
            raise Malformed(
                "several-seats", "That link carries several seats. Keep only one of its tokens."
            )
        if not re.fullmatch("[!-~]+", (invites + tokens)[0]):
            raise Malformed(
                "damaged-link", "That link's secret is damaged. Copy the whole link again."
            )
        server = f"{parts.scheme}://{parts.netloc}{page[1]}"
        return cls(server, page[2], next(iter(invites), None), next(iter(tokens), None))

    @property
    def api(self) -> str:
        return f"{self.server}/api/v1/games/{self.game_id}"

    @property
    def is_loopback(self) -> bool:
        host = urlsplit(self.server).hostname or ""
        with suppress(ValueError):
            return ipaddress.ip_address(host).is_loopback
        return host == "localhost" or host.endswith(".localhost")


class Client:
    """A seat's connection to its server. One thread may read `envelopes` while another acts.

    While the server is away the client keeps trying, for `patience` seconds. It tells `report`
    what the trouble is, and then None when it has passed.
    """

    def __init__(
        self,
        link: str,
        *,
        report: Callable[[str | None], None] = lambda trouble: None,
        patience: float = PATIENCE,
    ) -> None:
        self.report = report
        self._link = GameLink.read(link)
        self._patience = patience
        self._http = httpx.Client(timeout=TIMEOUT, trust_env=not self._link.is_loopback)
        self._closed = threading.Event()
        self._trouble: str | None = None
        self._answered: dict[str, int] = {}  # By game, the version after our latest action.
        self._clock_lead = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def private_link(self) -> str | None:
        """The link that leads back to this seat, once one is held."""
        server, game_id, _, token = self._link
        return f"{server}/games/{game_id}#{urlencode({'token': token})}" if token else None

    def look(self) -> TableEnvelope:
        """The envelope, a spectator's until an invite is spent. Tries only once."""
        envelope = self._ask("GET", "", patience=0)
        if not envelope.keys() >= Envelope.__required_keys__:
            raise self._stranger()
        return cast(TableEnvelope, envelope)

    def catch_up(self) -> TableEnvelope:
        """Move on through any rematches made since the link was, and look at the latest."""
        while next_game := (envelope := self.look()).get("next_game"):
            self._link = self._link._replace(game_id=next_game)
        return envelope

    def join(self, name: str = "") -> None:
        """Spend the invite, if the link was one."""
        invited = self._link
        if invited.token:
            return
        # A token of our own making, so that a join whose answer is lost can be repeated.
        self._link = invited._replace(token=secrets.token_urlsafe(24))
        joining = {"invite": invited.invite, "token": self._link.token, "name": name}
        try:
            self._ask("POST", "/join", joining)
        except Unreachable:
            raise  # The seat may be ours all the same, so the token is kept.
        except Refusal as refusal:
            self._link = invited
            raise Refusal(refusal.code, refusal.message, **refusal.figures) from None

    def act(self, action: Action, step: int | None = None) -> TableEnvelope:
        """Play an action once, however often it has to be sent. `OutOfTurn` if its step is past."""
        body = {**action} if step is None else {**action, "step": step}
        envelope = self._ask("POST", "/actions", body, key=secrets.token_urlsafe(16))
        self._answered[envelope["id"]] = envelope["version"]
        return cast(TableEnvelope, envelope)

    def rematch(self) -> None:
        """Ask for the next game, or accept it. `envelopes` goes on with that one."""
        self._link = self._link._replace(game_id=self._ask("POST", "/rematch")["next_game"])

    def envelopes(
        self, presence: Callable[[list[Seat]], None] | None = None
    ) -> Iterator[TableEnvelope]:
        """The envelope, then again at each change until closed; none from before our last action.

        `presence` is told which seats are connected, whenever that changes.
        """
        pauses = self._pauses(self._patience)
        while not self._closed.is_set():
            try:
                for message in self._listen(extras=presence is not None):
                    pauses = self._pauses(self._patience)
                    self._note(None)
                    if "type" not in message:
                        if message["version"] >= self._answered.get(message["id"], 0):
                            yield cast(TableEnvelope, message)
                    elif presence and message["type"] == "presence":
                        presence(message["connected"])
            except (OSError, WebSocketException) as error:
                farewell = error.rcvd if isinstance(error, ConnectionClosed) else None
                if farewell and farewell.code in FINAL_CLOSE_CODES:
                    raise Refusal(UNKNOWN_CODE, as_text(farewell.reason)) from None
                if not self._wait(pauses) and not self._closed.is_set():
                    raise self._unreachable(error) from None

    def seconds_left(self, envelope: TableEnvelope) -> float | None:
        """Until the move's deadline, by the server's clock."""
        deadline = envelope.get("deadline")
        return max(0, deadline - time.time() - self._clock_lead) if deadline else None

    def close(self) -> None:
        self._closed.set()
        self._http.close()

    def _listen(self, *, extras: bool) -> Iterator[Json]:
        link = self._link
        with connect(
            f"ws{link.api.removeprefix('http')}/live",
            proxy=None if link.is_loopback else True,
            open_timeout=TIMEOUT,
            close_timeout=1,
            max_size=None,
        ) as socket:
            socket.send(json.dumps({"token": link.token, "extras": extras}))
            while self._link == link and not self._closed.is_set():
                with suppress(TimeoutError):
                    yield json.loads(socket.recv(GLANCE))

    def _ask(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        *,
        key: str | None = None,
        patience: float | None = None,
    ) -> Json:
        """Every request here is safe to repeat, so any that goes unanswered is sent again."""
        link, pauses = self._link, self._pauses(self._patience if patience is None else patience)
        headers = {"Authorization": f"Bearer {link.token}"} if link.token else {}
        headers |= {"Content-Type": "application/json"} | ({"Idempotency-Key": key} if key else {})
        content = None if body is None else json.dumps(body)
        while True:
            try:
                answer = self._http.request(
                    method, link.api + path, content=content, headers=headers
                )
            except httpx.RequestError as error:
                if not self._wait(pauses):
                    raise self._unreachable(error) from None
                continue
            if answer.status_code not in TRY_AGAIN:
                self._note(None)
                return self._read(answer)
            asked = answer.headers.get("Retry-After", "")
            if not self._wait(pauses, at_least=int(asked) if asked.isdecimal() else 0):
                raise self._unreachable(f"{answer.status_code} {answer.reason_phrase}")

    def _read(self, answer: httpx.Response) -> Json:
        with suppress(KeyError, ValueError):
            served_at = parsedate_to_datetime(answer.headers["Date"]).timestamp()
            self._clock_lead = served_at + 1 - time.time()  # The header drops the fraction.
        body: Any = None
        with suppress(ValueError):
            body = answer.json()
        if isinstance(body, dict) and answer.is_success:
            return body
        if isinstance(body, dict) and isinstance(body.get("detail"), str):
            raise _read_problem(answer.status_code, body)
        raise self._stranger()

    @staticmethod
    def _pauses(patience: float) -> Iterator[float]:
        """Ever longer pauses, for `patience` seconds from the first that is asked for."""
        pause, give_up = FIRST_PAUSE, time.monotonic() + patience
        while time.monotonic() < give_up:
            yield pause
            pause = min(2 * pause, LONGEST_PAUSE)

    def _wait(self, pauses: Iterator[float], at_least: float = 0) -> bool:
        """Take the next pause, and say whether to try again."""
        pause = next(pauses, None)
        if pause is None:
            return False
        self._note("The server is not answering. Trying again.")
        return not self._closed.wait(min(max(pause, at_least), self._patience))

    def _note(self, trouble: str | None) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self.report(trouble)

    def _unreachable(self, cause: object) -> Unreachable:
        why = str(cause) or type(cause).__name__
        return Unreachable(
            "server-unreachable",
            as_text(f"Cannot reach the server at {self._link.server} ({why})."),
        )

    def _stranger(self) -> Unreachable:
        return Unreachable(
            "not-weathergage", as_text(f"What answers at {self._link.server} is not Weathergage.")
        )


def _read_problem(status: int, problem: Json) -> Refusal:
    """An older server sends neither a code nor figures."""
    kind, figures = OutOfTurn if status == 409 else Refusal, problem.get("figures")
    code, detail = as_text(str(problem.get("code", UNKNOWN_CODE))), as_text(problem["detail"])
    return kind(code, detail, **(figures if isinstance(figures, dict) else {}))


def as_argument(link: str) -> str:
    """A link as it can be pasted into sh, cmd.exe and PowerShell alike."""
    return '"' + SPECIAL_IN_QUOTES.sub(lambda found: quote(found[0]), as_text(link)) + '"'


def as_text(words: str) -> str:
    """A server's words end up in a terminal, which they must not steer."""
    return "".join(filter(is_printable, words))
