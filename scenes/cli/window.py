"""Runs the game in a window."""

import asyncio

from scenes.cli.errors import CANNOT_RUN, CommandError
from scenes.launch import Launch
from scenes.platform.desktop.platform import DesktopPlatform
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import SizeMemory
from scenes.platform.interface import PlatformError


def open_window(launch: Launch, size: tuple[int, int] | None) -> None:
    try:
        asyncio.run(_play(launch, size))
    except PlatformError as error:
        raise CommandError(str(error), CANNOT_RUN) from None


async def _play(launch: Launch, size: tuple[int, int] | None) -> None:
    # Importing the screens would take much of the time of a command that opens no window.
    from scenes.app import App

    platform = DesktopPlatform(size, SizeMemory(FolderStorage()))
    try:
        app = App(platform, launch)
        app.step_safely(0)
        platform.finish_opening()
        await app.run()
    finally:
        platform.close()
