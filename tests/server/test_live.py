import asyncio
import json
import socket as sockets
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.boards import fire
from tests.support.remote import Remote, hear
from tests.support.servers import PATIENCE
from weathergage.server import feed
from weathergage.tables.cache import Watcher
from weathergage.tables.commands import RNG
from weathergage.tables.seating import create_table
from weathergage.tables.service import TableService
from weathergage.tables.store.database import Database


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, never=True)
    return closed.value.rcvd.code


def test_each_socket_gets_its_own_envelope_and_again_when_it_changes(api):
    game = Remote(api).placed()
    with game.watching("red") as red, game.watching(None) as spectator:
        assert (hear(red), hear(spectator)) == (game.envelope("red"), game.envelope())
        game.post("blue", "/signals", {"text": "Nobody asked for this"})
        game.act("blue", fire("A1"))
        assert (hear(red), hear(spectator)) == (game.envelope("red"), game.envelope())


@pytest.mark.parametrize(
    ("hello", "code"),
    [('{"token": "wrong"}', 4401), ("hello", 4422), (b"\xff", 4422), (" " * 5000, 1009)],
    ids=["wrong token", "not JSON", "not text", "too long"],
)
def test_a_wrong_first_message_closes_the_socket(api, hello, code):
    with Remote(api).connect() as socket:
        socket.send(hello)
        assert closing_code(socket) == code


def test_an_unknown_game_closes_the_socket(api):
    with Remote(api).but(id="0" * 16).watching(None) as socket:
        assert closing_code(socket) == 4404


def test_presence_is_told_to_those_who_ask(api):
    game = Remote(api).join()
    with game.watching("blue", extras=True) as blue:
        assert hear(blue, connected=["blue"])["type"] == "presence"
        with game.watching("red"):
            hear(blue, connected=["blue", "red"])
        assert hear(blue)["connected"] == ["blue"]


def test_a_signal_reaches_its_own_side_alone_and_waits_for_a_latecomer(api):
    game = Remote(api).join()
    game.post("blue", "/signals", {"text": "<i>Engage</i>"})
    with game.watching("blue", extras=True) as blue, game.watching("red", extras=True) as red:
        assert hear(blue, type="signal")["text"] == "<i>Engage</i>"
        game.post("red", "/signals", {"text": "Retire"})
        assert hear(red, type="signal") == {
            "type": "signal",
            "id": 1,
            "seat": "red",
            "text": "Retire",
        }


def test_a_socket_that_does_not_read_holds_up_nobody_and_is_sent_no_backlog(server, api):
    """Jutland's envelopes are large, so a few hundred would overflow every buffer on the way."""
    game = Remote(api, "pratt", settings={"scenario": "jutland"})
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    changes = 16_000_000 // len(game.get("blue").content)
    with game.connect(sock=narrow, max_queue=1) as deaf, game.watching("blue") as listening:
        deaf.send(json.dumps({"token": game.tokens["blue"]}))
        for version in range(1, changes + 1):
            game.post("blue", "/invites", {"seat": "red"}).raise_for_status()
            hear(listening, version=version)

        sent = 1
        while json.loads(deaf.recv(PATIENCE))["version"] < changes:
            sent += 1
    assert sent < changes / 2


def test_a_socket_that_asks_for_changes_is_not_sent_again_what_it_has(api):
    game = Remote(api, "pratt", settings={"scenario": "jutland"})
    with game.watching("blue", changes=True) as socket, game.watching("blue") as released:
        first = hear(socket)
        assert first == hear(released) == game.envelope("blue")
        game.act("blue", {"type": "move", "ships": {}})
        changes, whole = hear(socket), hear(released)
    assert whole == game.envelope("blue")
    unchanged = changes.pop("unchanged")
    assert {"rules", "classes", "ships"} <= set(unchanged) - set(changes["view"])
    assert (
        changes | {"view": changes["view"] | {key: first["view"][key] for key in unchanged}}
        == whole
    )


def test_a_quiet_socket_with_extras_hears_again_who_is_connected(monkeypatch, tmp_path):
    monkeypatch.setattr(feed, "HEARTBEAT", 0.01)

    async def listen(service):
        new = await service.commands.open(0, lambda: create_table("battleships", {}, "friend", RNG))
        slot, watcher = service.commands.slot(new.game_id), Watcher()
        quiet = feed.Feed(service, slot, watcher, feed.Hello(token=None, extras=True))
        await quiet.begin()
        assert (len(await quiet.gather_news()), await quiet.gather_news()) == (2, [])
        heartbeat = asyncio.create_task(quiet.keep_alive())
        await watcher.changed.wait()
        heartbeat.cancel()
        await service.commands.close()
        return await quiet.gather_news()

    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        assert asyncio.run(listen(TableService(database))) == ['{"type":"presence","connected":[]}']
