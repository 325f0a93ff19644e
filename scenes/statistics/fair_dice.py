"""How often each face has come up, beside what chance predicts."""

from game.faces import FACES
from game.profile import Profile, chance_of_being_so_uneven
from scenes.render.area import Area
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, ngettext, numeral

ENOUGH_DICE = 30


def compose(profile: Profile, frame: Frame, area: Area) -> None:
    halves = area.rows(2, Space.L) if frame.tall else area.columns(2, Space.GUTTER)
    for computer, half in zip((False, True), halves, strict=True):
        counts = profile.faces(computer=computer)
        heading, half = half.cut_top(20, Space.XS)
        words, bars = half.cut_bottom(49 if half.w < 340 else 40, Space.XS)
        title = ngettext("You rolled {count} die", "You rolled {count} dice", sum(counts))
        if computer:
            title = ngettext("Rivals rolled {count} die", "Rivals rolled {count} dice", sum(counts))
        frame.text(heading, title, Text.LABEL, frame.theme.accent, Typeface.DISPLAY, Align.LEFT)
        _bars(frame, bars, counts, frame.theme.seats[computer].bar)
        frame.paragraph(words, in_plain_words(counts), Text.SMALL, frame.theme.ink, Align.LEFT)


def in_plain_words(counts: list[int]) -> str:
    if sum(counts) < ENOUGH_DICE:
        return _("Roll some more dice, then look again.")
    chance = chance_of_being_so_uneven(counts)
    even = _("The line marks an even share: {each:,.0f} each.", each=sum(counts) / len(FACES))
    share = numeral(chance, ".0%")
    if chance >= 0.05:
        verdict = _("All normal: fair dice stray this far {share} of the time.", share=share)
    elif chance >= 0.01:
        verdict = _("Unusual: fair dice stray this far {share} of the time.", share=share)
    else:
        verdict = _("Rare: fair dice stray this far under {share} of the time.", share="1%")
    return f"{even} {verdict}"


def _bars(frame: Frame, area: Area, counts: list[int], colour: str) -> None:
    dice, area = area.cut_bottom(22, Space.XS)
    figures, plot = area.cut_top(15, Space.XS)
    tallest = max(*counts, 1)
    columns = zip(
        FACES,
        counts,
        *(part.columns(len(FACES), Space.M) for part in (figures, plot, dice)),
        strict=True,
    )
    for face, count, figure, column, die in columns:
        frame.text(figure.inset(-2, 0), numeral(count), Text.TINY, frame.theme.ink, Typeface.BOLD)
        frame.panel(
            column.cut_bottom(max(2, column.h * count / tallest))[0].inset(3, 0),
            Radius.SMALL,
            colour,
        )
        frame.panel(die.centred(26, 24), Radius.SMALL, frame.theme.felt.lit)
        frame.die(Skin.WHITE, face, die.centre, 18)
    even = plot.bottom - plot.h * sum(counts) / len(FACES) / tallest
    frame.block(Area(plot.x, even - 1, plot.w, 2), frame.theme.ink)
