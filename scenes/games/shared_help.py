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
    N_("Info"),
    (
        HelpItem(
            N_("Always saved"),
            N_(
                "Leave whenever you like. Every move is saved, and Continue brings back "
                "your dice just as you left them."
            ),
        ),
        HelpItem(
            N_("Undo against a rival"),
            N_(
                "You can take back a score until you roll again. The computer's turn goes back "
                "too, and it gets the same dice. If its turn ended the game, it is too late."
            ),
        ),
        HelpItem(
            N_("Undo between people"),
            N_("You can take back a score until the next roll. Your roll itself always stands."),
        ),
        HelpItem(
            N_("Your last score"),
            N_("If you end the game, you can still undo until you go on to the results."),
        ),
        HelpItem(
            N_("Get better"),
            N_(
                "Hint shows the best move and says why. After a game, Review picks three moves "
                "to try again, and your costly ones come back in Puzzles."
            ),
        ),
        HelpItem(
            N_("Race a friend"),
            N_(
                "After a game, Challenge makes a link. Your friend gets your dice, and sees each "
                "of your turns only after their own. That is why a race has no Undo."
            ),
        ),
        HelpItem(
            N_("Fair dice"),
            N_(
                "A secret code, called the seed, settles every roll before the game begins, so "
                "reloading won't change your dice. The results show it, for anyone to check."
            ),
            "24652",
        ),
        HelpItem(
            N_("The computer cannot peek"),
            N_(
                "Pip, Dot, Baron and Rex roll the same fair dice as you, and never see the seed. "
                "The harder ones just choose better."
            ),
        ),
    ),
)


def controls(keyboard: str, gamepad: str, shortcuts: tuple[HelpItem, ...]) -> HelpTopic:
    """The controls that every game has, around one game's own."""
    keys = (
        N_("The arrows move the ring, and Enter picks what is in it. Space rolls."),
        keyboard,
        N_("U undoes, and Esc pauses."),
    )
    pad = (
        N_("The d-pad or left stick moves the ring. {roll} rolls."),
        gamepad,
        N_("{undo} undoes, and {menu} pauses."),
    )
    return HelpTopic(
        "keys",
        N_("Keys"),
        (
            HelpItem(N_("Mouse or finger"), N_("Click or tap whatever you see.")),
            HelpItem(N_("Keyboard"), keys),
            HelpItem(N_("Gamepad"), pad),
            *shortcuts,
            HelpItem(
                N_("Shake the cup"),
                N_("Press Roll and don't let go: the cup rattles. Let go, and the dice fly."),
            ),
            HelpItem(
                N_("In a hurry?"),
                N_("One press, anywhere, skips the rest of the computer's turn."),
            ),
            HelpItem(
                N_("A gamepad each"),
                N_(
                    "In Pass and play, press {press} on your own gamepad to join. It plays only "
                    "your turns, and rumbles when you're up. Only one gamepad? Pass it round."
                ),
            ),
        ),
    )
