"""`paizhuo simulate`: computer players against each other, on duplicate deals."""

import json
import os
import re
import sys
import time
from collections.abc import Collection

import click

from bot.core import catalog
from bot.simulate.duplicate import Trial, play
from bot.simulate.report import Report
from games.protocol import AnyGame, Values
from games.seats import list_counts
from games.text import clean

MAX_DEALS = 1_000_000
MAX_JOBS = 256
USUAL_WORK, MAX_WORK = 100, 10_000


@click.command(epilog=f"GAME is {' or '.join(catalog.GAMES)}.")
@click.argument("name", metavar="GAME")
@click.option("--rules", metavar="PRESET", help="The preset to play by.  [default: the game's]")
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    default=100,
    show_default=True,
    metavar="N",
    help="Deals to play, replays included; rounded up so that each deck goes right round.",
)
@click.option("--seed", default=0, show_default=True, metavar="S", help="Decides decks and lots.")
@click.option(
    "--players",
    metavar="a,b,...",
    help="random, basic, strong or expert for each seat, which also sets the number of seats."
    " Fixed partners sit alternately.  [default: strong against basic, at the usual table]",
)
@click.option(
    "--work",
    type=click.IntRange(1, MAX_WORK),
    default=USUAL_WORK,
    show_default=True,
    metavar="N",
    help="How much expert thinks about a decision: roughly milliseconds, but counted, not timed.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MAX_JOBS),
    metavar="N",
    help="Processes to use.  [default: all cores]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def simulate(
    name: str,
    rules: str | None,
    deals: int,
    seed: int,
    players: str | None,
    work: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Let computer players play many deals.

    Each deck is replayed with the players moved round the table, so that luck cancels. The same
    seed gives the same result on any number of cores.
    """
    game = catalog.game(_chosen(name, catalog.GAMES, "GAME"))
    preset = game.default_preset if rules is None else _chosen(rules, game.presets, "--rules")
    values = game.presets[preset]
    seated = _default_players(game, values) if players is None else _players(game, values, players)
    replays = len(game.sides_for(values, len(seated)))
    decks = -(-deals // replays)
    trial = Trial(
        game=game.name,
        preset=preset,
        players=seated,
        decks=decks,
        seed=seed,
        work=work / USUAL_WORK,
    )
    began = time.perf_counter()
    with click.progressbar(
        play(trial, jobs or _cores()),
        length=trial.decks,
        show_eta=False,  # Decks arrive in bursts, which throws the estimate out by hours.
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as progress:
        scores = list(progress)
    report = Report(trial, replays, scores, time.perf_counter() - began)
    click.echo(json.dumps(report.as_json()) if as_json else report.as_table())


def _chosen(typed: str, choices: Collection[str], parameter: str) -> str:
    """The choice that was typed. Anything else is a usage error that names the parameter."""
    if clean(typed) not in choices:
        cause = f"{typed!r} is not one of {', '.join(choices)}."
        raise click.BadParameter(cause, param_hint=parameter)
    return clean(typed)


def _default_players(game: AnyGame, rules: Values) -> tuple[str, ...]:
    """The game's best player on the first side of the usual table, and `basic` everywhere else."""
    best, seats = "strong" if "strong" in game.players else "basic", game.usual_seats(rules)
    first_side = game.sides_for(rules, seats)[0]
    return tuple(best if seat in first_side else "basic" for seat in range(seats))


def _players(game: AnyGame, rules: Values, typed: str) -> tuple[str, ...]:
    """Reads `--players`. The length of the list sets the number of seats."""
    names = re.findall(r"[^ ,;]+", clean(typed))
    if len(names) not in game.seat_counts(rules):
        counts = list_counts(game.seat_counts(rules))
        listed = "1 is" if len(names) == 1 else f"{len(names)} are"
        cause = f"{game.name} needs {counts} players, and {listed} listed."
        raise click.BadParameter(cause, param_hint="--players")
    return tuple(_chosen(name, game.player_names, "--players") for name in names)


def _cores() -> int:
    """How many cores this process may use. A container may allow fewer than the machine has."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
