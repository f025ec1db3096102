"""What a campaign's player may know. Of an enemy not yet met, that is only the briefing."""

from itertools import zip_longest

from weathergage.messages import Message
from weathergage.pratt.campaign import dockyard
from weathergage.pratt.campaign.plan import MOST_AT_SEA, OWN, Chapter, Plan, Rank
from weathergage.pratt.campaign.sailing import carry_damage, make_battle
from weathergage.pratt.campaign.state import Campaign, Report
from weathergage.pratt.campaign.verdict import Verdict, award_laurels, count_laurels, find_verdict
from weathergage.pratt.campaign.view_types import (
    CampaignView,
    Fitness,
    Link,
    Orders,
    OwnShip,
    Post,
    Progress,
    Prospectus,
    ReportJson,
    VerdictJson,
)
from weathergage.pratt.card import Card, on_the_floor
from weathergage.pratt.condition import Condition
from weathergage.pratt.opening import objective_of


def view(plan: Plan, campaign: Campaign) -> CampaignView:
    verdict = find_verdict(plan, campaign)
    offers = {} if verdict else dockyard.list_offers(plan, campaign)
    by_price = sorted(offers.items(), key=lambda offer: plan.points_of(offer[0]))
    met = (ship.name for report in campaign.reports for ship in report.ships)
    return {
        "title": Message(plan.title),
        "years": Message(plan.years),
        "briefing": Message(plan.briefing),
        "level": campaign.level,
        "aiming": campaign.aiming,
        "stage": "over" if verdict else "at-sea" if campaign.game_id else "in-port",
        "battles": [_describe_link(*pair) for pair in zip_longest(plan.battles, campaign.reports)],
        "laurels": count_laurels(plan, campaign),
        "laurels_to_win": plan.laurels_to_win,
        "ranks": [{"title": _name_rank(rank), "laurels": rank.laurels} for rank in plan.ranks],
        "verdict": _describe_verdict(verdict) if verdict else None,
        "next": None if verdict else _give_orders(plan, campaign),
        "points": dockyard.count_points_left(plan, campaign),
        "rates": {
            "damage_pay": plan.damage_pay,
            "repair_price": plan.repair_price,
            "enemy_repairs": plan.enemy_repairs,
        },
        "most_at_sea": MOST_AT_SEA,
        "refit": campaign.refit.model_dump(),
        "squadron": [_describe_ship(plan, campaign, name) for name in campaign.squadron],
        "offers": [{"name": name, "battle": earlier + 1} for name, earlier in by_price],
        "enemies": [
            {"name": name, "damage": damage}
            for name, damage in carry_damage(plan, campaign).items()
        ],
        "hulls": {
            name: {"card": plan.cards[name], "type": Message(plan.hulls[name].type)}
            for name in (*campaign.squadron, *offers, *met)
        },
        "rules": plan.rules,
    }


def describe_plan(name: str, plan: Plan) -> Prospectus:
    return {
        "name": name,
        "title": Message(plan.title),
        "years": Message(plan.years),
        "briefing": Message(plan.briefing),
        "battles": [Message(chapter.title) for chapter in plan.battles],
        "flagship": plan.cards[plan.squadron[0]],
        "full_beam": plan.book.hull.full_beam,
    }


def describe_progress(plan: Plan, campaign: Campaign) -> Progress:
    verdict = find_verdict(plan, campaign)
    return {
        "title": Message(plan.title),
        "battle": campaign.fought if verdict else campaign.fought + 1,
        "battles": len(plan.battles),
        "over": verdict is not None,
        "rank": _name_rank(verdict.rank) if verdict else None,
    }


def _describe_link(chapter: Chapter, report: Report | None) -> Link:
    return {
        "title": Message(chapter.title),
        "date": Message(chapter.date),
        "laurels": chapter.laurels,
        "report": _describe_report(chapter, report) if report else None,
    }


def _describe_report(chapter: Chapter, report: Report) -> ReportJson:
    story = chapter.after_victory if report.result == "won" else chapter.after_setback
    return {
        "game_id": report.game_id,
        "result": report.result,
        "laurels": award_laurels(chapter, report.result),
        "story": Message(story),
        "history": Message(chapter.history),
        "ships": [ship.model_dump() for ship in report.ships],
        "earnings": [earning.model_dump() for earning in report.earnings],
    }


def _describe_verdict(verdict: Verdict) -> VerdictJson:
    return {
        "won": verdict.won,
        "cut_short": verdict.cut_short,
        "rank": _name_rank(verdict.rank),
        "citation": Message(verdict.rank.citation),
    }


def _give_orders(plan: Plan, campaign: Campaign) -> Orders:
    battle, pay = make_battle(plan, campaign), plan.battles[campaign.fought].pay
    sailing = dockyard.list_sailing(campaign)
    orders = dict(battle.briefings or ()).get(OWN)
    posts = [
        Post(
            name=start.ship,
            x=start.x,
            y=start.y,
            heading=start.heading,
            length=on_the_floor(plan.cards[start.ship]["length"], plan.book),
            escorted=start.ship not in sailing,
        )
        for start in battle.ships
        if start.side == OWN
    ]
    return {
        "briefing": Message(battle.briefing),
        "orders": Message(orders) if orders else None,
        "objectives": [objective_of(each) for each in battle.objectives or () if each.side == OWN],
        "floor": battle.floor,
        "land": battle.land or [],
        "visibility": battle.visibility,
        "smoke": bool(battle.smoke),
        "last_turn": battle.last_turn,
        "posts": posts,
        "victory_pay": pay.victory,
    }


def _describe_ship(plan: Plan, campaign: Campaign, name: str) -> OwnShip:
    return {
        "name": name,
        "damage": campaign.squadron[name],
        "refitted": _find_fitness(plan.cards[name], dockyard.refit_squadron(campaign)[name]),
        "most_repair": dockyard.find_most_repair(plan, campaign, name),
    }


def _find_fitness(card: Card, damage: int) -> Fitness:
    layouts = [battery["mounts"] for battery in card["batteries"]]
    smallest_first = [sorted(range(len(guns)), key=guns.__getitem__) for guns in layouts]
    best = Condition(card, smallest_first, damage)
    worst = Condition(card, [order[::-1] for order in smallest_first], damage)
    return {
        "damage": damage,
        "speed": best.top_speed,
        "guns": [[*pair] for pair in zip(worst.guns, best.guns, strict=True)],
        "torpedoes": best.torpedoes,
    }


def _name_rank(rank: Rank) -> Message:
    return Message(rank.title, context="rank")
