"""The desktop and the browser behind one interface: picture, input, sound and storage."""
