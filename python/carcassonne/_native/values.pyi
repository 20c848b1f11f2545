def usual_word(enum_name: str, word: str) -> str | None:
    """The usual spelling of a word of one of the engine's enums, or None for another enum."""

def words() -> dict[str, list[str]]:
    """The words of each of the engine's enums."""

def is_chance(phase: str) -> bool:
    """Whether chance decides in a phase."""
