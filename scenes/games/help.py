"""The shape of a game's how-to-play, and the topics that the games share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HelpItem:
    """`dice` is a picture: a digit for each die, with `*` after one that is yellow.

    A `/` makes the die after it the Hi/Lo die. In `text`, {pad.roll} and the like are the names
    of the gamepad's buttons.
    """

    heading: str
    text: str
    dice: str = ""


@dataclass(frozen=True)
class HelpTopic:
    title: str
    entries: tuple[HelpItem, ...]


SAVING_AND_DICE = HelpTopic(
    "Saving",
    (
        HelpItem(
            "Always saved",
            "Every throw, every die you set aside and every score is saved as it happens. Leave "
            "whenever you like: Continue brings back the same dice, lying as you left them.",
        ),
        HelpItem(
            "Undo",
            "You can take back a score until anyone throws another die, and the computer waits a "
            "moment so that you can. A throw is never taken back.",
        ),
        HelpItem(
            "Fair dice",
            "Each game has a secret code, its seed, and a public formula turns that into every "
            "throw. So reloading cannot buy better dice. The results show the seed, and anyone "
            "can check the game with it.",
            "24652",
        ),
        HelpItem(
            "The computer cannot peek",
            "It never sees the seed, and throws the same fair dice at every level. "
            "Harder levels only choose better.",
        ),
    ),
)


def controls(keyboard: str, gamepad: str) -> HelpTopic:
    """The controls that every game has, around one game's own."""
    keys = f"Arrows move the ring and Enter presses. Space rolls. {keyboard} U undoes, Esc pauses."
    pad = (
        "The d-pad or left stick moves the ring and {pad.press} presses. {pad.roll} rolls. "
        + gamepad
        + " {pad.undo} undoes, {pad.menu} pauses."
    )
    return HelpTopic(
        "Keys",
        (
            HelpItem(
                "Mouse or finger", "Press whatever you see. Nothing needs dragging or holding down."
            ),
            HelpItem("Keyboard", keys),
            HelpItem("Gamepad", pad),
            HelpItem(
                "In a hurry?", "Press anywhere on the computer's turn. Settings has its speed."
            ),
        ),
    )
