import pygame
import pytest

from scenes.ui.sheets import FOLDER, sheet


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.png")), ids=lambda file: file.stem)
def test_every_frame_is_as_pygame_reads_it(file):
    whole, columns = pygame.image.load(file), 8
    side = whole.width // columns
    for row in range(whole.height // side):
        for column in range(columns):
            frame = sheet(file.stem, columns).frame(column, row)
            expected = whole.subsurface(column * side, row * side, side, side)
            assert pygame.image.tobytes(frame, "RGBA") == pygame.image.tobytes(expected, "RGBA")
