"""Today's public surface, a fact to a line. `python -m tests.release.surface` prints it."""

import inspect
from importlib import import_module

import gymnasium
from typer.main import get_command

from weathergage.battleships.solver.odds import Odds
from weathergage.battleships.variants import VARIANTS
from weathergage.cli import app
from weathergage.pratt.game import Orders
from weathergage.pratt.orders import Arrow, MoveOrder, WrittenDivision
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import (
    Reserved,
    Scenario,
    Settings,
    Start,
    WrittenObjective,
    scenario_names,
)
from weathergage.pratt.ship import Ship
from weathergage.pratt.tally.game import ACTIONS, ENTRIES
from weathergage.pratt.tally.opening import TallySettings
from weathergage.registry import GAMES, PLAYERS
from weathergage.server.app import create_app

MODULES = ("weathergage.battleships", "weathergage.envs")

SHAPES = {
    "settings of pratt": Settings,
    "settings of pratt-tally": TallySettings,
    "battle": Scenario,
    "battle's ship": Start,
    "battle's reserve": Reserved,
    "objective": WrittenObjective,
    "ship": Ship,
    "orders": Orders,
    "division": WrittenDivision,
    "move": MoveOrder,
    "arrow": Arrow,
    "rule book": RuleBook,
    **{f"tally's {action}": shape for action, shape in ENTRIES.items()},
}


def surface():
    return [
        *python_names(),
        *commands(get_command(app), "weathergage"),
        *routes(),
        *names(),
        *keys(),
    ]


def python_names():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield (function := f"python {module.__name__}.{name}")
            parameters = inspect.signature(getattr(module, name)).parameters.values()
            for place, parameter in enumerate(parameters):
                where = "keyword" if parameter.kind == parameter.KEYWORD_ONLY else f"#{place}"
                yield f"{function} {where} {parameter.replace(annotation=parameter.empty)}"
    yield from (f"python odds().{name}" for name in dir(Odds(1, {}, True)) if name[0] != "_")


def commands(command, words):
    yield f"command {words}"
    for parameter in command.params:
        name = "/".join(parameter.opts) if parameter.param_type_name == "option" else "ARGUMENT"
        traits = [
            getattr(parameter, "is_flag", False) and "switch",
            (parameter.multiple or parameter.nargs < 0) and "many",
            "required" if parameter.required else f"default={parameter.default}",
            parameter.envvar and f"${parameter.envvar}",
        ]
        yield " ".join(["command", words, name, *filter(None, traits)])
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{words} {name}")


def routes():
    document = create_app(None, None).openapi()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if operation["tags"] == ["public"]:
                route = f"route {method.upper()} {path}"
                yield f"{route} answers {min(operation['responses'])}"
                yield from (f"{route} {field}" for field in _fields(operation, document))


def _fields(operation, document):
    if "requestBody" in operation:
        body = operation["requestBody"]["content"]["application/json"]["schema"]
        if "$ref" in body:
            body = document["components"]["schemas"][body["$ref"].rpartition("/")[2]]
        for name, field in body.get("properties", {}).items():
            types = "|".join(choice["type"] for choice in field.get("anyOf", [field]))
            yield f"{name}: {types}" + " required" * (name in body.get("required", ()))


def names():
    """Those that a program may ask for."""
    import_module("weathergage.envs")
    ours = [id for id, spec in gymnasium.registry.items() if "weathergage" in str(spec.entry_point)]
    kinds = {
        "game": GAMES,
        **{f"level of {game}": levels for game, levels in PLAYERS.items()},
        "variant": VARIANTS,
        "scenario": scenario_names(),
        "action of pratt-tally": ACTIONS,
        "environment": ours,
    }
    return [f"name {kind}: {name}" for kind, all_names in kinds.items() for name in all_names]


def keys():
    """Those of the JSON that a program sends, or a user writes."""
    for title, shape in SHAPES.items():
        for name, field in shape.model_fields.items():
            yield f"key {title}: {field.alias or name}"


if __name__ == "__main__":
    print("\n".join(surface()))
