"""What whoever publishes a build decides for it, and how that is written into its pages."""

import html
import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

PREVIEW = "preview.jpg"
PORTALS = ("poki", "crazygames")


class Hosting(NamedTuple):
    title: str = "Five Dice"
    # The ids of the games that the build offers. With none, it offers them all.
    games: tuple[str, ...] = ()
    share_url: str | None = None
    portal: str | None = None

    @property
    def scripts(self) -> tuple[str, ...]:
        """The portal's adapter, in web/portals."""
        return ("portal.js", f"{self.portal}.js") if self.portal else ()

    def write_into(self, site: Path) -> None:
        # The services that draw a link's preview want the picture's whole address.
        picture = html.escape(urljoin(self.share_url or "", PREVIEW))
        shared = {
            f'content="{PREVIEW}"': f'content="{picture}"',
            "The arcade: Five Dice": f"The arcade: {html.escape(self.title)}",
        }
        for page in site.glob("*.html"):
            replace_in(page, shared)
        choices = {"games": self.games, "share_url": self.share_url, "portal": self.portal}
        marks = {
            "__TITLE__": html.escape(self.title),
            "__HOSTING__": in_script(choices),
            "__ADAPTER__\n": "".join(f'<script src="{name}"></script>\n' for name in self.scripts),
        }
        replace_in(site / "index.html", marks)


def in_script(value: object) -> str:
    """As JSON for a page's script, which only a "<" could end."""
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")


def replace_in(file: Path, replacements: dict[str, str]) -> None:
    """In one pass, so that no replacement is itself replaced."""
    marks = re.compile("|".join(map(re.escape, replacements)))
    text = marks.sub(lambda mark: replacements[mark[0]], file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8", newline="\n")
