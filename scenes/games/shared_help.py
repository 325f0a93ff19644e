"""The form of a game's How to play, and the topics that the games share."""

from dataclasses import dataclass

from scenes.words import N_


@dataclass(frozen=True)
class HelpItem:
    """`dice` is a picture: a digit for each die, with `*` after one that is yellow.

    A `/` makes the die after it the Hi/Lo die. In `text`, {roll} and the like are the names
    of the gamepad's buttons.
    """

    heading: str
    # One message, or several that make a paragraph.
    text: str | tuple[str, ...]
    dice: str = ""


@dataclass(frozen=True)
class HelpTopic:
    id: str
    title: str
    entries: tuple[HelpItem, ...]


SAVING_AND_DICE = HelpTopic(
    "saving",
    N_("Saving"),
    (
        HelpItem(
            N_("Always saved"),
            N_(
                "Every throw, every die you set aside and every score is saved as it "
                "happens. Leave "
                "whenever you like: Continue brings back the same dice, lying as you left them."
            ),
        ),
        HelpItem(
            N_("Undo"),
            N_(
                "You can take back a score until anyone throws another die, and the "
                "computer waits a "
                "moment so that you can. A throw is never taken back."
            ),
        ),
        HelpItem(
            N_("Fair dice"),
            N_(
                "Each game has a secret code, its seed, and a public formula turns that into every "
                "throw. So reloading cannot buy better dice. The results show the seed, and anyone "
                "can check the game with it."
            ),
            "24652",
        ),
        HelpItem(
            N_("The computer cannot peek"),
            N_(
                "It never sees the seed, and throws the same fair dice at every level. "
                "Harder levels only choose better."
            ),
        ),
    ),
)


def controls(keyboard: str, gamepad: str) -> HelpTopic:
    """The controls that every game has, around one game's own."""
    keys = (
        N_("Arrows move the ring and Enter presses. Space rolls."),
        keyboard,
        N_("U undoes, Esc pauses."),
    )
    pad = (
        N_("The d-pad or left stick moves the ring and {press} presses. {roll} rolls."),
        gamepad,
        N_("{undo} undoes, {menu} pauses."),
    )
    return HelpTopic(
        "keys",
        N_("Keys"),
        (
            HelpItem(
                N_("Mouse or finger"),
                N_("Press whatever you see. Nothing needs dragging or holding down."),
            ),
            HelpItem(N_("Keyboard"), keys),
            HelpItem(N_("Gamepad"), pad),
            HelpItem(
                N_("In a hurry?"),
                N_("Press anywhere on the computer's turn. Settings has its speed."),
            ),
        ),
    )
