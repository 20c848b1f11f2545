from collections.abc import Sequence

def run(args: Sequence[str]) -> int:
    """Run the command with these arguments, the program's name first, and return its exit status."""
