"""The page and the game in the browser's language, which is the only one that is fetched."""

import re

from scenes.platform.input.actions import Device
from tests.support.download import ASKED_FOR, MAX_DOWNLOAD, NOTE_READY, gzipped, hold
from tests.support.playing import press
from tests.support.visit import BrowserTab
from tests.support.x11 import wait_for


def catalogues(started):
    return {url.rpartition("/")[2] for url in started.requests if "/languages/" in url}


def lang(tab):
    return tab.page.get_attribute("html", "lang")


def test_it_follows_the_browser_from_the_loading_page_on_and_within_the_limit(visit, site):
    """Russian has the largest catalogue."""
    started = visit(locale="ru-RU").at_instant_speed()
    started.context.add_init_script(NOTE_READY)
    release = hold(started, "**/pythons.js")
    tab = BrowserTab(started.context.new_page())
    tab.page.goto(f"{started.address}index.html", wait_until="commit")
    tab.page.wait_for_function("window.host")
    assert (lang(tab), tab.page.inner_text("#play")) == ("ru", "Играть")
    assert not re.search("[a-z]", tab.page.inner_text("#message"))
    tab.page.wait_for_function("assets.news.length")
    release()
    tab.wait_until_ready()
    assert gzipped(site, tab.page.evaluate(ASKED_FOR)) <= MAX_DOWNLOAD
    tab.keys("Space", "Space")
    assert not re.search("[a-z]", said := tab.said())
    assert "бросок" in said
    assert (lang(tab), catalogues(started)) == ("ru", {"ru.mo"})


def test_a_link_overrules_the_browser_and_an_unknown_language_is_english(visit):
    started = visit(locale="de-DE")
    assert lang(started.open("index.html?lang=pt-br", wait=False)) == "pt-BR"
    started.context.pages[0].close()
    started.requests.clear()
    tab = started.open("index.html?lang=xx")
    assert 'There is no language "xx" here' in tab.said()
    assert (lang(tab), catalogues(started)) == ("en", set())


def test_a_language_that_is_picked_comes_when_it_can_and_is_kept_for_offline(visit, twin):
    started = visit(service_workers="allow").at_instant_speed()
    tab = started.open("index.html?lang=en")
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    # The title's music may be on its way.
    started.expected.append("ERR_INTERNET_DISCONNECTED")
    started.context.set_offline(True)
    player = twin(tab, None, Device.KEYBOARD)
    for key in ("language", "language:pl"):
        press(player, key)
    wait_for(lambda: "Polski could not be downloaded" in tab.said(), "the notice")
    assert lang(tab) == "en"
    started.context.set_offline(False)
    wait_for(lambda: lang(tab) == "pl", "Polish")
    tab.wait_until_kept(["languages/pl.mo"])
    started.context.set_offline(True)
    tab.reload()
    assert (lang(tab), catalogues(started)) == ("pl", {"pl.mo"})
    assert "Trzy rzuty" in tab.said()


def test_a_catalogue_that_fails_holds_nothing_up(visit):
    started, tries = visit(locale="fr-FR"), []
    started.expected.append("404")
    started.context.route("**/fr.mo", lambda route: tries.append(route.fulfill(status=404)))
    release = hold(started, "**/five-dice.apk")
    tab = started.open(wait=False)
    # The second try falls while the runtime is still loading.
    wait_for(lambda: tab.page.wait_for_timeout(100) or len(tries) > 1, "a second try")
    release()
    tab.wait_until_ready()
    assert (tab.page.evaluate("retry.hidden"), lang(tab)) == (True, "en")
    assert "Français could not be downloaded" in tab.said()
