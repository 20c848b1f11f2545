"""The OpenSpiel game. Importing this module registers it as `carcassonne`.

Its parameters are `players`, `rules` (a preset), `expansions` (as in `inns+traders`), `reward`,
`planes` (true for planes at full size) and `options` (other rule options, as URL-quoted JSON).
The outcome of a draw is its tile's index in `Rules.tiles`. Under rules that have them, the sheep,
the animals and the tiles of a bazaar follow.

It needs open_spiel 1.6.2 or later. Search with `open_spiel.python.algorithms.mcts`: the C++
`pyspiel.MCTSBot` can crash the interpreter on any game that is written in Python.

>>> import pyspiel
>>> state = pyspiel.load_game("carcassonne(players=3,rules=official)").new_initial_state()
>>> state.is_chance_node(), state.action_to_string(0)
(True, 'draw A')
"""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import quote, unquote

from .._extras import extra

with extra("openspiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

from .._enums import Mark, Part, Phase
from .._native.actions import Action
from .._native.learn import standings
from .._native.rules import Rules
from .._native.state import State
from ..encoding import Encoding

__all__ = ["OpenSpielGame", "OpenSpielState"]

_DEFAULTS: dict[str, Any] = {
    "players": 2,
    "rules": "basic",
    "expansions": "",
    "options": "",
    "planes": False,
    "reward": "win",
}
# OpenSpiel wants a bound on the lead in points. This one is far above any standard deck's.
_MOST_POINTS = float(np.iinfo(np.int16).max)
_DRAGON_STEPS = 6
_CHANCE = frozenset(phase for phase in Phase if phase.is_chance)


def _game_type(zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="carcassonne",
        long_name="Carcassonne",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=6,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def _marked(rules: Rules, mark: Mark) -> int:
    return sum(n for name, n in rules.deck.items() if mark in rules.tile(name).marks)


def _most_tiles(rules: Rules) -> int:
    return rules.deck_size + rules.players * rules.has(Part.ABBEY)


def _most_decisions(rules: Rules) -> int:
    """A bound on the players' decisions. The end of the game counts as one more turn."""
    players = rules.players
    in_a_turn = {
        Part.TOWERS: 3,  # a ransom, a capture and an exchange
        Part.ABBEY: 2,  # an offer in the turn, and at most one for each of the last abbeys
        Part.WAGON: players,
        Part.SHEPHERD: 1,
        Part.COUNT: 3 + players,  # one enters and later leaves, the count moves, and all decline
        Part.BRIDGES: 1,
        Part.CASTLES: 4,
    }
    further = (_most_tiles(rules) + 1) * sum(n for part, n in in_a_turn.items() if rules.has(part))
    walks = _DRAGON_STEPS * _marked(rules, Mark.DRAGON)
    # For each lot a pick, a bid from each player, and a trade.
    auctions = players * (players + 2) * _marked(rules, Mark.BAZAAR) * rules.has(Part.BAZAARS)
    return 2 * _most_tiles(rules) + further + walks + auctions


def _outcomes(rules: Rules) -> list[Action]:
    """All that chance can do under these rules, by its number."""
    outcomes = [Action.draw(tile) for tile in rules.tiles]
    if rules.has(Part.SHEPHERD):
        outcomes += map(Action.sheep, range(5))
    if rules.has(Part.BIG_TOP):
        outcomes += map(Action.animal, (1, 3, 4, 5, 6, 7))
    if rules.has(Part.BAZAARS):
        outcomes += map(Action.reveal, rules.tiles)
    return outcomes


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    """Carcassonne under one set of rules."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = {**_DEFAULTS, **(params or {})}
        options = json.loads(unquote(given["options"]) or "{}")
        expansions = given["expansions"].replace("+", " ")
        rules = Rules(given["rules"], given["players"], expansions=expansions, **options)
        self.encoding = Encoding(rules, "full" if given["planes"] else None)
        self.reward: str = given["reward"]
        if self.reward not in ("win", "score"):
            raise ValueError(f"reward must be win or score, not {self.reward!r}")
        standings(self.reward, State(rules=rules))
        best, zero_sum = 1.0 if self.reward == "win" else _MOST_POINTS, rules.players > 1
        outcomes = _outcomes(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=len(outcomes),
            num_players=rules.players,
            min_utility=-best,
            max_utility=best,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=_most_decisions(rules),
        )
        super().__init__(_game_type(zero_sum), info, given)
        self._outcomes = outcomes
        self._numbers = {outcome: number for number, outcome in enumerate(outcomes)}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> OpenSpielState:
        """The start of a game, with a draw due."""
        return OpenSpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        """One for each tile, and as many again for each of the sheep, animals and bazaars."""
        rules = self.encoding.rules
        others = sum(map(rules.has, (Part.SHEPHERD, Part.BIG_TOP, Part.BAZAARS)))
        return _most_tiles(rules) * (1 + others)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """The encoding for observations, and the history for information states."""
        if params:
            raise ValueError(f"observations take no parameters, but got {params}")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.encoding)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    """A position. `position` is the engine's own `State`, to question, draw or give to a bot."""

    def __init__(self, game: OpenSpielGame) -> None:
        super().__init__(game)
        self.position = State(rules=game.encoding.rules)

    def current_player(self) -> int:
        player = self.position.to_act
        if player is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.position.phase in _CHANCE else player

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.position.phase is Phase.DRAW:
            # To make and look up an action for each tile would take most of a step.
            encoding: Encoding = self.get_game().encoding
            return encoding._draw_odds(self.position)
        numbers = self.get_game()._numbers
        return sorted((numbers[outcome], odds) for outcome, odds in self.position.chances().items())

    def _legal_actions(self, player: int) -> list[int]:
        numbers: list[int] = self.get_game().encoding.mask(self.position).nonzero()[0].tolist()
        return numbers

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        if self.position.phase not in _CHANCE:
            self.position.play(game.encoding.decode(self.position, action))
        elif 0 <= action < len(game._outcomes):
            self.position.play(game._outcomes[action])
        else:
            raise ValueError(f"{action} is not the number of a tile, or of another outcome")

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        if player == pyspiel.PlayerId.CHANCE:
            return str(game._outcomes[action])
        # What a number stands for depends on the position.
        if action in self._legal_actions(player):
            return str(game.encoding.decode(self.position, action))
        return f"action {action}"

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """What OpenSpiel's own gives, which observes a new game each time only for its length."""
        seat = self.current_player() if player is None else player
        encoding: Encoding = self.get_game().encoding
        if not 0 <= seat < encoding.rules.players:
            return list(super().observation_tensor(seat))
        return encoding._observe_floats(self.position, seat)

    def is_terminal(self) -> bool:
        return self.position.is_over

    def returns(self) -> list[float]:
        if not self.position.is_over:
            return [0.0] * self.position.rules.players
        return standings(self.get_game().reward, self.position)

    def __str__(self) -> str:
        return self.position.to_text()


class _Observer:
    """Gives OpenSpiel the observation as floats, in one flat block."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(encoding.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, player)

    def string_from(self, state: OpenSpielState, player: int) -> str:
        return state.position.to_json()


def load(rules: Rules, planes: str | None, reward: str) -> OpenSpielGame:
    """The game of these rules, with parameters that survive OpenSpiel's text form."""
    if planes not in (None, "full"):
        raise ValueError('OpenSpiel cannot cut a game short, so planes must be None or "full"')
    options = rules.options
    for name in ("preset", "players", "expansions"):
        options.pop(name, None)
    params = {
        "players": rules.players,
        "rules": rules.preset.value,
        "expansions": "+".join(expansion.value for expansion in rules.expansions),
        "options": quote(json.dumps(options, separators=(",", ":"))) if options else "",
        "planes": planes is not None,
        "reward": reward,
    }
    return OpenSpielGame(params)


pyspiel.register_game(_game_type(zero_sum=True), OpenSpielGame)
