"""Starts the game in a browser."""

from scenes.app import App
from scenes.launch import from_query
from scenes.platform.browser import bridge
from scenes.platform.browser.platform import BrowserPlatform

# For whoever builds the game, so it is not translated.
WRONG_PAGE = "Five Dice needs its own page. Build and show it with: python -m web serve"


async def play() -> None:
    if not bridge.is_there():
        # The game's own page has failed to download a file, and offers to try again.
        if not bridge.is_own_page():
            bridge.alert(WRONG_PAGE)
        return
    with bridge.reporting_failure():
        platform = BrowserPlatform()
        games, share_url = platform.hosting["games"], platform.hosting["share_url"]
        app = App(platform, from_query(platform.query, games, share_url))
        platform.act_in_gestures(app.take_input)
        await app.run()
