from contextlib import ExitStack
from types import SimpleNamespace

from weathergage.tables import cache
from weathergage.tables.cache import (
    IDLE_SECONDS,
    KEPT_FOR_MIDDLING_GAMES,
    MOST_IDLE_WEIGHT,
    MOST_WATCHED_WEIGHT,
    TableCache,
    Watcher,
)
from weathergage.tables.errors import Busy
from weathergage.tables.threads import LIGHT, MIDDLING


def test_an_idle_game_leaves_memory_but_one_with_a_socket_stays():
    memory = TableCache()
    memory.keep(memory.enter("idle"))
    memory.keep(watched := memory.enter("watched"))
    memory.sweep(watched.used_at)
    assert len(memory) == 2
    memory.sweep(watched.used_at + IDLE_SECONDS + 1)
    assert len(memory) == 1
    assert memory.enter("watched") is watched


def test_only_so_many_idle_games_are_kept(monkeypatch):
    monkeypatch.setattr(cache, "MOST_IDLE_SLOTS", 3)
    memory = TableCache()
    for game in range(10):
        memory.keep(memory.enter(str(game)))
    assert len(memory) == 3


def weighing(memory, game_id, weight):
    slot = memory.enter(game_id)
    slot.table = SimpleNamespace(weight=weight)
    return slot


def test_idle_games_leave_by_weight_but_the_latest_stays_whatever_it_weighs():
    memory = TableCache()
    for game in range(10):
        memory.keep(weighing(memory, str(game), MOST_IDLE_WEIGHT // 4))
    assert [game for game in range(10) if memory.cached(str(game))] == [6, 7, 8, 9]
    memory.keep(weighing(memory, "monster", 2 * MOST_IDLE_WEIGHT))
    assert len(memory) == 1
    assert memory.cached("monster")


def watch(sockets, memory, game_id, weight, socket_weight=0):
    slot, watcher = weighing(memory, game_id, weight), Watcher(weight=socket_weight)
    slot.watchers.add(watcher)
    try:
        sockets.enter_context(memory.holding(slot, watcher))
    except Busy:
        slot.watchers.remove(watcher)
        return False
    return True


def test_sockets_hold_only_so_much_and_the_largest_games_cannot_take_it_all():
    memory = TableCache()
    with ExitStack() as sockets:
        monsters = [watch(sockets, memory, f"m{n}", MOST_WATCHED_WEIGHT // 5) for n in range(5)]
        assert monsters == [True, True, True, False, False]
        clubs = [watch(sockets, memory, f"c{n}", MIDDLING) for n in range(30)]
        assert clubs.count(True) == KEPT_FOR_MIDDLING_GAMES // MIDDLING
        assert watch(sockets, memory, "duel", LIGHT)


def test_a_stored_game_past_every_limit_opens_but_not_on_any_number_of_sockets():
    memory, each = TableCache(), MOST_WATCHED_WEIGHT // 5
    with ExitStack() as sockets:
        opened = [watch(sockets, memory, "old", 2 * MOST_WATCHED_WEIGHT, each) for _ in range(4)]
    assert opened == [True, True, True, False]
