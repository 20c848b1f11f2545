"""The package's exceptions. The facts in a message are attributes too, None where they don't apply.

A wrong type raises a plain `TypeError`, and a number out of range a plain `ValueError`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _publish

if TYPE_CHECKING:
    from ._enums import FeatureKind, Figure, Part, Phase, Side, Terrain
    from ._native.actions import Action
    from ._values import Cell, Location


class CarcassonneError(Exception):
    """The base of the package's exceptions."""


class IllegalActionError(CarcassonneError, ValueError):
    """An action breaks a rule. The game is left as it was."""

    reason: str = ""
    """The rule, as a word such as `edge-mismatch`, `occupied` or `wrong-phase`."""
    action: Action | None = None
    """What was tried in the wrong phase, or against a rule of one of the later expansions."""
    phase: Phase | None = None
    """What was due instead."""
    player: int | None = None
    tile: str | None = None
    copies: int | None = None
    """How many copies the deck had of a tile that is used up."""
    cell: Cell | None = None
    side: Side | None = None
    """The side of the new tile that does not match."""
    ours: Terrain | None = None
    """What the new tile shows on that side."""
    theirs: Terrain | None = None
    """What its neighbour shows."""
    mouth: Cell | None = None
    """Where the river must be continued."""
    spot: str | None = None
    figure: Figure | None = None
    kind: FeatureKind | None = None
    holder: Cell | None = None
    """Where a follower stands that already holds the feature."""
    part: Part | None = None
    """What the action needs and the rules lack."""
    location: Location | None = None
    """Where the fairy, the princess or a portal pointed."""


class ParseError(CarcassonneError, ValueError):
    """Text does not spell the action, spot, word or bot that was asked for."""

    text: str = ""
    """The text at fault, cut to 60 characters."""
    expected: str = ""
    """The forms that are accepted."""
    column: int | None = None
    """Where in the line of a position, from 1."""


class RulesError(CarcassonneError, ValueError):
    """A set-up is impossible: an option is out of range, or two contradict each other."""

    reason: str = ""
    """The cause, as a word such as `players`, `unknown-tile` or `draws`."""
    tile: str | None = None
    part: Part | None = None
    figure: Figure | None = None
    number: int | None = None
    """Which of the fixed draws is impossible, from 1."""


class TileError(RulesError):
    """A tile's definition cannot be used."""

    reason: str = "tile"
    line: int | None = None
    """The line, from 1, where a list of tiles was read."""


class SetupError(CarcassonneError, ValueError):
    """No game can have this position."""

    reason: str = ""
    """The cause, as a word such as `misfit`, `island` or `on-completed-feature`."""
    cell: Cell | None = None
    number: int | None = None
    """Which of the tiles or of the figures, from 1."""
    location: Location | None = None
    """Where the figure at fault stands."""
    tile: str | None = None
    player: int | None = None
    cause: IllegalActionError | None = None
    """The rule that a tile or figure breaks, with its own facts."""


class MirrorError(CarcassonneError, ValueError):
    """A copy cannot follow an update. It can ask again, since its own count or since 0."""

    reason: str = ""
    """`gap`, `illegal` or `out-of-step`."""
    has: int | None = None
    """How many decisions the copy has."""
    needs: int | None = None
    """How many come before the update."""
    number: int | None = None
    """Which decision is illegal, from 1."""
    cause: IllegalActionError | None = None


class RecordError(CarcassonneError, ValueError):
    """A file or text is not a game that can have been played, or a file must not be replaced."""

    reason: str = ""
    """The cause, as a word such as `syntax`, `illegal`, `mismatch` or `newer-version`."""
    file: str | None = None
    game: int | None = None
    """Which game of the file, from 1."""
    line: int | None = None
    """From 1."""
    column: int | None = None
    """From 1."""
    turn: int | None = None
    """The first turn that cannot be right, from 1."""


class BotError(CarcassonneError, RuntimeError):
    """A bot could not give a legal move."""


class InUseError(CarcassonneError, RuntimeError):
    """Two threads used one game, state, batch or search at once. The call changed nothing."""


class RecordWarning(UserWarning):
    """A game was read, but something in its file was passed over or had to be guessed."""

    reason: str = ""
    """The cause, as a word such as `unread-line` or `guessed-encoding`."""
    file: str | None = None
    line: int | None = None
    """From 1."""


_publish(globals())
