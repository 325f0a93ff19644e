"""Runs the game in a window."""

from contextlib import suppress

from scenes.app import App
from scenes.commands.errors import CANNOT_RUN, CommandError
from scenes.host.base import HostError
from scenes.host.desktop import DesktopHost
from scenes.launch import Launch


def open_window(launch: Launch, size: tuple[int, int] | None) -> None:
    try:
        host = DesktopHost(size)
        app = App(host, launch)
        app.step_safely(0)
        host.finish_opening()
    except HostError as error:
        raise CommandError(str(error), CANNOT_RUN) from None
    # The desktop waits for a frame without suspending, so the loop runs to its end in one go.
    # asyncio would add nothing but a tenth to the launch.
    with suppress(StopIteration):
        try:
            app.run().send(None)
        finally:
            host.close()
