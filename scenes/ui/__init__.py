"""What scenes are built from: the frame, the theme, widgets, focus and motion."""
