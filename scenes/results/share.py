"""Passing a game on: the daily summary, a challenge on the same dice, or the record."""

import json

from game.challenge import Challenge
from game.daily import day_of, streak
from game.sitting import AnySitting, SeedKind
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.platform.input.actions import Action, Signal
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.phrases import challenge_score


class ShareDialog(Dialog):
    default_focus = "copy"

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting = sitting
        self._daily = sitting.stamp.seed_kind is SeedKind.DAILY
        self._lines = self._message()
        self._link = self._lines[-1] if "://" in self._lines[-1] else ""
        self._refused = False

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
        title = _("Share your day") if self._daily else _("Challenge a friend")
        body = self.panel(frame, title, 480, 260 if self._link else 200)
        buttons, paper = body.cut_bottom(50, Space.XL)
        if self._refused:
            # In a browser this becomes a real input, from which the text can be selected.
            place = paper.cut_bottom(32)[0]
            frame.offer_field(place, _("Text to copy"), " ".join(self._lines), 4000)
        frame.panel(paper, Radius.CARD, frame.theme.card)
        words, rest = paper.inset(Space.XXL, Space.XL).cut_top(paper.h * 0.3, Space.XS)
        frame.paragraph(words, self._lines[0], Text.LABEL, frame.theme.ink)
        rest = rest.centred(rest.w, rest.h if self._link else 44)
        if not self._daily:
            code, rest = rest.cut_top(40, Space.M)
            frame.panel(code, Radius.MEDIUM, frame.theme.card_lit)
            frame.text(
                code.inset(Space.M, 0),
                self._lines[1],
                Text.HEADING,
                frame.theme.accent,
                Typeface.BOLD,
            )
        frame.paragraph(rest, self._link, Text.SMALL, frame.theme.ink_soft)
        copy, save = buttons.columns(2, Space.XL)
        widgets.button(
            frame, copy, "copy", _("Copy"), self._copy, frame.theme.primary_key, size=Text.HEADING
        )
        widgets.button(frame, save, "save record", _("Save as a file"), self._save, size=Text.LABEL)

    def _message(self) -> list[str]:
        match, context = self._sitting.match, self.context
        people = [seat for seat, player in enumerate(match.players) if player.is_human]
        seat = max(people or [0], key=match.state.totals.__getitem__)
        challenge, title = Challenge.of(match, seat), _(match.game.title)
        score = challenge_score(challenge)
        address = context.launch.share_url or context.sharing.address
        if self._daily:
            days = streak(context.saves.profile(match.game).dailies, context.today())
            message = N_("{game} daily, {day}: {score}. Streak: {days}.")
            if self._sitting.stamp.assisted:
                message = N_("{game} daily, {day}: {score}, with hints. Streak: {days}.")
            summary = _(message, game=title, day=day_of(match.seed), score=score, days=days)
            return [summary, *filter(None, [address])]
        lines = [
            _(
                "I scored {score} at {game}. Beat it on the very same dice:",
                score=score,
                game=title,
            ),
            challenge.code,
        ]
        if address:
            page, mark, fragment = address.partition("#")
            joint = "&" if "?" in page else "?"
            lines.append(f"{page}{joint}challenge={challenge.code}{mark}{fragment}")
        return lines

    def _copy(self) -> None:
        self.context.sharing.copy("\n".join(self._lines))

    def _save(self) -> None:
        sitting = self._sitting
        name = f"{sitting.match.game.id}-record-{sitting.stamp.id}"
        self.context.save_file(name, json.dumps(sitting.record()) + "\n")
