"""Each language's .po file: whole, current, with the right fields, and all of it drawable."""

import unicodedata
from collections import Counter
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import polib
import pygame
import pytest
from babel import Locale
from babel.dates import format_skeleton
from babel.numbers import format_decimal, format_percent

from scenes.cast.lines import SCRIPTS
from scenes.dialogs.text_entry import NAME
from scenes.games.five_dice.words import BOX_NAMES
from scenes.platform.desktop.catalogues import compiled, fields_differ, forms
from scenes.platform.languages import ENGLISH, FOLDER, NAMES, best_language
from scenes.render.fonts import Typeface, drawable, render, start_fonts, wrapped
from scenes.words import _, numeral, use_catalogue
from scenes.words.dates import day_in_figures, day_in_words, first_weekday, month_in_words
from tools.make_messages import TEMPLATE, extract_messages

LANGUAGES = [code for code in NAMES if code != ENGLISH]
LONGEST_LINE = 34
TRADEMARKS = ("yahtzee", "yatzy", "yacht", "kniffel", "yam's", "yams", "generala", "kismet")
every_language = pytest.mark.parametrize("code", LANGUAGES)


@cache
def entries(name):
    return [entry for entry in polib.pofile(str(FOLDER / name)) if not entry.obsolete]


def in_the_source():
    forms = ((m.context, m.id if m.pluralizable else (m.id, "")) for m in extract_messages())
    return {(context, *pair) for context, pair in forms if pair[0]}


def keys(listed):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in listed}


def faults(listed, plurals):
    for entry in listed:
        if not entry.translated():
            yield f"not translated: {entry.msgid}"
        elif entry.msgid_plural and len(forms(entry)) != plurals:
            yield f"needs {plurals} forms: {entry.msgid}"
        elif fields_differ(entry):
            yield f"other fields: {entry.msgid}"
        elif any(drawable(form) != form for form in forms(entry)):
            yield f"cannot be drawn: {entry.msgid}"


@pytest.fixture
def speaking(code):
    catalogue = GNUTranslations(BytesIO(cache(compiled)(code)))
    use_catalogue(catalogue)
    yield catalogue
    use_catalogue(NullTranslations())


def test_every_file_is_listed():
    assert sorted(path.stem for path in FOLDER.glob("*.po")) == sorted(LANGUAGES)


@pytest.mark.parametrize("name", [TEMPLATE.name, *(f"{code}.po" for code in LANGUAGES)])
def test_no_message_is_missing_or_stale(name):
    assert keys(entries(name)) ^ in_the_source() == set(), "run python -m tools.make_messages"


@every_language
def test_every_message_is_translated_with_its_fields_in_letters_that_can_be_drawn(code, speaking):
    start_fonts()
    plurals = max(map(speaking.plural, range(200))) + 1
    assert list(faults(entries(f"{code}.po"), plurals)) == []
    assert drawable(NAMES[code]) == NAMES[code]


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ({"msgstr": ""}, "not translated"),
        ({"msgstr": "{count:,} Punkt", "flags": ["fuzzy"]}, "not translated"),
        ({"msgstr": "{anzahl:,} Punkt"}, "other fields"),
        ({"msgstr": "{count} Punkt"}, "other fields"),
        ({"msgstr": "{count:,} 点"}, "cannot be drawn"),
        ({"msgid_plural": "points", "msgstr_plural": {0: "{count:,} Punkt"}}, "needs 2 forms"),
    ],
)
def test_each_kind_of_fault_is_caught(translation, fault):
    start_fonts()
    entry = polib.POEntry(msgid="{count:,} point", **translation)
    assert list(faults([entry], 2)) == [f"{fault}: {entry.msgid}"]


@every_language
def test_plurals_numbers_and_dates_are_as_unicode_gives_them(code, speaking):
    locale = Locale.parse(code)
    pairs = {(locale.plural_form(count), speaking.plural(count)) for count in range(200)}
    assert len(pairs) == len(dict(pairs)) == len({form for _kind, form in pairs})

    def plain(text):
        return unicodedata.normalize("NFKC", text).casefold()

    assert plain(numeral(12345.6)) == plain(format_decimal(12345.6, locale=locale))
    assert plain(numeral(0.25, ".0%")) == plain(format_percent(0.25, locale=locale))
    assert first_weekday() == locale.first_week_day
    for day in (date(2027, month, 15) for month in range(1, 13)):
        assert plain(day_in_words(day)) == plain(format_skeleton("MMMMd", day, locale=locale))
        # Russian may leave out the word for "year".
        whole = plain(format_skeleton("yMMMM", day, locale=locale))
        assert whole.removesuffix(" г.") == plain(month_in_words(day))  # noqa: RUF001
    day = date(2027, 11, 25)
    assert day_in_figures(day.isoformat()) == format_skeleton("yMd", day, locale=locale)


@pytest.mark.parametrize("code", ["fr"])
def test_the_first_of_a_month_may_be_an_ordinal(speaking):
    assert [day_in_words(date(2027, 3, day)) for day in (1, 2)] == ["1er mars", "2 mars"]


@every_language
def test_the_letter_grid_offers_every_letter(code):
    text = "".join(form for entry in entries(f"{code}.po") for form in forms(entry)).lower()
    letters = {letter for letter in set(text) if unicodedata.category(letter) == "Ll"}
    assert letters - set("".join(each.letters for each in NAME.alphabets.values())) == set()


@every_language
def test_lines_are_short_and_names_are_distinct_and_no_ones_trademark(code, speaking):
    lines = [
        _(line) for script in SCRIPTS.values() for cue in script.values() for line in cue.lines
    ]
    assert [line for line in lines if len(line) > LONGEST_LINE] == []
    names = Counter([*map(_, BOX_NAMES.values()), *lines])
    assert [name for name, times in names.items() if times > 1] == []
    text = " ".join(form for entry in entries(f"{code}.po") for form in forms(entry)).lower()
    assert [mark for mark in TRADEMARKS if mark in text] == []


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["pl"], "pl"),
        (["PT-br"], "pt_BR"),
        (["pt-PT"], "pt_BR"),
        (["de_AT.UTF-8"], "de"),
        (["es-419"], "es"),
        (["", "ja_JP", "ru_RU", "en"], "ru"),
        (["en-GB", "fr"], "en"),
        (["deu", "C", "../de"], None),
    ],
)
def test_a_code_finds_its_language_however_it_is_written(wishes, code):
    assert best_language(wishes) == code


def test_a_no_break_space_looks_like_a_space_and_no_line_breaks_there():
    start_fonts()
    text = drawable("oui oui\N{NO-BREAK SPACE}!")
    assert wrapped(text, Typeface.TEXT, 20, 66) == ("oui", "oui\N{NO-BREAK SPACE}!")
    for typeface in Typeface:
        drawn = (render(words, typeface, 40, "#ffffff") for words in (text, "oui oui !"))
        assert len({pygame.image.tobytes(picture, "RGBA") for picture in drawn}) == 1
