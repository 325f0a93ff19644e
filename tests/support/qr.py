"""Reading a QR code off a screenshot."""

import pygame
import zxingcpp


def scanned(picture: pygame.Surface) -> str:
    """The one QR code in it, as a decoder that is not ours reads it."""
    (code,) = zxingcpp.read_barcodes(pygame.surfarray.array3d(picture).swapaxes(0, 1).copy())
    return str(code.text)
