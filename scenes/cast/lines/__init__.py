"""What each character says. A line suits every game with its cue, and is at most 30 characters.

They tease the dice and themselves, never the player. Those that appear only in Arcade have lines
only for its cues.
"""

from scenes.cast.characters import BARON, BONES, DOT, GUSTO, HOCUS, LOLA, PIP, REX, WIDGET
from scenes.cast.lines import baron, bones, dot, gusto, hocus, lola, pip, rex, widget

SCRIPTS = {
    PIP: pip.SCRIPT,
    GUSTO: gusto.SCRIPT,
    BONES: bones.SCRIPT,
    DOT: dot.SCRIPT,
    WIDGET: widget.SCRIPT,
    HOCUS: hocus.SCRIPT,
    LOLA: lola.SCRIPT,
    BARON: baron.SCRIPT,
    REX: rex.SCRIPT,
}
