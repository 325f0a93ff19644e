"""The dice with faces: who they are, how they look and what they say."""
