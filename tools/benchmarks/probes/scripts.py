"""What is played while frames are timed."""

from typing import NamedTuple

# The bare program draws for this long, and then only waits.
BARE_SECONDS = 8
# Waiting is measured for this long, once the last sound and notice have had time to end.
WAITING_SECONDS, SETTLING_SECONDS = 6, 4
# In the place of a key: turn the music off, measure the waiting, and turn it on again.
WAIT = "wait"


class Step(NamedTuple):
    """A key. The next follows once the picture has been still for `pause` seconds."""

    key: str
    what: str
    pause: float = 0.15


class Script(NamedTuple):
    """It begins on the title, with a game against Hard saved at the start of `turn`.

    A solo game of thirteen turns follows, on fresh dice.
    """

    game: str
    seed: str
    turn: int
    steps: tuple[Step, ...]
    # What a run must come across, or it has not measured what it should: screens and moves.
    sights: frozenset[str]


_OPENING = (Step("", "the title", 1.5), Step("Enter", "from the title to play", 0.6))
_CINQ_O_TURN = (
    Step("Space", "a roll"),
    Step("1", "a die to the rack"),
    Step("Space", "a roll"),
    Step("a", "all dice to the rack"),
    Step("Space", "a score, and any rival's turn"),
)
_FIVE_DICE_TURN = (
    Step("Space", "a roll"),
    Step("1", "a hold"),
    Step("Space", "a roll"),
    Step("Space", "a roll"),
    Step("Enter", "a score"),
)
_TURNS = 13
SCRIPTS = {
    "Five Dice": Script(
        "five-dice",
        "FRAMES1113",
        12,
        (
            *_OPENING,
            Step("Space", "five of a kind rolled"),
            Step("j", "to the card"),
            Step("Enter", "five of a kind scored, and the rival's turn"),
            Step("Space", "a roll"),
            Step(WAIT, "waiting"),
            Step("1", "a hold"),
            Step("Space", "a roll"),
            Step("Space", "a roll"),
            # The rival's turn ends the game, so the results open with no press.
            Step("Enter", "the last score, the rival's turn and a win", 1),
            Step("Escape", "from the results to the title", 1),
            Step("Space", "from the title to a solo game", 0.6),
            *_FIVE_DICE_TURN * _TURNS,
            Step("Space", "the solo results", 1),
        ),
        frozenset({"TitleScene", "score five_of_a_kind", "ResultsScene", "SoloScene"}),
    ),
    "Cinq-O": Script(
        "cinq-o",
        "FRAMES",
        3,
        (
            *_OPENING,
            *_CINQ_O_TURN,
            Step("Escape", "pause", 0.5),
            Step("Escape", "back to play"),
            Step("Escape", "pause", 0.5),
            *[Step("ArrowDown", "down the menu")] * 3,
            Step("ArrowLeft", "from Full screen to Main menu"),
            Step("Enter", "from play to the title", 1),
            Step("ArrowDown", "down the menu"),
            Step("Enter", "from the title to a solo game", 0.6),
            *_CINQ_O_TURN * _TURNS,
        ),
        frozenset({"TitleScene", "VersusScene", "PauseDialog", "SoloScene"}),
    ),
}
