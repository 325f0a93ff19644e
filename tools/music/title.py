"""The title tune: a small swing band in C, the key of the effects."""

from tools.music import instruments
from tools.music.mixing import Part, Score, Section
from tools.music.notation import Changes, Note, tune

MARIMBA = Part(instruments.marimba, 0, -0.1)
TRUMPET = Part(instruments.brass, 0, 0.1, 0.3)
SECOND_TRUMPET = Part(instruments.brass, -6, 0.45, 0.3)
HORNS = Part(instruments.brass, -6, -0.4, 0.35)
VIBRAPHONE = Part(instruments.vibraphone, 0, 0, 0.35)
BELLS = Part(instruments.glockenspiel, -10, 0.35, 0.4)
PIANO = Part(instruments.electric_piano, -7, 0.35)
GUITAR = Part(instruments.guitar, -9, -0.5, 0.15)
STRINGS = Part(instruments.strings, -9, -0.2, 0.6)
BASS = Part(instruments.bass, -3.5, 0, 0.03)
KICK = Part(instruments.kick, -10, 0, 0)
SNARE = Part(instruments.snare, -10, 0.1, 0.2)
TOM = Part(instruments.tom, -8, -0.25, 0.2)
HI_HAT = Part(instruments.hi_hat, -17, 0.4, 0.1)
RIDE = Part(instruments.ride, -16, -0.35, 0.1)
CRASH = Part(instruments.crash, -15, 0.3)

HOOK_CHORDS = "C6 | E7 | Am7 | C7 | F6 | F#dim"
HOOK = """
    G4 A4 C5 E5 . E5 D5 C5 | E5 - . D5 - B4 G#4 . | A4 B4 C5 E5 . E5 D5 C5 | G5 - . E5 - - . . |
    A5 . A5 G5 F5 . D5 F5 | A5 . A5 F#5 D#5 . C5 D#5
"""
ASKING_CHORDS = Changes(f"{HOOK_CHORDS} | C6 A7 | D7 G7")
ASKING = f"{HOOK} | E5 G5 . E5 C#5 E5 . A4 | D5 - F#5 A5 G5 - . ."
ANSWER_CHORDS = Changes(f"{HOOK_CHORDS} | Dm7 G7 | C6")
ANSWER = f"{HOOK} | F5 E5 D5 A4 B4 D5 . C5 | - - - - . . . ."
BRIDGE_CHORDS = Changes("Fmaj7 | Fm6 | Em7 | A7 | Dm7 | G7 | Em7 A7 | Dm7 G7")
BRIDGE = """
    A5 - - - G5 - E5 F5 | Ab5 - - - G5 - D5 F5 | G5 - - - E5 - B4 D5 | C#5 - E5 - A5 - G5 - |
    F5 - - - E5 - D5 A4 | B4 - D5 - G5 - F5 - | E5 - G5 . E5 - C#5 . | D5 . F5 . G5 - . .
"""
# The marimba calls, and the horns answer.
BREAK_CHORDS = Changes("Am7 | Am7 | F7 | F7 | Am7 | D7 | Dm7 | G7")
BREAK = """
    A4 C5 D5 E5 . G5 E5 . | . . . . . . . . | A4 C5 D5 Eb5 . F5 Eb5 . | . . . . . . . . |
    E5 G5 A5 C6 . A5 G5 E5 | F#5 A5 . F#5 D5 C5 A4 . | D5 . F5 . A5 . C6 . | B5 . . . . . . .
"""
SEVEN_BARS = "........|" * 7


def rhythm_section(changes: Changes, *, walking: bool) -> dict[Part, list[Note]]:
    return {
        BASS: changes.bass("1-3-5->-|1-5-3->-" if walking else "1--.5--.|1--.5->-"),
        GUITAR: changes.strum("x.X.x.X." if walking else "..X...X.", 52),
        KICK: changes.hits("X...x...|X..ox..."),
        SNARE: changes.hits("..x...x.|..x...xo|" * 3 + "..x...x.|..x.oxxX"),
        RIDE if walking else HI_HAT: changes.hits("x.Xox.Xo"),
    }


def opening() -> Section:
    changes = ASKING_CHORDS
    parts = {
        MARIMBA: tune(ASKING),
        BELLS: tune(ASKING, octave=1),
        PIANO: changes.strum("X-.x....|x-.X-..."),
        CRASH: changes.hits("x.......|" + SEVEN_BARS[:-1]),
    }
    return Section(changes, rhythm_section(changes, walking=False) | parts)


def answer() -> Section:
    changes = ANSWER_CHORDS
    parts = {
        TRUMPET: tune(ANSWER),
        PIANO: changes.strum("X-.x....|.x..X-.."),
        BELLS: tune(". . . . . . . . |" * 7 + ". . . . G5 A5 C6 E6"),
    }
    return Section(changes, rhythm_section(changes, walking=True) | parts)


def bridge() -> Section:
    changes = BRIDGE_CHORDS
    parts = {
        VIBRAPHONE: tune(BRIDGE),
        STRINGS: changes.strum("x-------|" * 6 + "x---x---|x---x---"),
        PIANO: changes.arpeggio("0123-21.", 53),
        BASS: changes.bass("1--15--.|1--15->-"),
        KICK: changes.hits("x..o...."),
        HI_HAT: changes.hits("..x...x."),
        SNARE: changes.hits(SEVEN_BARS + "....ooxx"),
    }
    return Section(changes, parts)


def drum_break() -> Section:
    changes = BREAK_CHORDS
    parts = {
        MARIMBA: tune(BREAK),
        HORNS: changes.strum("........|X.xX-.X.|" * 2 + "x.......|...x-...|x.x.X.X.|X---....", 60),
        BASS: changes.bass("1-.1.58.|1.11-.5>"),
        TOM: changes.hits("X..x.ox.|x.ox.oxo"),
        KICK: changes.hits("X...X..."),
        HI_HAT: changes.hits("..X...X."),
        SNARE: changes.hits("........|" * 6 + "o.o.x.x.|X..oxxXX"),
    }
    return Section(changes, parts)


def everybody() -> Section:
    changes = ANSWER_CHORDS
    parts = {
        TRUMPET: tune(ANSWER),
        SECOND_TRUMPET: changes.under(tune(ANSWER)),
        BELLS: tune(ANSWER, octave=1),
        HORNS: changes.strum(
            "x-......|......x.|x-......|.....xx.|x-......|x-......|x...x...|..x.X...", 52
        ),
        CRASH: changes.hits("X.......|........|........|........"),
    }
    return Section(changes, rhythm_section(changes, walking=True) | parts)


SCORE = Score(144, 0.62, [opening(), answer(), bridge(), drum_break(), everybody()])
