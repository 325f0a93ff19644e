"""The cabinet: trophies, crowns, looks and high scores, and the banners that announce them."""
