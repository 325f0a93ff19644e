"""From descriptions to pixels.

`art` describes a picture as a value, and `sprites` gives it a place. `painter` draws the sprites,
from a cache of rendered art: see `picture`.
"""
