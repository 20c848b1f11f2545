"""The `carcassonne` command, also run as `python -m carcassonne`."""

import signal
import sys

from ._native import command


def main() -> int:
    """Run the command with this process's arguments and return its exit status."""
    # Python's handler only sets a flag, which native code would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return command.run(["carcassonne", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
