"""The Your data tab: export, import and erase. Also the warning that leads to an export."""

from functools import partial

from game.catalog import GAMES
from scenes.context import Context
from scenes.dialogs.question import Answer, Question
from scenes.platform.interface import StorageError
from scenes.render.area import Area
from scenes.render.sprites import Align
from scenes.saves.export import KIND, write_export
from scenes.saves.missing import missing_notice
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Space, Text
from scenes.words import _


def compose(context: Context, missing: int, frame: Frame, area: Area) -> None:
    """`missing` is how many past games have been lost with their files."""
    if missing:
        words = missing_notice(missing)
        warning, area = area.cut_bottom(frame.paragraph_height(words, Text.SMALL, area.w), Space.S)
        frame.paragraph(warning, words, Text.SMALL, frame.theme.loss)
    choices = (
        ("export", _("Export"), _export, _("Saves all your games and settings to one file.")),
        (
            "import",
            _("Import"),
            _ask_for_file,
            _("Adds the games from an exported file."),
        ),
        ("erase", _("Erase"), _ask_to_erase, _("Deletes every game, finished or not.")),
    )
    for (key, label, press, words), row in zip(
        choices, area.centred(560, 240).rows(3, Space.L), strict=True
    ):
        button, text = row.cut_left(min(row.w * 0.36, 150), Space.XXL)
        widgets.button(frame, button.centred(button.w, 52), key, label, partial(press, context))
        text = text.centred(text.w, frame.paragraph_height(words, Text.BODY, text.w))
        frame.paragraph(text, words, Text.BODY, frame.theme.ink, Align.LEFT)


def warn_of_forgetting(context: Context) -> None:
    saves = context.saves
    if context.settings.warned_of_forgetting:
        return
    if not any(saves.profile(game).played or saves.unfinished.of(game) for game in GAMES.values()):
        return
    context.change_settings(warned_of_forgetting=True)
    words = _(
        "Safari forgets games played inside another site's page, when it closes or after a week. "
        "Export saves them to a file. You can also do it later, in Statistics."
    )
    answers = [
        Answer("export", _("Export"), partial(_export, context)),
        Answer("not now", _("Not now")),
    ]
    context.stack.push(
        Question(context, _("Keep your games"), words, answers, arrival=ScreenChange.INTERRUPTION)
    )


def _export(context: Context) -> None:
    context.save_file(f"{KIND}-{context.today()}", write_export(context.saves))
    if missing := context.saves.missing():
        context.notices.post(missing_notice(missing))


def _ask_for_file(context: Context) -> None:
    try:
        context.sharing.ask_for_file(KIND)
    except StorageError as error:
        context.notices.post(_("No export to import: {cause}.", cause=error))


def _ask_to_erase(context: Context) -> None:
    def erase() -> None:
        erased = context.saves.erase()
        context.go.title()
        context.notices.post(_("Erased.") if erased else _("Some games could not be erased."))

    words = _(
        "This deletes all your scores, trophies, streaks and unfinished games, in every game here. "
        "It can't be undone."
    )
    answers = [Answer("keep", _("Cancel")), Answer("erase all", _("Erase all"), erase)]
    context.stack.push(Question(context, _("Erase everything?"), words, answers))
