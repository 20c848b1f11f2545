"""Your evaluator, our search: PUCT with chance nodes, in native code, in many games at once.

>>> import carcassonne, numpy
>>> encoding = Encoding("official")
>>> def lead(observations, masks):
...     scores = encoding.split(observations)["players"][:, :, 0]
...     return None, numpy.tanh((scores[:, 0] - scores[:, 1]) / 10)
>>> puct = Puct(lead, encoding, simulations=200)
>>> game = carcassonne.Game(rules="official", draws="E")
>>> [found] = puct.search([game], seed=1)
>>> found.action, sum(found.visits.values())
(Action('0,-1 180'), 200)
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ._extras import extra

with extra("learn"):
    import numpy as np

from ._bots import Question, blaming, name_of
from ._enums import Phase
from ._errors import BotError
from ._native.actions import Action, Move
from ._native.bots import Bot
from ._native.learn import Search
from ._native.position import Position
from ._starts import check_encodable, numbered, state_of
from .encoding import BoardTooLargeError, Encoding

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Puct", "Searched"]

Evaluator: TypeAlias = Callable[
    ["NDArray[np.int16]", "NDArray[np.bool_]"], tuple["ArrayLike | None", "ArrayLike"]
]


@dataclass(frozen=True, slots=True)
class Searched:
    """What a search found in one position. The dicts are in the order of the actions' numbers."""

    action: Action
    """The one to play, picked by its visits and the temperature."""
    value: float
    """The mean of all values, for the player to act."""
    visits: dict[Action, int] = field(repr=False)
    """For each legal action, how many simulations began with it."""
    values: dict[Action, float] = field(repr=False)
    """For each action with visits, their mean value for the player to act."""
    policy: NDArray[np.float32] = field(repr=False, compare=False)
    """For each number of the encoding, its share of the visits: the policy target."""


@dataclass(frozen=True, eq=False)
class Puct:
    """The search of AlphaZero on your evaluator, with draws taken by their odds.

    `evaluator(observations, masks)` gets a matrix of each, with a row for each leaf as its player
    to act sees it, and returns `(priors, values)`:

    - `priors` has the shape of `masks`, or is None for equal ones. They are probabilities: only
      the legal ones are read, and they are scaled to add up to 1.
    - `values` has for each leaf what its player to act can expect of `reward`; the others share
      the opposite. Or it has a column for each seat, counted from that player.

    An exception from it, a wrong shape or a NaN raises `BotError`.

    A `Puct` is a bot too, for `arena`, `ask` and the environments. As the bot of
    `selfplay.generate` or the opponent of `batch_env` it searches all their games at once. As a
    bot, it leaves a board that has outgrown its planes to `greedy`.
    """

    evaluator: Evaluator
    encoding: Encoding
    simulations: int = 100
    """How many each search adds to a tree. A position with one legal action gets none."""
    _: KW_ONLY
    exploration: float = 1.25
    """The constant `c` in `Q + c * P * sqrt(N) / (1 + n)`, in the units of the values."""
    noise: float = 0.0
    """The share of Dirichlet noise in the root's priors."""
    noise_alpha: float = 0.3
    """The concentration of that noise."""
    temperature: float = 0.0
    """The action is drawn by `visits ** (1 / temperature)`. At 0 it is the most visited."""
    leaves: int = 1
    """How many leaves each tree adds to one batch. Raise it if the games are few."""
    reward: Literal["win", "score"] = "win"
    """What a finished game is worth, as in the environments."""
    reuse: bool = True
    """Whether a search goes on with what its game's last tree knows of the position."""
    megabytes: int = 1000
    """The most that the trees take. A full tree still evaluates leaves, but keeps no more."""

    def __post_init__(self) -> None:
        if not callable(self.evaluator):
            raise TypeError(f"expected a function, not {type(self.evaluator).__name__}")
        self.clear()

    def clear(self) -> None:
        """Forget the trees, as after a change to the evaluator's weights."""
        vars(self)["_trees"] = Search(self.encoding, self)

    def search(
        self,
        positions: Iterable[Position],
        seed: int | None = None,
        *,
        games: Iterable[int] | None = None,
    ) -> list[Searched]:
        """Search the decision that is due in each position, with their leaves in common batches.

        Each game keeps its tree for the next call. `games` gives each position's game a number,
        by default its place in the list. The same calls with the same seed give the same results.
        """
        if isinstance(positions, Position):
            raise TypeError("search takes a list of positions: for one, write search([position])")
        positions = list(positions)
        numbers = range(len(positions)) if games is None else list(games)
        if len(numbers) != len(positions):
            raise ValueError(f"{len(numbers)} games for {len(positions)} positions")
        roots = [(game, each, seed) for game, each in zip(numbers, positions, strict=True)]
        return self._search(roots)

    def __call__(self, position: Position, rng: random.Random | None = None) -> Move:
        """Search the placement of the tile in hand, and then the choice.

        A `Move` declines any ransom and any bridge that its tile does not need, and is no discard.
        """
        state = state_of(position)
        _decline(state, Phase.RANSOM)
        if state.phase != Phase.PLACE:
            raise BotError(f"there is no tile to place: the phase is {state.phase}")
        # With trees of its own, any number of threads and games can share this bot.
        own, seed = replace(self), (rng or random).getrandbits(64)
        [found] = own._think([(0, 0, state, seed)])
        placement = found.action
        if placement == Action.DISCARD:
            placement = max(state.legal_actions()[:-1], key=lambda it: found.visits.get(it, 0))
        state.play(placement)
        _decline(state, Phase.BRIDGE)
        [choice] = own._answers([(0, 0, state, seed)])
        return Move(placement, choice)

    def decide(self, position: Position, rng: random.Random | None = None) -> Action:
        """Search any single decision."""
        question = 0, 0, state_of(position), (rng or random).getrandbits(64)
        return replace(self)._answers([question])[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, ({each.name: getattr(self, each.name) for each in fields(self)},)

    def __str__(self) -> str:
        """The evaluator's name and the settings that were changed."""
        settings = [each for each in fields(self)[2:] if getattr(self, each.name) != each.default]
        changed = "".join(f",{each.name}={getattr(self, each.name)}" for each in settings)
        return f"puct:{name_of(self.evaluator)}{changed}"

    def _answers(self, questions: Sequence[Question]) -> list[Action]:
        return [found.action for found in self._think(questions)]

    def _think(self, questions: Sequence[Question]) -> list[Searched]:
        """Like `search`, but with `greedy` for boards that the evaluator cannot see."""
        unseen = {game for game, _, state, _ in questions if not self._sees(state)}
        roots = [(game, state, seed) for game, _, state, seed in questions if game not in unseen]
        searched = iter(self._search(roots))
        return [
            _unsearched(Bot("greedy").decide(state, seed)) if game in unseen else next(searched)
            for game, _, state, seed in questions
        ]

    def _sees(self, position: Position) -> bool:
        if self.encoding.planes is None:
            return True
        check_encodable(position, self.encoding)
        try:
            return self.encoding.corner(position) is not None
        except BoardTooLargeError:
            return False

    def _search(self, roots: Sequence[tuple[int, Position, int | None]]) -> list[Searched]:
        for index, (_, position, _) in enumerate(roots):
            if isinstance(position, Position) and position.rules != self.encoding.rules:
                with numbered(index):
                    check_encodable(position, self.encoding)
        results = []
        for action, value, rows in vars(self)["_trees"].run(roots, self._evaluate):
            actions, numbers, visits, weights, values = zip(*rows, strict=True)
            policy = np.zeros(self.encoding.action_count, np.float32)
            policy[list(numbers)] = weights
            means = {a: mean for a, mean in zip(actions, values, strict=True) if mean is not None}
            counts = dict(zip(actions, visits, strict=True))
            results.append(Searched(action, value, counts, means, policy))
        return results

    def _evaluate(
        self, observations: NDArray[np.int16], masks: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32] | None, NDArray[np.float32]]:
        with blaming("the evaluator"):
            answer = self.evaluator(observations, masks)
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise BotError(f"the evaluator gave {type(answer).__name__}, not (priors, values)")
        rows, seats = len(masks), self.encoding.rules.players
        values = _floats("values", answer[1], (rows,), (rows, 1), (rows, seats))
        priors = None if answer[0] is None else _floats("priors", answer[0], masks.shape)
        return priors, values.reshape(-1)


def _decline(state: Position, phase: Phase) -> None:
    if state.phase == phase:
        state.play(Action.decline(phase))


def _floats(name: str, given: Any, *shapes: tuple[int, ...]) -> NDArray[np.float32]:
    try:
        array = np.require(given, np.float32, ["C", "A", "E"])
    except (TypeError, ValueError, RuntimeError) as error:
        raise BotError(f"the evaluator gave {name} that NumPy cannot take: {error}") from error
    if array.shape not in shapes:
        expected = " or ".join(map(str, shapes))
        raise BotError(f"the evaluator gave {name} of shape {array.shape}, not {expected}")
    return array


def _unsearched(action: Action) -> Searched:
    return Searched(action, float("nan"), {}, {}, np.zeros(0, np.float32))


def _restored(settings: dict[str, Any]) -> Puct:
    return Puct(**settings)
