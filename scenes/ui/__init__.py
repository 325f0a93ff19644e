"""Drawing, layout, widgets, focus and motion: what every screen is made of."""
