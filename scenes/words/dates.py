"""Dates, as the player's language writes them."""

from datetime import date

from scenes.words import N_, _, pgettext

# Whole messages, as in many languages a month's name changes after a day.
_MONTHS = (
    (N_("{day} January"), N_("January {year}")),
    (N_("{day} February"), N_("February {year}")),
    (N_("{day} March"), N_("March {year}")),
    (N_("{day} April"), N_("April {year}")),
    (N_("{day} May"), N_("May {year}")),
    (N_("{day} June"), N_("June {year}")),
    (N_("{day} July"), N_("July {year}")),
    (N_("{day} August"), N_("August {year}")),
    (N_("{day} September"), N_("September {year}")),
    (N_("{day} October"), N_("October {year}")),
    (N_("{day} November"), N_("November {year}")),
    (N_("{day} December"), N_("December {year}")),
)


def day_in_words(day: date) -> str:
    number = pgettext("the first day of a month", "1") if day.day == 1 else day.day
    return _(_MONTHS[day.month - 1][0], day=number)


def day_in_figures(iso_date: str) -> str:
    year, month, day = iso_date[:4], iso_date[5:7], iso_date[8:10]
    return pgettext("a date in figures", "{year}-{month}-{day}", year=year, month=month, day=day)


def month_in_words(day: date) -> str:
    return _(_MONTHS[day.month - 1][1], year=day.year)


def first_weekday() -> int:
    """Of a calendar's row, from 0 for Monday."""
    return int(pgettext("the day that starts a week: 1 is Monday, and 7 Sunday", "1")) - 1
