"""The desktop: a window, SDL's gamepads and a save folder."""
