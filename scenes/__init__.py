"""Everything that a player sees, and the command line. docs/architecture.md is the map."""
