"""What a player can do to a campaign. Each request may be repeated, or race with another."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from weathergage.campaigns.store import CampaignStore, Saved
from weathergage.game import Event, OutOfTurn, Seat
from weathergage.messages import t
from weathergage.players.identity import Identity
from weathergage.pratt import game as pratt
from weathergage.pratt.campaign.dockyard import order_refit
from weathergage.pratt.campaign.plan import OWN, Plan, campaign_names, check_name, draw_up
from weathergage.pratt.campaign.reckoning import count_battle
from weathergage.pratt.campaign.sailing import make_settings
from weathergage.pratt.campaign.state import Refit, begin
from weathergage.pratt.campaign.verdict import find_verdict
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import Aiming
from weathergage.registry import find_player
from weathergage.tables import budget, keys, seating
from weathergage.tables.commands import RNG
from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.service import TableService
from weathergage.tables.store.log import Append
from weathergage.tables.table import Table
from weathergage.tables.threads import MIDDLING


class Campaigns:
    def __init__(self, service: TableService) -> None:
        self._house_rules = service.house_rules
        self._games = service.commands
        self._store = CampaignStore(service.database, service.log)

    async def list_plans(self) -> dict[str, Plan]:
        return await asyncio.to_thread(lambda: self._plans)

    async def list_own(self, player: Identity) -> list[Saved]:
        """As `read` would give each, so that the list is never a battle behind."""
        while True:
            own = await asyncio.to_thread(self._store.read_all, player.id)
            current = [saved for each in own if (saved := await self._catch_up(each))]
            if len(current) == len(own):
                return current

    async def begin(
        self, player: Identity, name: str, level: str, aiming: Aiming | None, key: str | None
    ) -> Saved:
        """The same `key` always gives the same campaign."""
        check_name(name)
        find_player(pratt.NAME, level)
        plan = (await self.list_plans())[name]
        campaign_id = keys.digest(f"{player.id}\n{key}")[: keys.ID_LENGTH] if key else keys.new_id()
        campaign = begin(plan, level, aiming)
        await asyncio.to_thread(self._store.add, player.id, campaign_id, plan, campaign)
        return await self.read(player, campaign_id)

    async def read(self, player: Identity, campaign_id: str) -> Saved:
        """A battle that has ended is counted by whoever is first to look."""
        while True:
            saved = await asyncio.to_thread(self._store.read, player.id, campaign_id)
            if current := await self._catch_up(saved):
                return current

    async def refit(self, player: Identity, campaign_id: str, version: int, refit: Refit) -> Saved:
        while True:
            saved = await self.read(player, campaign_id)
            if (saved.version, saved.campaign.refit) == (version + 1, refit):
                return saved  # This request has been here before.
            _check_in_port(saved, version)
            refitted = order_refit(saved.plan, saved.campaign, refit)
            if changed := await asyncio.to_thread(self._store.replace, saved, refitted):
                return changed

    async def sail(
        self, player: Identity, campaign_id: str, version: int
    ) -> tuple[str, dict[Seat, str]]:
        """The battle's game and the player's token, whether it is opened now or was before."""
        while True:
            saved = await self.read(player, campaign_id)
            if game_id := saved.campaign.game_id:
                return game_id, _derive_tokens(player, await self._games.table(game_id))
            _check_in_port(saved, version)
            await self._open_battle(player, saved)

    async def abandon(self, player: Identity, campaign_id: str) -> None:
        saved = await asyncio.to_thread(self._store.remove, player.id, campaign_id)
        if saved.campaign.game_id:
            with suppress(NoSuchGame, DamagedGame):
                await self._games.change(saved.campaign.game_id, _resign)

    @cached_property
    def _plans(self) -> dict[str, Plan]:
        return {name: draw_up(name, rule_book(self._house_rules)) for name in campaign_names()}

    async def _catch_up(self, saved: Saved) -> Saved | None:
        """None if another request has changed it meanwhile."""
        if not saved.campaign.game_id:
            return saved
        try:
            table = await self._games.table(saved.campaign.game_id)
        except (NoSuchGame, DamagedGame):  # It is lost, so the fleet is back in port as it left.
            campaign = saved.campaign.model_copy(update={"game_id": None})
        else:
            if not table.match.outcome:
                return saved
            campaign = await self._games.compute(
                table, count_battle, saved.plan, saved.campaign, table.match.state
            )
        return await asyncio.to_thread(self._store.replace, saved, campaign)

    async def _open_battle(self, player: Identity, saved: Saved) -> None:
        async with budget.taking_turns():
            game_id, opening = await self._games.threads.run(MIDDLING, _make_battle, player, saved)
        at_sea = saved.campaign.model_copy(update={"game_id": game_id})
        await asyncio.to_thread(self._store.replace, saved, at_sea, opening)


def _make_battle(player: Identity, saved: Saved) -> tuple[str, Append]:
    new_table = seating.create_table(
        pratt.NAME,
        make_settings(saved.plan, saved.campaign),
        f"computer:{saved.campaign.level}",
        RNG,
        name=player.name,
        make_claim=player.make_claim,
        marks={"campaign": saved.id},
    )
    return new_table.game_id, Append.opening(new_table.game_id, new_table.events)


def _check_in_port(saved: Saved, version: int) -> None:
    if saved.version != version:
        raise OutOfTurn(
            "campaign-changed",
            t("This campaign has moved on, perhaps in another tab. Look at it again first."),
        )
    if saved.campaign.game_id:
        raise OutOfTurn("fleet-at-sea", t("The fleet has sailed. Finish its battle first."))
    if find_verdict(saved.plan, saved.campaign):
        raise OutOfTurn("campaign-over", t("This campaign is over."))


def _derive_tokens(player: Identity, table: Table) -> dict[Seat, str]:
    """There is none if the seat has since been given to somebody else."""
    claim = table.access.claims.get(OWN)
    return {OWN: player.derive_token(claim.salt)} if claim and claim.player == player.id else {}


def _resign(table: Table) -> Sequence[Event]:
    return [] if table.match.outcome else table.match.decide(OWN, {"type": "resign"}, RNG)
