"""Importing an export: check all of it, ask the player, and then add its games."""

from functools import partial

from game.errors import GameError, UnreadableError, quoted
from game.thought import Thought
from scenes.context import Context
from scenes.dialogs.progress import run_with_progress
from scenes.dialogs.question import Answer, Question
from scenes.platform.input.actions import Opened
from scenes.saves.export import Export, merge, news_in, open_export, read_export
from scenes.settings import read_choices, write_choices
from scenes.words import _, ngettext
from scenes.words.errors import cause_of


def offer_import(context: Context, file: Opened) -> None:
    name = quoted(file.name)

    def refuse(error: GameError) -> None:
        cause = cause_of(error)
        context.notices.post(
            _("Nothing was imported from {file}: {cause}.", file=name, cause=cause)
        )

    def check() -> Thought[Export | None]:
        try:
            return (yield from read_export(document))
        except GameError as error:
            refuse(error)
            return None

    try:
        if file.data is None:
            raise UnreadableError("it cannot be read")
        document = open_export(file.data)
    except GameError as error:
        refuse(error)
        return
    items = sum(len(document[key]) for key in ("packed", "finished", "unfinished"))
    run_with_progress(context, _("Checking..."), check(), items, partial(_ask, context, name))


def _ask(context: Context, name: str, export: Export | None) -> None:
    if export is None:
        return
    news = news_in(export, context.saves)
    words = ngettext(
        "{file} adds {finished:,} finished and {count} unfinished game to yours.",
        "{file} adds {finished:,} finished and {count} unfinished games to yours.",
        len(news.unfinished),
        file=name,
        finished=len(news.finished) + len(news.packed),
    )

    def add() -> Thought[bool]:
        context.override_settings(**read_choices(write_choices({}) | news.settings))
        yield from merge(export, context.saves)
        return True

    def start() -> None:
        run_with_progress(context, _("Importing..."), add(), news.files, partial(_report, context))

    answers = [Answer("import", _("Import"), start), Answer("cancel", _("Cancel"))]
    context.stack.push(Question(context, _("Import?"), words, answers))


def _report(context: Context, done: bool | None) -> None:
    # Whatever is on the screen is now out of date.
    context.go.title()
    if not done:
        context.notices.post(_("The import was stopped. Import the file again to add the rest."))
    elif context.saves.saving:
        context.notices.post(_("Imported."))
    else:
        context.notices.post(_("Imported, but not saved. Keep the file."))
