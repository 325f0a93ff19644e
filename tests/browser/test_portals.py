"""The portals' adapters, against mocks of their SDKs. No request leaves this machine."""

import itertools
import shutil

import pytest

from game.catalog import name_players
from game.five_dice import FIVE_DICE
from game.record import outcome
from scenes.platform.input.actions import Device
from tests.browser.test_music import MICROPHONE
from tests.support.games import played
from tests.support.helpers import setup_of
from tests.support.playing import press
from web.hosting import PORTALS, Hosting
from web.site import build

SDKS = {
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
}
NOTING = """
window.calls = [];
let open = false;
const noting = (...names) => Object.fromEntries(names.map((name) => [name, () => {
  if (!open) console.error(`${name} came before init was over`);
  calls.push(name);
}]));
const init = async () => {
  calls.push("init");
  await new Promise((resolve) => setTimeout(resolve, 50));
  open = true;
};
"""
MOCKS = {
    "poki": """window.PokiSDK = {
      init, ...noting("gameLoadingFinished", "gameplayStart", "gameplayStop"),
      commercialBreak: (begun) => new Promise((over) => {
        calls.push("advert");
        begun();
        window.endAdvert = over;
      }),
    };""",
    "crazygames": """window.CrazyGames = {SDK: {
      init, environment: "crazygames",
      game: {
        ...noting("loadingStart", "loadingStop", "gameplayStart", "gameplayStop", "happytime"),
        settings: {muteAudio: true},
        addSettingsChangeListener: (listener) => (window.changeSettings = listener),
      },
      ad: {requestAd(kind, {adStarted, adFinished}) {
        calls.push(kind === "midgame" ? "advert" : kind);
        adStarted();
        window.endAdvert = adFinished;
      }},
    }};""",
}
LOADING = {"poki": ["gameLoadingFinished"], "crazygames": ["loadingStart", "loadingStop"]}
RUNNING, STOPPED = (
    f"window.ear?.context.state === '{state}'" for state in ("running", "suspended")
)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"


@pytest.fixture(scope="module", params=PORTALS)
def portal(request, site):
    """Its build lies beside the plain one, on the same server."""
    folder = site.with_name(request.param)
    build(folder, self_hosted=True, runtime_from=site, hosting=Hosting(portal=request.param))
    yield request.param
    shutil.rmtree(folder)


def finish(rival, winner):
    """The message after a real game against `rival`, which the player in that seat has won."""
    players = name_players(["human", rival])
    games = (played(FIVE_DICE, players, f"S{n}", lambda _: False, "normal") for n in range(20))
    won = next(game for game in games if list(game.match.winners) == [winner])
    return {"type": "finish", "game": FIVE_DICE.id, "record": won.record(), **outcome(won.match)}


def open_on(portal, started, answer, query):
    started.context.route(SDKS[portal], answer)
    started.allowed.append(SDKS[portal])
    tab = started.open(f"../{portal}/index.html?{query}")
    assert SDKS[portal] in started.requests
    return tab


def test_the_sdk_hears_of_loading_and_play_and_an_advert_stops_input_and_sound(portal, visit, twin):
    def calls():
        return tab.page.evaluate("calls.splice(0)")

    started, mock = visit(service_workers="allow").at_instant_speed(), NOTING + MOCKS[portal]
    started.context.add_init_script(MICROPHONE)
    tab = open_on(portal, started, lambda route: route.fulfill(body=f"{{{mock}}}"), "seed=ARCADE")
    assert calls() == ["init", *LOADING[portal]]
    rig = twin(tab, setup_of(), Device.MOUSE)
    rig.context.can_fill_screen = False
    press(rig, "roll")
    assert calls() == ["gameplayStart"]
    if portal == "crazygames":
        assert not tab.page.evaluate(RUNNING)
        tab.page.evaluate("changeSettings({muteAudio: false})")
    tab.page.wait_for_function(RUNNING)
    for key in ("pause", "resume", "pause", "new game"):
        press(rig, key)
    assert calls() == ["gameplayStop", "gameplayStart", "gameplayStop"]

    # The game has no frames to settle in.
    box = rig.control("new game").area
    tab.page.mouse.click(*map(rig.frame.px, box.centre))
    tab.page.wait_for_function(f"window.endAdvert && {STOPPED}")
    for _ in range(2):
        tab.page.wait_for_timeout(700)
        tab.page.keyboard.press("Space")
        tab.page.mouse.click(150, 380)
    assert (calls(), tab.page.evaluate(STOPPED)) == (["advert"], True)
    tab.page.evaluate("endAdvert()")
    tab.page.wait_for_function(RUNNING)
    tab.settle()
    assert (calls(), tab.stored("unfinished")) == ([], [])
    tab.keys("Space")
    assert (calls(), tab.stored("unfinished")[0]["record"]["moves"]) == (
        ["gameplayStart"],
        ["roll"],
    )

    for rival, winner in itertools.product(("hard", "master"), (0, 1)):
        tab.page.evaluate("(message) => loading.tell(message)", finish(rival, winner))
        assert calls() == ["happytime"] * ((portal, rival, winner) == ("crazygames", "master", 0))
    launch = tab.page.evaluate("""JSON.parse(host.call('["launch", 1]')).value""")
    assert (launch["can_fill_screen"], launch["address"]) == (False, None)
    assert started.context.service_workers == []


def test_with_the_sdk_blocked_and_no_storage_one_game_follows_another(portal, visit):
    started = visit()
    started.context.add_init_script(NO_STORAGE)
    started.expected.append("ERR_BLOCKED_BY_CLIENT")
    tab = open_on(portal, started, lambda route: route.abort("blockedbyclient"), "seed=ARCADE")
    assert any("ERR_BLOCKED_BY_CLIENT" in error for error in started.errors)
    tab.keys("Space", "Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Enter")
    tab.said()
    tab.keys("Space")
    assert "2, 4, 6, 5, 2" in tab.said()


def test_the_plain_build_holds_nothing_of_any_portal(site):
    pages = [path for pattern in ("*.html", "**/*.js") for path in site.glob(pattern)]
    text = "".join(path.read_text("utf-8") for path in pages).lower()
    assert len(pages) > 8
    assert [name for name in PORTALS if name in text] == []
