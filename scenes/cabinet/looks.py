"""The Looks tab: every dice set and felt, to choose or to play for."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from scenes.cabinet.words import TROPHY_WORDS
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.render import art
from scenes.render.area import Area
from scenes.render.colour import Colour, faded
from scenes.render.dice import RestingDie, Skin
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import LINE_HEIGHT, Control, Frame
from scenes.ui.looks import DICE_SETS, FELTS, DiceSet, Felt, Look, in_use
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _

# From these heights on, each locked tile says what it takes.
ROOMY_TALL, ROOMY_WIDE = 520, 300
NAME_HEIGHT = 19
BADGE = 20


class Offer(NamedTuple):
    """A look, as it stands for this player."""

    # The setting that would store it.
    setting: str
    look: Look
    locked: bool
    chosen: bool

    @property
    def key(self) -> str:
        return f"{self.setting}:{self.look.id}"

    @property
    def how(self) -> str:
        """What it takes to unlock it."""
        return _(TROPHY_WORDS[self.look.trophy][1])


def compose(
    context: Context, earned: frozenset[str], to_win: Sequence[str], frame: Frame, area: Area
) -> None:
    """`earned` holds the ids of the player's trophies, and `to_win` of all those on offer."""
    within_reach = {"", *earned, *to_win}
    dice, felts = (
        [look for look in looks if look.trophy in within_reach] for looks in (DICE_SETS, FELTS)
    )
    shelves = {
        _("Dice"): _offers(context, earned, "dice_set", dice),
        _("Felts"): _offers(context, earned, "felt", felts),
    }
    roomy = area.h >= (ROOMY_TALL if frame.tall else ROOMY_WIDE)
    if words := _footnote(frame, [*chain(*shelves.values())], roomy=roomy):
        foot, area = area.cut_bottom(Text.TINY * LINE_HEIGHT * (1 + frame.tall), Space.S)
        frame.paragraph(foot, words, Text.TINY, frame.theme.text)
    halves = area.columns(2, Space.M if frame.tall else Space.XXL)
    for (title, offers), half in zip(shelves.items(), halves, strict=True):
        heading, shelf = half.cut_top(22 if roomy else 16, Space.XS)
        heading, size = heading.inset(Space.S, 0), heading.h * 0.75
        frame.text(heading, title, size, frame.theme.gold, Typeface.DISPLAY, Align.LEFT)
        cells = shelf.grid(len(FELTS), 1, Space.M) if frame.tall else shelf.grid(3, 2, Space.M)
        for offer, cell in zip(offers, cells, strict=False):
            _tile(frame, _control(context, offer, cell), offer, roomy=roomy)


def _offers(
    context: Context, earned: frozenset[str], setting: str, looks: Sequence[Look]
) -> list[Offer]:
    chosen = in_use(looks, getattr(context.settings, setting), earned.__contains__)
    return [
        Offer(setting, look, look.trophy not in {"", *earned}, look is chosen) for look in looks
    ]


def _footnote(frame: Frame, offers: Sequence[Offer], *, roomy: bool) -> str:
    """Small tiles have no room to say what they take, so this says it for the one pointed at."""
    locked = [] if roomy else [offer for offer in offers if offer.locked]
    if pointed := next((offer for offer in locked if offer.key in frame.highlights), None):
        return pointed.how
    if frame.theme.outline:
        return _("Looks are off in high contrast.")
    return _("Pick a locked look to see what it takes.") if locked else ""


def _control(context: Context, offer: Offer, area: Area) -> Control:
    name = _(offer.look.name)
    if offer.locked:
        words = _("{look} is locked. {how}", look=name, how=offer.how)
        return Control(offer.key, area, words, partial(context.notices.post, words), Sound.REFUSE)
    label = _("{look}, in use", look=name) if offer.chosen else name
    choose = partial(context.change_settings, **{offer.setting: offer.look.id})
    return Control(offer.key, area, label, choose, Sound.HOLD)


def _tile(frame: Frame, control: Control, offer: Offer, *, roomy: bool) -> None:
    theme, area = frame.theme, control.area
    frame.panel(area, Radius.CONTROL, theme.night if offer.locked else theme.glass)
    if control.id in (frame.highlights.hovered, frame.highlights.pressed):
        frame.panel(area, Radius.CONTROL, theme.sheen)
    inner = area.inset(Space.M, Space.XS)
    side = min(inner.h - Space.L, inner.w * 0.36)
    picture, words = inner.cut_left(side, Space.M)
    picture = picture.centred(side, side)
    _preview(frame, picture, offer.look)
    notes = []
    if offer.locked:
        _badge(frame, picture, Icon.LOCK, theme.text_soft)
        notes = [offer.how, _("Locked")] if roomy else [_("Locked")]
    elif offer.chosen:
        frame.outline(area, Radius.CONTROL, theme.positive, 2.5)
        _badge(frame, picture, Icon.TICK, theme.positive)
        notes = [_("In use")]
    _caption(frame, words, _(offer.look.name), notes)
    widgets.add(frame, control, Radius.CONTROL)


def _preview(frame: Frame, area: Area, look: Look) -> None:
    if isinstance(look, DiceSet):
        # Dark dice would be lost on a dark tile.
        frame.glow(area.inset(-area.w * 0.16), faded(frame.theme.text_soft, 0.6))
        frame.place(
            RestingDie(Skin.WHITE, 5, frame.px(area.w * 0.86), -6, look.material), area.centre
        )
    elif isinstance(look, Felt):
        rim = max(1, frame.px(area.w / 14))
        frame.fill(area, art.Baize, frame.px(area.w / 4.5), rim, *look.theme.felt)


def _badge(frame: Frame, picture: Area, icon: Icon, colour: Colour) -> None:
    badge = Area.around((picture.right - 9, picture.bottom - 7), BADGE, BADGE)
    frame.panel(badge.inset(-1.5), BADGE, frame.theme.night)
    frame.panel(badge, BADGE, colour)
    frame.icon(icon, badge.centre, BADGE * 0.7, frame.theme.night)


def _caption(frame: Frame, area: Area, name: str, notes: Sequence[str]) -> None:
    """The name, over the first of the `notes` that there is room for."""

    def fits(note: str) -> bool:
        widest = max(frame.text_width(word, Text.TINY) for word in note.split())
        high = frame.paragraph_height(note, Text.TINY, area.w)
        return widest <= area.w and high <= area.h - NAME_HEIGHT

    lines = next((frame.lines(note, Text.TINY, area.w) for note in notes if fits(note)), ())
    step = Text.TINY * LINE_HEIGHT
    top, rest = area.centred(area.w, NAME_HEIGHT + step * len(lines)).cut_top(NAME_HEIGHT)
    frame.text(top, name, Text.BODY, frame.theme.text, Typeface.DISPLAY, Align.LEFT)
    for line in lines:
        row, rest = rest.cut_top(step)
        frame.text(row, line, Text.TINY, frame.theme.plain_key.note, align=Align.LEFT)
