"""The platform, behind one interface: window, input devices, sound and storage."""
