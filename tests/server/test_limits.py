import pytest

from tests.support.boards import fire
from tests.support.remote import GAMES, Remote, refusal
from tests.support.servers import Server, wait_for
from weathergage.messages import t
from weathergage.server import limits
from weathergage.server.limits import Rate, RateLimiter
from weathergage.tables.errors import Busy

RATE = Rate("shots", t("Too many."), burst=3, a_second=2)


def caller(address="192.0.2.1"):
    return {"client": (address, 50000)}


def allowed(limiter, scope, rate=RATE):
    """How many requests get through at one instant."""
    for count in range(100_000):
        try:
            limiter.spend(scope, rate)
        except Busy:
            return count
    return None


def test_a_burst_is_allowed_and_then_a_steady_rate():
    now = [0.0]
    limiter = RateLimiter(by_address=True, clock=lambda: now[0])
    assert allowed(limiter, caller()) == 3
    assert allowed(limiter, caller("192.0.2.2")) == 3
    now[0] += 1
    assert allowed(limiter, caller()) == 2
    now[0] += 3600
    assert allowed(limiter, caller()) == 3


def test_one_ipv6_household_has_one_allowance():
    limiter = RateLimiter(by_address=True, clock=lambda: 0)
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    assert [allowed(limiter, caller(address)) for address in addresses] == [3, 0, 3]


def test_sockets_are_limited_for_each_address_and_in_all(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS_AN_ADDRESS", 1)
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)
    limiter = RateLimiter(by_address=True)
    with limiter.socket(caller()):
        with pytest.raises(Busy, match="Your address"), limiter.socket(caller()):
            pass
        with (
            limiter.socket(caller("192.0.2.2")),
            pytest.raises(Busy, match="This server"),
            limiter.socket(caller("192.0.2.3")),
        ):
            pass
    with limiter.socket(caller()):
        pass


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (b" " * (1024 * 1024 + 1), "413 That is larger than the limit of 1 MB"),
        (iter([b" " * 65536] * 17), "413 That is larger than the limit of 1 MB"),
        (b"[" * 10_000 + b"]" * 10_000, "422 Cannot read the request as JSON"),
        (b'{"game": "pratt", "time_limit": NaN}', "422 Cannot read the request as JSON"),
        (b'{"game": "pratt", "time_limit": 1e999}', "422 Cannot read the request"),
        (b'{"game": "\\ud800"}', "422 Cannot read the request as JSON"),
    ],
    ids=["large", "large in chunks", "deep", "NaN", "infinite", "broken Unicode"],
)
def test_a_body_past_the_limits_is_refused(api, body, problem):
    assert refusal(api.post(GAMES, content=body)).startswith(problem)


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """A server whose named proxy is not the address that the tests call from."""
    flags = ("--trusted-proxy", "192.0.2.9")
    with (
        Server(tmp_path_factory.mktemp("limited"), *flags, rate_limit=True) as server,
        server.client() as api,
    ):
        yield api


def test_a_club_of_24_behind_one_address_meets_no_limit_but_a_flood_does(limited):
    games = [Remote(limited).placed() for _ in range(24)]
    for game in games:
        for square in ("A1", "A2", "A3"):
            game.act("blue", fire(square))
            game.act("red", fire(square))

    for number in range(1000):
        forged = {"X-Forwarded-For": f"198.51.100.{number % 250}"}
        answer = limited.post(GAMES, json={"game": "chess"}, headers=forged)
        if answer.status_code != 422:
            break
    assert refusal(answer).startswith("429 Too many new games from your address")
    assert answer.headers["retry-after"] == "1"
    assert wait_for(lambda: games[0].attempt("blue", fire("A4")).is_success)


def test_a_named_proxy_is_believed(tmp_path):
    with (
        Server(tmp_path, "--trusted-proxy", "127.0.0.1", rate_limit=True) as server,
        server.client() as api,
    ):

        def status(address):
            forwarded = {"X-Forwarded-For": address}
            return api.post(GAMES, json={"game": "chess"}, headers=forwarded).status_code

        assert 429 in (status("198.51.100.1") for _ in range(1000))
        assert status("198.51.100.2") == 422
