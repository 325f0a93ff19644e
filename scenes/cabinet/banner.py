"""What a banner says of a new crown or trophy, and how it is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.trophies import Crown
from scenes.cabinet.crowns import compose_crown
from scenes.cabinet.shelves import compose_trophy
from scenes.cabinet.words import TROPHY_WORDS, crown_how, crown_name, unlocks
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, ngettext
from scenes.words.phrases import listed, sentences

WIDEST, PICTURE, KICKER, NAME = 400, 62, 15, 24


class Banner(NamedTuple):
    # Of the crowns and trophies that it announces.
    ids: tuple[str, ...]
    picture: Callable[[Frame, Area], None]
    kicker: str
    name: str
    words: str
    prize: str = ""

    @property
    def speech(self) -> str:
        return sentences([self.kicker, self.name, self.words, self.prize])


def trophy_banner(key: str) -> Banner:
    name, how = map(_, TROPHY_WORDS[key])
    picture = partial(compose_trophy, key=key, won=True)
    return Banner((key,), picture, _("New trophy!"), name, how, unlocks(key))


def crown_banner(crown: Crown) -> Banner:
    picture = partial(compose_crown, won=True)
    return Banner((crown.id,), picture, _("New crown!"), crown_name(crown), crown_how(crown))


def summary_banner(trophies: Sequence[str], crowns: Sequence[Crown]) -> Banner:
    """One for them all."""
    counts = (
        trophies and ngettext("{count} trophy", "{count} trophies", len(trophies)),
        crowns and ngettext("{count} crown", "{count} crowns", len(crowns)),
    )
    return Banner(
        (*trophies, *(crown.id for crown in crowns)),
        (trophy_banner(trophies[-1]) if trophies else crown_banner(crowns[-1])).picture,
        _("Look what you have won!"),
        listed(filter(None, counts)),
        _("See them under Trophies, on the main menu."),
        _("There are new looks to try, too!") if any(map(unlocks, trophies)) else "",
    )


def roll_call_banner(trophies: Sequence[str], crowns: Sequence[Crown]) -> Banner:
    """One for a few, which it names."""
    named = [*map(crown_name, crowns), *(_(TROPHY_WORDS[key][0]) for key in trophies)]
    return summary_banner(trophies, crowns)._replace(words=f"{listed(named)}.")


def compose_banner(
    frame: Frame, banner: Banner, aside: float, within: Area | None, waiting: int
) -> None:
    """`aside` runs from 1, off to the right, to -1. `waiting` is how many more are to come."""
    theme = frame.theme
    span = within or frame.area.inset(Space.L)
    w = min(WIDEST, span.w)
    room = w - PICTURE - 3 * Space.L
    lines = [(banner.words, theme.text), (banner.prize, theme.positive)][: 1 + bool(banner.prize)]
    heights = [frame.paragraph_height(text, Text.TINY, room) for text, _colour in lines]
    h = KICKER + NAME + sum(heights) + 2 * Space.L
    x = span.centre[0] - w / 2
    x += aside * (frame.area.w - x if aside > 0 else x + w)
    area = Area(x, within.bottom - h if within else span.y, w, h)
    frame.panel(area.inset(-3).moved(0, 2), Radius.CARD + 3, theme.shadow)
    frame.panel(area, Radius.CARD, *theme.dialog)
    frame.outline(area, Radius.CARD, theme.gold, 2.5)
    picture, area = area.inset(Space.L).cut_left(PICTURE, Space.L)
    banner.picture(frame, picture.inset(0, -Space.XS))
    kicker, area = area.cut_top(KICKER)
    if waiting:
        more = ngettext("{count} more", "{count} more", waiting)
        count, kicker = kicker.cut_right(62)
        frame.text(count, more, Text.TINY, theme.text_soft, Typeface.BOLD)
    frame.text(kicker, banner.kicker, Text.TINY, theme.gold_pale, Typeface.BOLD, Align.LEFT)
    name, area = area.cut_top(NAME)
    frame.text(name, banner.name, Text.BUTTON, theme.gold, Typeface.DISPLAY, Align.LEFT)
    for (text, colour), height in zip(lines, heights, strict=True):
        line, area = area.cut_top(height)
        frame.paragraph(line, text, Text.TINY, colour, Align.LEFT)
