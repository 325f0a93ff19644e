"""What perfect play averages in each box, for the statistics screen."""

import argparse
from statistics import fmean

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import BOXES
from game.simulation import Plan
from scenes.host.tables import TABLES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    plan, numbers = Plan(FIVE_DICE.id, ("perfect",), "BENCHMARK"), range(parser.parse_args().games)
    cards = [plan.play(number + 1, TABLES).state.parts(0) for number in numbers]
    for name, column in zip(
        [*(box.id for box in BOXES), "bonus"], zip(*cards, strict=True), strict=True
    ):
        print(f"{name:16}{fmean(column):6.2f}")


if __name__ == "__main__":
    main()
