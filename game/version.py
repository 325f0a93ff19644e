"""The release's number. The package's metadata and `five-dice --version` read it here."""

VERSION = "0.8.0"
