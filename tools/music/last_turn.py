"""The last turn: the table's theme, a third faster, over D minor and a ticking clock."""

from tools.music import instruments, table
from tools.music.mixing import Part, Score, Section
from tools.music.notation import Changes, Note, drummed, tune

MARIMBA = Part(instruments.marimba, 0, -0.1)
TRUMPET = Part(instruments.brass, -0.5, 0.1, 0.35)
VIBRAPHONE = Part(instruments.vibraphone, 0, 0, 0.35)
HORNS = Part(instruments.brass, -6, -0.4, 0.3)
GUITAR = Part(instruments.guitar, -6, 0.45, 0.2)
STRINGS = Part(instruments.strings, -7, -0.3, 0.6)
BASS = Part(instruments.bass, -2.5, 0, 0.03)
KICK = Part(instruments.kick, -8, 0, 0)
SNARE = Part(instruments.snare, -11, 0.1, 0.25)
TOM = Part(instruments.tom, -9, -0.25)
CLOCK = Part(instruments.rim, -13, 0.3)
HI_HAT = Part(instruments.hi_hat, -17, -0.4, 0.1)
CRASH = Part(instruments.crash, -15, 0.3)

THEME_CHORDS = Changes("Dm7 | Bbmaj7 | Gm7 | A7 | Am7 | Dm | Bbmaj7 | A7")
BRIDGE_CHORDS = Changes("Gm7 | Bbm6 | Am7 | D7 | Gm7 | Am7 | Bbmaj7 | A7")
# The theme's first three notes, higher each time.
CLIMB_CHORDS = Changes("Dm | Dm | Gm | Gm | Bbmaj7 | Bb7 | A7 | A7")
CLIMB = """
    D4 - - F4 - - A4 - | F4 - - A4 - - D5 - | G4 - - Bb4 - - D5 - | Bb4 - - D5 - - G5 - |
    D5 - - F5 - - A5 - | D5 - - F5 - - Ab5 - | E5 - - G5 - - A5 - | A5 - G5 - E5 - C#5 -
"""


def drive(changes: Changes) -> dict[Part, list[Note]]:
    return {
        BASS: changes.bass("11181181|1118115>"),
        KICK: changes.hits("X..x..x."),
        CLOCK: changes.hits("X.x.X.x."),
        HI_HAT: changes.hits("xoXoxoXoxoXoxoXo"),
    }


def opening() -> Section:
    changes = THEME_CHORDS
    parts = {
        MARIMBA: drummed(tune(table.ASKING)),
        GUITAR: changes.strum("X..x..x.", 53),
        CRASH: changes.hits("x......." + "|........" * 7),
    }
    return Section(changes, drive(changes) | parts)


def restatement() -> Section:
    changes = THEME_CHORDS
    parts = {
        TRUMPET: tune(table.ASKING),
        GUITAR: changes.arpeggio("0212021202120232", 53),
        STRINGS: changes.strum("x-------", 53),
        SNARE: changes.hits("..x...x.|" * 7 + "....x.....o.xoxx"),
    }
    return Section(changes, drive(changes) | parts)


def bridge() -> Section:
    changes = BRIDGE_CHORDS
    parts = {
        VIBRAPHONE: tune(table.BRIDGE),
        STRINGS: changes.strum("x-------", 57),
        BASS: changes.bass("1..1..1."),
        KICK: changes.hits("Xx......"),
        TOM: changes.hits("......ox|....o.xx"),
        CLOCK: changes.hits("XoxoXoxo"),
    }
    return Section(changes, parts)


def climb() -> Section:
    changes = CLIMB_CHORDS
    parts = {
        MARIMBA: drummed(tune(CLIMB)),
        HORNS: changes.strum("o..o..o.|" * 2 + "x..x..x.|" * 4 + "X..X..X.|X.X.X.X.", 55),
        STRINGS: changes.strum("o-------|" * 4 + "x-------|" * 3 + "X-------", 62),
        SNARE: changes.hits("..x...x.|" * 6 + "o.oox.oox.oox.xo|xoxoxoxoxxxxXxXX"),
    }
    return Section(changes, drive(changes) | parts)


SCORE = Score(128, 0.5, [opening(), restatement(), bridge(), climb()])
