"""Shows only those parts of a window that have changed.

SDL can, but pygame's Window offers only `flip`, which at 4K copies 33 MB for one moving die.
"""

import ctypes
from collections.abc import Callable, Sequence
from itertools import chain

import pygame


def parts_of(window: pygame.Window) -> Callable[[Sequence[pygame.Rect]], bool] | None:
    """A function that returns whether it has shown them; or None, where SDL cannot be reached."""
    try:
        # A library's handle also finds what it is linked to, and so pygame's own copy of SDL.
        sdl = ctypes.CDLL(pygame.base.__file__)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return None
    find.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(find(window.id))

    def show(parts: Sequence[pygame.Rect]) -> bool:
        rects = (ctypes.c_int * (4 * len(parts)))(*chain(*parts))
        return not update(handle, rects, len(parts))

    return show if handle else None
