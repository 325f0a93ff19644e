"""How often each face has come up, beside what chance predicts."""

from game.faces import FACES
from game.profile import Profile, chance_of_being_so_uneven
from scenes.render.area import Area
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.words import _, ngettext

ENOUGH_DICE = 30


def compose(profile: Profile, frame: Frame, area: Area) -> None:
    halves = area.rows(2, 8) if frame.tall else area.columns(2, 28)
    for computer, half in zip((False, True), halves, strict=True):
        counts = profile.faces(computer=computer)
        heading, half = half.cut_top(20, 2)
        words, bars = half.cut_bottom(49 if half.w < 340 else 40, 3)
        title = ngettext("You: {count} die", "You: {count} dice", sum(counts))
        if computer:
            title = ngettext("The computer: {count} die", "The computer: {count} dice", sum(counts))
        frame.text(heading, title, 17, frame.theme.accent, Typeface.DISPLAY, Align.LEFT)
        _bars(frame, bars, counts, frame.theme.seats[computer].bar)
        frame.paragraph(words, in_plain_words(counts), 14, frame.theme.ink, Align.LEFT)


def in_plain_words(counts: list[int]) -> str:
    if sum(counts) < ENOUGH_DICE:
        return _("Too few dice to tell anything yet.")
    chance = chance_of_being_so_uneven(counts)
    even = _("Chance predicts {each} of each (the line).", each=f"{sum(counts) / len(FACES):,.0f}")
    share = f"{chance:.0%}"
    if chance >= 0.05:
        verdict = _("Nothing odd: fair dice are this uneven {share} of the time.", share=share)
    elif chance >= 0.01:
        verdict = _("Unusual: fair dice are this uneven {share} of the time.", share=share)
    else:
        verdict = _("Unusual: fair dice are this uneven under {share} of the time.", share="1%")
    return f"{even} {verdict}"


def _bars(frame: Frame, area: Area, counts: list[int], colour: str) -> None:
    dice, area = area.cut_bottom(22, 3)
    figures, plot = area.cut_top(15, 1)
    tallest = max(*counts, 1)
    columns = zip(
        FACES, counts, *(part.columns(len(FACES), 6) for part in (figures, plot, dice)), strict=True
    )
    for face, count, figure, column, die in columns:
        frame.text(figure.inset(-2, 0), f"{count:,}", 12, frame.theme.ink, Typeface.BOLD)
        frame.panel(column.cut_bottom(max(2, column.h * count / tallest))[0].inset(3, 0), 4, colour)
        frame.panel(die.centred(26, 24), 6, frame.theme.felt.lit)
        frame.die(Skin.WHITE, face, die.centre, 18)
    even = plot.bottom - plot.h * sum(counts) / len(FACES) / tallest
    frame.block(Area(plot.x, even - 1, plot.w, 2), frame.theme.ink)
