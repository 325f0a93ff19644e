"""What the game runs on, and under which licences. docs/third-party.md has the details."""

from typing import NamedTuple

from scenes.words import N_


class Software(NamedTuple):
    name: str
    licence: str


EVERYWHERE = (
    Software(N_("pygame-ce"), N_("LGPL 2.1")),
    Software(N_("SDL"), N_("zlib")),
    Software(N_("FreeType"), N_("FreeType License")),
    Software(N_("Python"), N_("PSF License")),
    Software(N_("qrcodegen"), N_("MIT")),
    Software(N_("Fredoka One"), N_("SIL Open Font License")),
    Software(N_("Manrope"), N_("SIL Open Font License")),
)
ON_THE_DESKTOP = (Software(N_("polib"), N_("MIT")),)
IN_A_BROWSER = (
    Software(N_("Pyodide"), N_("MPL 2.0")),
    Software(N_("pygbag"), N_("MIT")),
    Software(N_("Emscripten"), N_("MIT or NCSA")),
)
# Its licence asks for this.
FREETYPE = N_(
    "Portions of this software are copyright The FreeType Project (www.freetype.org)."
    " All rights reserved."
)
TEXTS_ON_THE_WEB = N_('The full texts are in the "licences" folder, beside the game\'s page.')
TEXTS_ON_THE_DESKTOP = N_(
    'The full texts are in the download\'s "licences" folder, or with each installed package.'
)
