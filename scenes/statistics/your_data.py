"""Your data is yours: export it, import it or erase it."""

from functools import partial

from game.catalog import GAMES
from game.errors import GameError, UnreadableError, quoted
from scenes.context import Context
from scenes.dialogs.question import Answer, Question
from scenes.platform.input.actions import Opened
from scenes.platform.interface import StorageError
from scenes.render.area import Area
from scenes.render.sprites import Align
from scenes.saves.export import KIND, merge, news_in, read_export, write_export
from scenes.ui import theme, widgets
from scenes.ui.frame import Frame
from scenes.ui.press_guard import ScreenChange
from scenes.words.phrases import counted


def compose(context: Context, frame: Frame, area: Area) -> None:
    choices = (
        ("Export", _export, "Saves all your games and settings to one file."),
        ("Import", _ask_for_file, "Adds the games in such a file. None counts twice."),
        ("Erase", _ask_to_erase, "Forgets every game, finished or not."),
    )
    for (label, press, words), row in zip(choices, area.centred(560, 240).rows(3, 8), strict=True):
        button, text = row.cut_left(min(row.w * 0.36, 150), 14)
        widgets.button(frame, button.centred(button.w, 52), label, partial(press, context))
        text = text.centred(text.w, frame.paragraph_height(words, 15, text.w))
        frame.paragraph(text, words, 15, theme.INK, Align.LEFT)


def offer_import(context: Context, file: Opened) -> None:
    try:
        if file.data is None:
            raise UnreadableError("it cannot be read")
        export = read_export(file.data)
    except GameError as error:
        context.notices.post(f"Nothing was imported from {quoted(file.name)}: {error}.")
        return

    def go_ahead() -> None:
        merge(export, context.saves)
        context.change_settings(**news.settings)
        _start_afresh(
            context,
            "Imported." if context.saves.saving else "Imported, but not saved. Keep the file.",
        )

    news = news_in(export, context.saves)
    count = len(news.finished) + len(news.packed)
    games = f"{count:,} finished and {counted(len(news.unfinished), 'unfinished game')}"
    words = f"{quoted(file.name)} adds {games} to yours."
    answers = [Answer("Import", go_ahead), Answer("Cancel")]
    context.stack.push(Question(context, "Import?", words, answers))


def warn_of_forgetting(context: Context) -> None:
    saves = context.saves
    if context.settings.warned_of_forgetting:
        return
    if not any(saves.profile(game).played or saves.unfinished.of(game) for game in GAMES.values()):
        return
    context.change_settings(warned_of_forgetting=True)
    words = (
        "Safari forgets games played inside another site's page, when it closes or after a week. "
        "Export saves them to a file, and so does Statistics, under Your data."
    )
    answers = [Answer("Export", partial(_export, context)), Answer("Not now")]
    context.stack.push(
        Question(context, "Keep your games", words, answers, arrival=ScreenChange.INTERRUPTION)
    )


def _export(context: Context) -> None:
    context.save_file(f"{KIND}-{context.today()}", write_export(context.saves))


def _ask_for_file(context: Context) -> None:
    try:
        context.sharing.ask_for_file(KIND)
    except StorageError as error:
        context.notices.post(f"No export to import: {error}.")


def _ask_to_erase(context: Context) -> None:
    def erase() -> None:
        _start_afresh(
            context, "Erased." if context.saves.erase() else "Some games could not be erased."
        )

    words = (
        "Every result, best score, streak and unfinished game goes, whatever the game, for good."
    )
    answers = [Answer("Keep"), Answer("Erase all", erase)]
    context.stack.push(Question(context, "Erase everything?", words, answers))


def _start_afresh(context: Context, notice: str) -> None:
    """What is on the screen is now out of date."""
    context.go.title()
    context.notices.post(notice)
