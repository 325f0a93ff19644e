"""What each character says. A line suits either game, and is at most 30 characters.

They tease the dice and themselves, never the player.
"""

from scenes.cast.characters import BARON, DOT, PIP, REX
from scenes.cast.lines import baron, dot, pip, rex

SCRIPTS = {PIP: pip.SCRIPT, DOT: dot.SCRIPT, BARON: baron.SCRIPT, REX: rex.SCRIPT}
