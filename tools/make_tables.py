"""Solve Five Dice and Cinq-O, and write every table in assets/tables."""

import argparse
import time
import zlib
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from game.cinq_o.exact import FIRST_TO_100, ROUND_SECOND, ROUND_STARTER
from game.five_dice.exact import BOX_AVERAGES, MASKS, VALUES
from game.five_dice.master import BONUS_CHANCE, SPREAD
from game.tables import HEADER, Layout
from scenes.platform.assets import TABLES_FOLDER
from tools.solvers import cinq_o, five_dice
from tools.solvers.five_dice import Array

PUBLISHED_MEAN, PUBLISHED_DEVIATION = 254.587729, 59.608


def five_dice_tables() -> dict[Layout, Array]:
    start = time.monotonic()
    solved = five_dice.solve()
    deviation = np.sqrt(np.maximum(solved.squares - solved.points**2, 0))
    mean, states = solved.points[0, 0], np.isfinite(solved.points).sum()
    print(f"Five Dice: mean {mean:.6f}, sd {deviation[0, 0]:.3f}; {states:,} positions", end=" ")
    print(f"in {time.monotonic() - start:.0f} s", flush=True)
    if abs(mean - PUBLISHED_MEAN) > 0.0001 or abs(deviation[0, 0] - PUBLISHED_DEVIATION) > 0.001:
        raise SystemExit("That is not the known solution.")
    measures = (solved.fifty, solved.extras, deviation / 100)
    # The bonus is won at the last column if that can be reached, and is all but lost at the first.
    spread = [np.where(np.isnan(each[:, -1]), each[:, 0], each[:, -1]) for each in measures]
    return {
        VALUES: solved.points,
        BONUS_CHANCE: solved.bonus[:MASKS],
        SPREAD: np.stack(spread, axis=1),
        BOX_AVERAGES: np.array([[*solved.boxes[0, 0], solved.bonus[0, 0]]]),
    }


def cinq_o_tables() -> dict[Layout, Array]:
    first_to_100, _ = cinq_o.race(finish_round=False)
    starter, second = cinq_o.race(finish_round=True)
    chances = f"{first_to_100[0, 0]:.2%}, or {starter[0, 0]:.2%} with finish_round"
    print(f"Cinq-O: the starter wins {chances}")
    return {FIRST_TO_100: first_to_100, ROUND_STARTER: starter, ROUND_SECOND: second}


def stored_numbers(layout: Layout, values: Array) -> Array:
    """A value that cannot occur repeats the one before it, which costs almost nothing to store."""
    values = values[: layout.rows, : layout.columns]
    known = np.where(np.isnan(values), 0, np.arange(layout.columns))
    filled = np.take_along_axis(values, np.maximum.accumulate(known, axis=1), axis=1)
    return np.asarray(np.rint(np.nan_to_num(filled) * layout.scale).astype(np.int64))


def encode(layout: Layout, numbers: Array) -> bytes:
    steps = np.diff(numbers, axis=1, prepend=0) % 65536
    planes = np.stack([steps % 256, steps // 256]).astype(np.uint8)
    return layout.header() + zlib.compress(planes.tobytes(), 9)


def decode(layout: Layout, data: bytes) -> Array:
    planes = np.frombuffer(zlib.decompress(data[HEADER.size :]), np.uint8).astype(np.int64)
    low, high = planes.reshape(2, layout.rows, layout.columns)
    return np.asarray(np.cumsum(low + 256 * high, axis=1) % 65536)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare the shipped tables instead")
    check, failed = parser.parse_args().check, False
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(solve) for solve in (five_dice_tables, cinq_o_tables)]
    for layout, values in (table for job in jobs for table in job.result().items()):
        path, numbers = TABLES_FOLDER / f"{layout.name}.bin", stored_numbers(layout, values)
        if not check:
            path.write_bytes(encode(layout, numbers))
        # Another processor may round a value that lies on a boundary the other way.
        matches = np.abs(decode(layout, path.read_bytes()) - numbers).max() <= 1
        failed |= not matches
        print(f"{path.name}: {path.stat().st_size:,} bytes, {'matches' if matches else 'DIFFERS'}")
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
