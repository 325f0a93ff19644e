"""The table's music: a slow bossa nova in F, with room in it for thinking and for the effects."""

from tools.music import instruments
from tools.music.mixing import Part, Score, Section
from tools.music.notation import Changes, Note, tune

VIBRAPHONE = Part(instruments.vibraphone, 0, -0.1, 0.4)
FLUTE = Part(instruments.flute, -0.5, 0.15, 0.45)
LOW_VIBRAPHONE = Part(instruments.vibraphone, -7, -0.35, 0.4)
PIANO = Part(instruments.electric_piano, -1.5, 0.1, 0.35)
DISTANT_PIANO = Part(instruments.electric_piano, -3, 0.3, 0.7)
GUITAR = Part(instruments.guitar, -4, 0.35)
PICKED_GUITAR = Part(instruments.guitar, -1.5, -0.35, 0.35)
STRINGS = Part(instruments.strings, -9, -0.25, 0.7)
BASS = Part(instruments.bass, -2.5, 0, 0.03)
KICK = Part(instruments.kick, -13, 0, 0)
RIM = Part(instruments.rim, -16, -0.3, 0.3)
SHAKER = Part(instruments.shaker, -18, 0.45, 0.15)

THEME_CHORDS = "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | Dm7"
THEME = """
    A4 - - C5 - - E5 - | D5 - - - - . C5 A4 | Bb4 - - D5 - - F5 - | E5 - - - - . D5 E5 |
    G5 - - E5 - - C5 E5 | F5 - - E5 - - D5 A4
"""
ASKING_CHORDS = Changes(f"{THEME_CHORDS} | Bbmaj7 | C7")
ASKING = f"{THEME} | D5 - - - F5 - A4 - | G4 - - - - - . ."
ANSWER_CHORDS = Changes(f"{THEME_CHORDS} | Gm7 C7 | F6")
ANSWER = f"{THEME} | Bb4 - D5 - E5 - G5 - | F5 - - - - - . ."
BRIDGE_CHORDS = Changes("Bbmaj7 | Bbm6 | Am7 | D7 | Gm7 | Am7 | Bbmaj7 | C7")
BRIDGE = """
    . F5 G5 A5 - - F5 - | G5 - - F5 - - Db5 - | . C5 E5 G5 - - E5 - | F#5 - - D5 - - C5 - |
    . Bb4 D5 F5 - - D5 - | E5 - - C5 - - E5 G5 | A5 - - - F5 - D5 - | E5 - - - - - . .
"""
LULL_CHORDS = Changes("Dm7 | G7 | Dm7 | G7 | Bbmaj7 | Am7 | Gm7 | C7")
LULL = """
    . . . . . A4 C5 D5 | B4 - - - - - . . | . . . . . A4 D5 F5 | E5 - - D5 - - . . |
    . . . . . F5 D5 A4 | C5 - - - - - . . | . . . . . D5 Bb4 F4 | G4 - - - - - . .
"""


def bossa(changes: Changes) -> dict[Part, list[Note]]:
    return {
        GUITAR: changes.strum("X-.x-.o-|.x-.x-o.", 53),
        BASS: changes.bass("1--15--5|1--15--."),
        KICK: changes.hits("X..ox..o"),
        RIM: changes.hits("x..x..x.|..x..x.."),
        SHAKER: changes.hits("xoXoxoXo"),
    }


def opening() -> Section:
    parts = bossa(ASKING_CHORDS) | {VIBRAPHONE: tune(ASKING), RIM: []}
    return Section(ASKING_CHORDS, parts)


def answer() -> Section:
    return Section(ANSWER_CHORDS, bossa(ANSWER_CHORDS) | {PIANO: tune(ANSWER)})


def bridge() -> Section:
    changes = BRIDGE_CHORDS
    parts = {FLUTE: tune(BRIDGE), STRINGS: changes.strum("x-------", 57)}
    return Section(changes, bossa(changes) | parts)


def lull() -> Section:
    changes = LULL_CHORDS
    parts = {
        DISTANT_PIANO: tune(LULL),
        PICKED_GUITAR: changes.arpeggio("0-23-12-|0-23-421", 53),
        STRINGS: changes.strum("o-------", 50),
        BASS: changes.bass("1------5|1---5--."),
        SHAKER: changes.hits("..x...xo"),
    }
    return Section(changes, parts)


def duet() -> Section:
    changes = ANSWER_CHORDS
    parts = {FLUTE: tune(ANSWER), LOW_VIBRAPHONE: changes.under(tune(ANSWER))}
    return Section(changes, bossa(changes) | parts)


SCORE = Score(96, 0.5, [opening(), answer(), bridge(), lull(), duet()])
