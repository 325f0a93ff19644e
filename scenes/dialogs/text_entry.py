"""Entering a line of text: typed on a keyboard, or picked from a grid of letters."""

import math
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.errors import GameError
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Typed
from scenes.platform.languages import NAMES
from scenes.render.area import Area
from scenes.render.fonts import Typeface, can_draw
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.errors import as_sentence

GAP = Space.S
LONGEST_SHOWN = 34
# A paste may be of any size, so only this many characters are read.
LONGEST_READ = 2000


class Alphabet(NamedTuple):
    title: str
    letters: str


@dataclass(frozen=True)
class Form:
    title: str
    longest: int
    # The grid's sets of letters, by the id of each one's tab.
    alphabets: dict[str, Alphabet]
    # Whether it takes small letters and spaces.
    prose: bool


NAME = Form(
    N_("Name"),
    12,
    {
        "abc": Alphabet("ABC", "abcdefghijklmnopqrstuvwxyz-'._"),
        "àéñ": Alphabet("ÀÉÑ", "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýÿß"),
        "čłš": Alphabet("ČŁŠ", "ăąćčďđðęěğłńňóőřśšşșťțþůűźżžāēī"),
        "cyrillic": Alphabet("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        "123": Alphabet("123", "1234567890!?&#+*"),
    },
    prose=True,
)
# Long enough for a whole pasted message.
CODE = Form(
    N_("Code or seed"),
    LONGEST_READ,
    {"abc": Alphabet("ABC", "abcdefghijklmnopqrstuvwxyz-"), "123": Alphabet("123", "1234567890-")},
    prose=False,
)


class TextEntry(Dialog):
    default_focus = "done"

    def __init__(
        self, context: Context, form: Form, text: str, done: Callable[[str], None]
    ) -> None:
        """`done` may raise GameError, which is shown while the text is put right."""
        super().__init__(context)
        self._form, self._text, self._done = form, text, done
        # As in any field, what was there is selected, and the first letter replaces it.
        self._selected = bool(text)
        # It opens on the alphabet that the language writes its own name in.
        first = NAMES[context.language.spoken][0].lower()
        own = (key for key, alphabet in form.alphabets.items() if first in alphabet.letters)
        self._alphabet = next(own, next(iter(form.alphabets)))
        self._shifted = False
        self._complaint = ""

    def handle(self, action: Action) -> bool:
        if isinstance(action, Typed):
            self._set(action.text if action.whole else self._kept + action.text)
            self.focus.id = "done"
        elif action is Command.ERASE:
            self._erase()
        elif action is Command.SUBMIT:
            self._finish()
        else:
            # The keys of the other commands are letters here.
            return action is Command.BACK and super().handle(action)
        return True

    def compose(self, frame: Frame) -> None:
        most = max(len(each.letters) for each in self._form.alphabets.values())
        across = 6 if frame.tall else max(10, math.ceil(most / 3))
        down = math.ceil(most / across)
        tabbed = len(self._form.alphabets) > 1
        rows = down + 2 + (tabbed and frame.tall)
        body = self.panel(frame, _(self._form.title), 340 if frame.tall else 600, rows * 54)
        unit = (body.h + GAP) / rows - GAP
        field, body = body.cut_top(unit - 2, GAP + 2)
        commands, body = body.cut_bottom(unit - 2, GAP + 2)
        if tabbed:
            if frame.tall:
                tabs, body = body.cut_top(unit - 2, GAP + 2)
            else:
                tabs, field = field.cut_right(field.w * 0.45, Space.L)
            choices = [
                widgets.Tab(key, alphabet.title, partial(self._switch, key))
                for key, alphabet in self._form.alphabets.items()
            ]
            widgets.tabs(frame, tabs, choices, self._alphabet)
        self._field(frame, field)
        letters = self._form.alphabets[self._alphabet].letters
        for letter, cell in zip(letters, body.grid(down, across, GAP), strict=False):
            shown = self._cased(letter)
            key = Control(f"letter:{letter}", cell, shown, partial(self._pick, shown))
            face = widgets.key_cap(frame, key, frame.theme.plain_key)
            frame.text(face, shown, min(21, face.h * 0.62), frame.theme.text, Typeface.BOLD)
        self._commands(frame, commands)

    def _field(self, frame: Frame, area: Area) -> None:
        frame.panel(area, Radius.CONTROL, frame.theme.card)
        size = min(Text.TITLE, area.h * 0.55)
        if self._selected:
            wide = frame.text_width(self._text, size, Typeface.BOLD)
            frame.panel(
                area.centred(min(wide + 8, area.w - 12), size * 1.4),
                Radius.SMALL,
                frame.theme.gold_pale,
            )
        written = frame.text(
            area.inset(Space.XL, 0),
            self._text[-LONGEST_SHOWN:],
            size,
            frame.theme.ink,
            Typeface.BOLD,
        )
        if not self._selected:
            frame.block(Area(written.right + 2, written.y, 2, written.h), frame.theme.action)
        frame.offer_field(area, _(self._form.title), self._text, self._form.longest)

    def _commands(self, frame: Frame, area: Area) -> None:
        prose = [("shift", _("Shift"), self._shift), ("space", _("Space"), lambda: self._pick(" "))]
        paste = [("paste", _("Paste"), self._paste)] if self.context.types_only_in_fields else []
        commands = [
            *(prose if self._form.prose else paste),
            ("delete", _("Delete"), self._erase),
            ("done", _("Done"), self._finish),
        ]
        for (key, label, press), cell in zip(
            commands, area.columns(len(commands), GAP), strict=True
        ):
            style = frame.theme.primary_key if key == "done" else frame.theme.plain_key
            widgets.button(frame, cell, key, label, press, style, size=Text.LABEL)

    @property
    def _kept(self) -> str:
        return "" if self._selected else self._text

    def _cased(self, letter: str) -> str:
        """Each word starts with a capital, unless Shift says otherwise."""
        capital = not self._form.prose or (self._kept[-1:] in ("", " ", "-")) != self._shifted
        return letter.upper() if capital and len(letter.upper()) == 1 else letter

    def _set(self, text: str) -> None:
        typed = unicodedata.normalize("NFC", text[:LONGEST_READ]).replace("\n", " ").lstrip()
        clean = "".join(filter(can_draw, typed))
        if any(character.isprintable() for character in set(typed) - set(clean)):
            self.context.notices.post(
                _("The game's lettering has only Latin, Greek and Cyrillic letters.")
            )
        if len(clean) > self._form.longest:
            self.context.play_sound(Sound.REFUSE)
        self._text = clean[: self._form.longest]
        self._selected = self._shifted = False

    def _pick(self, letter: str) -> None:
        self._set(self._kept + letter)

    def _paste(self) -> None:
        self._set(self.context.sharing.paste().text or self._text)
        self.focus.id = "done"

    def _erase(self) -> None:
        self._set(self._kept[:-1])

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch(self, alphabet: str) -> None:
        self._alphabet = alphabet

    def _finish(self) -> None:
        self.close()
        self.context.notices.withdraw(self._complaint)
        try:
            self._done(self._text.strip())
        except GameError as error:
            self.context.stack.push(self)
            # Text too long to see was pasted, so the next paste must replace it.
            self._selected = len(self._text) > LONGEST_SHOWN
            self._complaint = as_sentence(error)
            self.context.notices.post(self._complaint)
