"""How a command fails."""

REFUSED = 1
WRONG_ARGUMENTS = 2
CANNOT_RUN = 3


class CommandError(Exception):
    def __init__(self, message: str, exit_code: int = WRONG_ARGUMENTS) -> None:
        super().__init__(message)
        self.exit_code = exit_code

    def __reduce__(self) -> tuple[type["CommandError"], tuple[str, int]]:
        """Workers send these to their parent."""
        return CommandError, (str(self), self.exit_code)
