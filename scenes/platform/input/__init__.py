"""Turns mouse, touch, keyboard and gamepad events into actions, on either platform."""
