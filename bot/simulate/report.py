"""Formats a simulation's results as a JSON object or as a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.simulate.duplicate import DeckScore, Trial
from bot.simulate.estimate import Estimate, per_deal, rate


@dataclass(frozen=True, slots=True)
class Report:
    """The results of one simulation."""

    trial: Trial
    replays: int
    """How many times each deck was played."""
    scores: Sequence[DeckScore]
    seconds: float

    def as_json(self) -> dict[str, Any]:
        """The object that `--json` prints. Its lists are in the order of the listed players."""
        wins, net = self._by_player()
        shares = [rate(by_deck, self.replays) for by_deck in wins]
        gains = [per_deal(by_deck, self.replays) for by_deck in net]
        return {
            "game": self.trial.game,
            "rules": self.trial.preset,
            "seed": self.trial.seed,
            "players": self.trial.players,
            "deals": self._deals,
            "decks": len(self.scores),
            "wins": [sum(by_deck) for by_deck in wins],
            "net": [sum(by_deck) for by_deck in net],
            "win_rate": [round(share.mean, 4) for share in shares],
            "win_rate_interval": [_rounded_interval(share, least=0, most=1) for share in shares],
            "net_per_deal": [round(gain.mean, 4) for gain in gains],
            "net_per_deal_interval": [_rounded_interval(gain) for gain in gains],
            "deals_per_second": round(self._deals / self.seconds, 3),
        }

    def as_table(self) -> str:
        """The text for a terminal, with a row for each listed player."""
        rows = [("player", "wins", "win rate", "net", "net a deal")]
        for name, wins, net in zip(self.trial.players, *self._by_player(), strict=True):
            share, gain = rate(wins, self.replays), per_deal(net, self.replays)
            rows.append(
                (
                    name,
                    f"{sum(wins)}",
                    _with_margin(share, ".1%"),
                    f"{sum(net):+}",
                    _with_margin(gain, "+.2f"),
                )
            )
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        return "\n".join(
            [
                f"{self.trial.game}, {self.trial.preset} rules, seed {self.trial.seed}:"
                f" {self._deals} deals, each deck played {self.replays} times",
                "",
                *("   ".join([n.ljust(first), *map(str.rjust, row, widths)]) for n, *row in rows),
                "",
                f"Intervals are 95%, over decks. {self._deals / self.seconds:.1f} deals a second.",
            ]
        )

    @property
    def _deals(self) -> int:
        return len(self.scores) * self.replays

    def _by_player(self) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]]]:
        """The wins and the net scores: for each player, a figure for each deck."""
        return (
            list(zip(*(score.wins for score in self.scores), strict=True)),
            list(zip(*(score.net for score in self.scores), strict=True)),
        )


def _rounded_interval(
    estimate: Estimate, least: float = float("-inf"), most: float = float("inf")
) -> list[float] | None:
    if estimate.interval is None:
        return None
    return [round(float(min(max(end, least), most)), 4) for end in estimate.interval]


def _with_margin(estimate: Estimate, form: str) -> str:
    margin = "?" if estimate.margin is None else format(estimate.margin, form.lstrip("+"))
    return f"{estimate.mean:{form}} +/- {margin}"
