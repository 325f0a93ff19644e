"""What each key does, on any keyboard layout."""

from string import ascii_lowercase

import pygame

from scenes.platform.input.actions import Action, Command, Direction, PickDie, Signal

KEYS: dict[int, Action] = {
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_RETURN: Command.PRESS,
    pygame.K_KP_ENTER: Command.PRESS,
    pygame.K_SPACE: Command.ROLL,
    pygame.K_r: Command.ROLL,
    pygame.K_u: Command.UNDO,
    pygame.K_h: Command.HINT,
    pygame.K_b: Command.BANK,
    pygame.K_a: Command.RACK_ALL,
    pygame.K_f: Command.FACE,
    pygame.K_j: Command.JUMP,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_p: Command.MENU,
    pygame.K_F1: Command.HELP,
    pygame.K_TAB: Command.NEXT,
    pygame.K_F11: Signal.FULLSCREEN,
    **{pygame.K_1 + position: PickDie(position) for position in range(6)},
    **{pygame.K_KP1 + position: PickDie(position) for position in range(6)},
}
# By scancode: the letter or digit that a US keyboard has there.
US_KEYS = {
    pygame.KSCAN_A + offset: ord(character)
    for offset, character in enumerate(f"{ascii_lowercase}123456789")
}


def key_of(event: pygame.Event) -> int:
    """The key's Latin letter, or else what a US keyboard has in its place.

    So R is where it is printed on Dvorak, and also works on a Russian layout, which has no R.
    """
    key: int = event.key
    is_latin = pygame.K_a <= key <= pygame.K_z
    return key if is_latin else US_KEYS.get(getattr(event, "scancode", 0), key)


def action_of(key: int, modifiers: int, typed: str) -> Action | None:
    """`typed` is the character that it gives: a French keyboard needs Shift for a plain digit."""
    # Windows reports AltGr as Ctrl with Alt, and that types a character.
    if modifiers & pygame.KMOD_ALT:
        return None
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return Command.PASTE if key == pygame.K_v else None
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    if pygame.K_1 <= key <= pygame.K_6 and modifiers & pygame.KMOD_SHIFT and not typed.isdigit():
        return PickDie(key - pygame.K_1, alike=True)
    return KEYS.get(key, Signal.ANY_KEY)
