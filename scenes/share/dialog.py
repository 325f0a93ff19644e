"""Shows what will be sent, and sends it."""

import json
from functools import partial

from game.errors import GameError
from game.ghost import tidy_name
from game.moments import Mark, turn_marks
from game.result import own_seat
from game.review import review
from game.sitting import AnySitting
from game.thought import conclude
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.dialogs.text_entry import NAME, TextEntry
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Action, Signal
from scenes.render.area import Area
from scenes.render.colour import WHITE
from scenes.render.fonts import Typeface
from scenes.share import messages
from scenes.share.grid import KEY, compose_grid
from scenes.share.qr import MOST_BYTES, QrArt
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.ui.widgets import Link
from scenes.words import N_, _
from scenes.words.errors import as_sentence
from scenes.words.names import name_of, typed_name
from scenes.words.phrases import listed

TABS = {"day": N_("Your result"), "race": N_("Race a friend")}


class ShareDialog(Dialog):
    def __init__(self, context: Context, sitting: AnySitting, *, send: bool = False) -> None:
        """With `send`, the race goes as it opens."""
        super().__init__(context)
        self._sitting, self._send_at_once = sitting, send
        self._seat = messages.sender_seat(sitting)
        player, alone = sitting.match.players[self._seat], own_seat(sitting.match) is not None
        # At a table of several people, the game is not simply this device's owner's.
        self._seat_name = typed_name(player) if alone else name_of(player)
        self._name = tidy_name(self._seat_name or context.settings.player_name)
        self._invitation = messages.invitation(context, sitting, self._name)
        self._day = messages.day_in_brief(context, sitting) if sitting.setup.daily else None
        self._trouble = ""
        self._marks = self._turn_marks() if self._day else []
        self._tab = "day" if self._day and not send else "race"
        self._refused = False
        self.default_focus = self._ways_to_send()[0].id

    def enter(self) -> None:
        super().enter()
        if self._send_at_once:
            self._share()

    def on_download(self) -> None:
        if self._day and not self._marks:
            self._marks = self._turn_marks()

    def handle(self, action: Action) -> bool:
        if action is Signal.COPIED:
            self.context.notices.post(_("Copied. Paste it wherever you like."))
        elif action is Signal.NOT_COPIED:
            self._refused = True
            self.context.notices.post(
                _("The clipboard is not allowed here. Copy the text that is shown.")
            )
        else:
            return super().handle(action)
        return True

    def compose(self, frame: Frame) -> None:
        title = _("Your reply") if self._sitting.stamp.awaits_reply else _("Challenge a friend")
        size = (360, 600 if self._tab == "race" else 350) if frame.tall else (700, 310)
        body, bar = (
            self.panel(frame, _("Share") if self._day else title, *size),
            widgets.bar_height(frame),
        )
        racing = self._tab == "race"
        if racing and not frame.tall:
            picture, body = body.cut_left(min(body.h, body.w * 0.42), Space.XL)
            self._qr(frame, picture)
        if self._day:
            tabs, body = body.cut_top(bar, Space.M)
            choices = [widgets.Tab(k, _(name), partial(self._open, k)) for k, name in TABS.items()]
            widgets.tabs(frame, tabs, choices, self._tab)
        buttons, body = body.cut_bottom(bar + Space.S, Space.M)
        widgets.button_row(frame, buttons, self._ways_to_send(), primary=True)
        if racing:
            extras, body = body.cut_bottom(bar, Space.M)
            # The tally goes by name, so a missing one stands out.
            nameless = not (self._name or self._sitting.match.game.is_run)
            widgets.button_row(frame, extras, self._extras(), primary=nameless)
        if racing and frame.tall:
            body, picture = body.cut_top(112, Space.M)
            self._qr(frame, picture)
        frame.panel(body, Radius.CARD, frame.theme.card)
        inner = body.inset(Space.XL, Space.S)
        if self._day and not (racing or self._marks):
            words = _("{result}. {trouble}", result=self._day.headline, trouble=self._trouble)
            frame.paragraph(inner.centred(inner.w, 90), words, Text.LABEL, frame.theme.ink)
        elif self._day and not racing:
            compose_grid(frame, inner, self._day, self._marks)
        else:
            self._race(frame, inner)
        if self._refused:
            # In a browser this becomes a real input, from which the text can be selected.
            text = self._text.replace("\n", " ")
            frame.offer_field(body.cut_bottom(32)[0], _("Text to copy"), text, len(text))

    def speech(self, frame: Frame) -> list[str] | None:
        speech = super().speech(frame)
        if speech and self._tab == "day":
            return [*speech, listed(_(KEY[mark]) for mark in self._marks)]
        return speech

    def _race(self, frame: Frame, area: Area) -> None:
        theme, area = frame.theme, area.centred(area.w, 150)
        code, rest = area.cut_bottom(min(36, area.h * 0.28))
        label, words = rest.cut_bottom(17)
        frame.paragraph(words, self._invitation.words, Text.LABEL, theme.ink)
        note = _("To type by hand: the dice and the score alone")
        frame.text(label, note, Text.TINY, theme.ink_soft)
        frame.panel(code, Radius.MEDIUM, theme.card_lit)
        short = self._invitation.short_code
        frame.text(code.inset(Space.M, 0), short, code.h * 0.55, theme.accent, Typeface.BOLD)

    def _qr(self, frame: Frame, area: Area) -> None:
        link, theme = self._invitation.link, frame.theme
        if len(link.encode()) > MOST_BYTES:
            words = _("This link is too long for a QR code.")
            frame.paragraph(area.centred(area.w, 60), words, Text.BODY, theme.text_soft)
            return
        side = min(area.w, area.h - 18)
        picture, label = area.centred(area.w, side + 18).cut_top(side, Space.XS)
        frame.panel(picture.centred(side, side), Radius.MEDIUM, WHITE)
        frame.place(QrArt(link, frame.px(side - Space.M)), picture.centre)
        words = _("Scan to play") if self._invitation.has_address else _("Scan to copy the code")
        frame.text(label, words, Text.SMALL, theme.text_soft)

    def _ways_to_send(self) -> list[Link]:
        copy = Link("copy", _("Copy"), lambda: self.context.sharing.copy(self._text))
        sheet = self.context.sharing.has_share_sheet
        return [Link("send", _("Send"), self._share), copy] if sheet else [copy]

    def _extras(self) -> list[Link]:
        save = Link("save record", _("Save as a file"), self._save)
        if self._sitting.match.game.is_run:
            return [save]
        label = _("From {name}", name=self._name) if self._name else _("Add your name")
        entry = partial(TextEntry, self.context, NAME, self._name, self._rename)
        return [Link("name", label, lambda: self.context.stack.push(entry())), save]

    @property
    def _text(self) -> str:
        if self._day and self._tab == "day":
            return messages.daily_text(self.context, self._day, self._marks)
        return self._invitation.text

    def _turn_marks(self) -> list[Mark]:
        try:
            (account,) = conclude(review(self._sitting.match, TABLES, [self._seat]))
        except GameError as error:
            self._trouble = as_sentence(error)
            return []
        return turn_marks(self._sitting.match.game, account, self._sitting.stamp.challenge)

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.context.stack.changed()

    def _rename(self, name: str) -> None:
        self._name = tidy_name(name)
        self._invitation = messages.invitation(self.context, self._sitting, self._name)
        if not self._seat_name:
            self.context.change_settings(player_name=self._name)
        # What went as the dialog opened has the old name.
        if self._send_at_once:
            self._share()

    def _share(self) -> None:
        self.context.sharing.share(self._text)

    def _save(self) -> None:
        sitting = self._sitting
        name = f"{sitting.match.game.id}-record-{sitting.stamp.id}"
        self.context.save_file(name, json.dumps(sitting.record()) + "\n")
