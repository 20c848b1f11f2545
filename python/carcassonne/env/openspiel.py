"""The OpenSpiel game. Importing this module registers it as `carcassonne`.

Its parameters are `players`, `rules` (a preset), `expansions` (as in `inns+traders`), `reward`,
`planes` (true for planes at full size) and `options` (other rule options, as URL-quoted JSON).
A chance outcome is a tile's index in `Rules.tiles`.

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

from .._enums import Mark, Phase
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


def _most_decisions(rules: Rules) -> int:
    walks = sum(n for name, n in rules.deck.items() if Mark.DRAGON in rules.tile(name).marks)
    return 2 * rules.deck_size + _DRAGON_STEPS * walks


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
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=len(rules.tiles),
            num_players=rules.players,
            min_utility=-best,
            max_utility=best,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=_most_decisions(rules),
        )
        super().__init__(_game_type(zero_sum), info, given)
        self._draws = [Action.draw(tile) for tile in rules.tiles]
        self._outcomes = {tile.name: index for index, tile in enumerate(rules.tiles)}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> OpenSpielState:
        """The start tile on the table, and a draw due."""
        return OpenSpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        """One for each tile of the deck."""
        return self.encoding.rules.deck_size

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
        return int(pyspiel.PlayerId.CHANCE) if self.position.phase == Phase.DRAW else player

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.get_game()._outcomes
        return [(outcomes[tile], odds) for tile, odds in self.position.odds.items()]

    def _legal_actions(self, player: int) -> list[int]:
        numbers: list[int] = self.get_game().encoding.mask(self.position).nonzero()[0].tolist()
        return numbers

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        if self.position.phase != Phase.DRAW:
            self.position.play(game.encoding.decode(self.position, action))
        elif 0 <= action < len(game._draws):
            self.position.play(game._draws[action])
        else:
            raise ValueError(f"{action} is not the number of a tile")

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        if player == pyspiel.PlayerId.CHANCE:
            return str(game._draws[action])
        # What a number stands for depends on the position.
        if action in self._legal_actions(player):
            return str(game.encoding.decode(self.position, action))
        return f"action {action}"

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
