"""What several screens show of how the player is getting on: medals and accuracy."""
