"""Seats that are cut off, added and removed while a game goes on."""

from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.remote import Remote, hear
from weathergage.tables import invites, seating
from weathergage.tables.keys import digest
from weathergage.tables.table import Entry, Table

SHIPS = [
    {"ship": "Hood", "side": "blue", "captain": "Ann"},
    {"ship": "Exeter", "side": "blue", "captain": "Bob"},
    {"ship": "Bismarck", "side": "red", "captain": "Cy"},
]
OWN_CODE = "an-invite-of-the-hosts-own-making"


def open_tally(api, **settings):
    return Remote(api, "pratt-tally", settings={"ships": SHIPS, **settings})


def invite(game, by="referee", **body):
    made = game.post(by, "/invites", body).raise_for_status().json()["invites"]
    game.invites |= made
    return next(iter(made))


def refused(response):
    return response.status_code, response.json()["code"]


def seats(game, field="kind"):
    return {each["seat"]: each[field] for each in game.envelope()["seats"]}


def test_a_seat_is_cut_off_at_once_and_keeps_its_name(api):
    game = open_tally(api).join("Ann", name="Annie")
    lost, spent = game.tokens["Ann"], game.invites["Ann"]
    with game.watching("Ann", extras=True) as socket:
        hear(socket, seat="Ann")
        invite(game, seat="Ann")
        assert hear(socket, type="problem")["code"] == "cut-off"
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket)
    assert refused(game.get(lost)) == (401, "cut-off")
    rejoining = game.post(None, "/join", {"invite": spent, "token": lost})
    assert refused(rejoining) == (401, "wrong-invite")
    assert seats(game)["Ann"] == "open"
    assert game.join("Ann").envelope("Ann")["seat"] == "Ann"
    assert (seats(game, "name")["Ann"], game.get(lost).status_code) == ("Annie", 401)


def test_referees_cut_each_other_off_but_never_the_creator(api):
    game = open_tally(api).join("Ann")
    game.join(invite(game)).join(invite(game))
    for by, body in [
        ("referee-2", {"seat": "referee"}),
        ("referee-2", {"seat": "referee-2"}),
        ("referee", {"seat": "Ann", "if_open": True}),
    ]:
        assert refused(game.post(by, "/invites", body)) == (409, "seat-taken")
    assert game.post("Ann", "/invites", {"seat": "referee-2"}).status_code == 403
    invite(game, "referee-2", seat="referee-3")
    assert game.get("referee-3", "/record").status_code == 401
    assert game.envelope()["to_act"] == ["referee", "referee-2"]


def test_a_repeated_request_makes_one_seat_and_cuts_nobody_off(api):
    game = open_tally(api)
    assert [invite(game, invite=OWN_CODE) for _ in range(2)] == ["referee-2"] * 2
    game.join("referee-2")
    invite(game, seat="referee-2", invite=OWN_CODE)
    assert game.envelope("referee-2")["version"] == 2
    elsewhere = game.post("referee", "/invites", {"seat": "Ann", "invite": OWN_CODE})
    assert refused(elsewhere) == (422, "invite-in-use")


def test_hosts_alone_are_told_which_invites_are_live(api):
    game = open_tally(api).join("Ann")
    held = dict(game.invites)
    invite(game, seat="Bob")
    assert game.envelope("referee")["invited"] == {"Bob": 2, "Cy": 0}
    assert game.post("referee", "/invites/check", {"invites": held}).json()["invited"] == {"Cy": 0}
    for seat in ("Ann", None):
        assert not {"invited", "removable"} & game.envelope(seat).keys()


def test_only_an_open_seat_with_no_ships_is_removed_and_no_referees_name_comes_back(api):
    game = open_tally(api).join("Ann")
    invite(game)
    for ship in ("Hood", "Exeter"):
        game.act("referee", {"type": "transfer", "target": ship, "captain": "Di"})
    assert game.envelope("referee")["removable"] == ["Bob", "referee-2"]
    for by, seat, code in [
        ("Ann", "Bob", "only-referee-removes-seats"),
        ("referee", "Ann", "seat-taken"),
        ("referee", "Di", "seat-has-ships"),
        ("referee", "Eve", "no-such-seat"),
    ]:
        assert game.post(by, "/unseat", {"seat": seat}).json()["code"] == code
    for seat in ("Bob", "referee-2", "referee-2"):
        game.post("referee", "/unseat", {"seat": seat}).raise_for_status()
        assert game.post(None, "/join", {"invite": game.invites[seat]}).status_code == 401
    invite(game)
    assert list(seats(game)) == ["referee", "Ann", "Cy", "Di", "referee-3"]


def test_a_rematch_drops_an_enlisted_captain_and_keeps_the_rest(api):
    game = open_tally(api).join("Ann")
    game.act("referee", {"type": "transfer", "target": "Hood", "captain": "Bob"})
    for ship, captain in [("Lützow", "Di"), ("Emden", "Eve")]:
        game.act("referee", {"type": "enlist", "ship": ship, "side": "red", "captain": captain})
    game.join(invite(game, seat="Di")).join(invite(game))
    invite(game, seat="Eve")
    game.act("referee", {"type": "end-battle"})
    again = game.but(id=game.post("Di", "/rematch").json()["next_game"])
    sides = {"referee": None, "Ann": "blue", "Bob": "blue", "Cy": "red", "referee-2": None}
    assert seats(again, "side") == sides
    assert [again.get(seat).status_code for seat in ("Ann", "referee-2", "Di")] == [200, 200, 401]
    live = again.post("referee", "/invites/check", {"invites": game.invites}).json()["invited"]
    assert live == again.envelope("referee")["invited"] == {"Bob": 0, "Cy": 0}


def test_with_no_referee_the_creator_looks_after_the_seats_and_sees_no_more(api):
    game = open_tally(api, referee=False, seat="Bob").join("Ann").join("Cy")
    assert game.post("Cy", "/invites", {"seat": "Ann"}).status_code == 403
    game.act("Ann", {"type": "transfer", "target": "Hood", "captain": "Bob"})
    invite(game, "Bob", seat="Ann")
    assert refused(game.get("Ann")) == (401, "cut-off")
    game.post("Bob", "/unseat", {"seat": "Ann"}).raise_for_status()
    assert refused(game.post("Bob", "/invites", {})) == (403, "only-referee-adds-seats")
    assert refused(game.get("Bob", "/record")) == (409, "record-not-disclosed")
    timed = {"game": "pratt-tally", "settings": {"ships": SHIPS, "referee": False}, "time_limit": 9}
    assert refused(api.post("/api/v1/games", json=timed)) == (422, "referee-keeps-time")


def test_in_format_1_a_token_lasts_until_the_seats_new_invite_is_spent():
    def add(table, events):
        return table.after([Entry(table.id, table.version + 1, 0, events)])

    new = seating.create_table("pratt-tally", {"ships": SHIPS}, "friend", Random(0))
    table = Table.created_by(Entry(new.game_id, 0, 0, new.events))
    table = add(table, invites.join(table, new.invites["Ann"], "old", ""))
    table = add(table, [{"type": "table/invited", "seat": "Ann", "invite": digest("code")}])
    assert table.access.seat_of("old") == "Ann"
    assert add(table, invites.join(table, "code", "new", "")).access.tokens["Ann"] == digest("new")
