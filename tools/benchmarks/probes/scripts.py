"""What is played while frames are timed."""

# Each step is the seconds to wait, and then a key. Frames are timed from the end of the first.
Script = list[tuple[float, str]]

_FIVE_DICE_TURN = [(0.6, "Space"), (0.8, "1"), (0.3, "Space"), (0.8, "Space"), (0.8, "Enter")]
_CINQ_O_TURN = [(0.6, "Space"), (0.8, "1"), (0.4, "Space"), (0.8, "a"), (0.4, "Space")]

# Each game's options, as flags or in a page's address, and its script.
GAMES: dict[str, tuple[dict[str, str], Script]] = {
    # From the first roll to the results and their confetti.
    "Five Dice, solo": ({"game": "five-dice"}, [(1.2, ""), *_FIVE_DICE_TURN * 13, (4.5, "")]),
    "Cinq-O, solo": (
        {"game": "cinq-o", "seed": "FRAMES"},
        [(1.2, ""), *_CINQ_O_TURN * 13, (3, "")],
    ),
    "Five Dice, computers": ({"players": "hard,master", "seed": "FRAMES"}, [(0.3, ""), (25, "")]),
    "Cinq-O, computers": (
        {"game": "cinq-o", "players": "hard,master", "seed": "FRAMES"},
        [(0.3, ""), (25, "")],
    ),
}
# The game after which the wait for the player is watched.
ENDS_AT_REST = "Five Dice, solo"
BARE: Script = [(0.3, ""), (8, "")]
