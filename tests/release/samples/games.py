"""A game of every kind, both finished and in the middle."""

from tests.pratt.tally import support as entries
from tests.release.stored import EXAMPLES, play_on, read
from tests.support.boards import AFLOAT, WATER, fire
from tests.support.remote import Remote


def battleships(api):
    game = Remote(api, name="Åsa").placed()
    for hit, miss in zip(AFLOAT[:6], WATER, strict=False):
        game.act("blue", fire(hit), key=hit)
        game.act("red", fire(miss))
    return game


def salvo(api):
    game = Remote(api, opponent="computer:commander", settings={"variant": "salvo"})
    return play_on(game, actions=3)


def pratt(api):
    """Two captains on a side, through lookouts, with some of a phase's orders given."""
    settings = {"scenario": "river-plate", "sighting": "lookouts", "captains": {"Exeter": "Bell"}}
    game = Remote(api, "pratt", "computer:commander", settings).join("Bell")
    return play_on(game, actions=9)


def convoy(api):
    """By eye, under every optional rule, with a smoke screen standing."""
    battle = read(EXAMPLES / "convoy.json") | {"last_turn": 5}
    game = Remote(api, "pratt", settings={"scenario": battle, "aiming": "by-eye"}).join()
    game.act("red", {"type": "move", "ships": {"Admiral Hipper": {"speed": 20, "smoke": True}}})
    return play_on(game, actions=3)


def tally(api):
    """From a battle, with an entry of every kind."""
    ships = [*entries.SHIPS, {"ship": "Exeter", "side": "red"}]
    land = [[[100, 100], [120, 100], [110, 120]]]
    reserve = [{"ship": "Ajax", "side": "blue"}]
    battle = entries.battle(ships, collisions=True, land=land, reserve=reserve)
    game = Remote(api, "pratt-tally", None, {"scenario": battle}).join("Scout")
    for action in (
        *(entries.launch(2), entries.torpedo("Raider"), entries.adjust(500, note="Fire")),
        *(entries.undo(3), entries.collision(), entries.aground("Exeter"), entries.enlist()),
        *(entries.transfer("York", "Scout"), entries.END_PHASE, entries.hits(2)),
        *(entries.END_PHASE, entries.sail("York")),
    ):
        game.act("referee", action)
    return game


def play_all(api):
    for start in (battleships, salvo, pratt, convoy, tally):
        yield f"{start.__name__}-unfinished", start(api)
        yield f"{start.__name__}-finished", play_on(start(api))
    yield "duel-unjoined", Remote(api, "pratt", time_limit=3600)
    yield "timed-unfinished", play_on(_timed(api), actions=4)


def describe(game):
    """The keys to it, and what each seat sees."""
    seats = game.when(None, _computers_have_moved)["seats"]
    still_open = {who["seat"] for who in seats if who["kind"] == "open"}
    envelopes = [game.envelope(seat) for seat in [*game.tokens, None]]
    for envelope in envelopes:
        if envelope["deadline"]:  # The time until it is opened is given back, as after an outage.
            del envelope["deadline"], envelope["version"]
    return {
        "id": game.id,
        "tokens": game.tokens,
        "invites": {seat: code for seat, code in game.invites.items() if seat in still_open},
        "envelopes": envelopes,
    }


def _timed(api):
    return Remote(api, settings={"variant": "travel"}, time_limit=3600).join()


def _computers_have_moved(envelope):
    return all(
        who["kind"] != "computer" or who["seat"] not in envelope["to_act"]
        for who in envelope["seats"]
    )
