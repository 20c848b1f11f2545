"""The game behind the standard interfaces of reinforcement learning.

Each function needs an extra of its own, and says which if it is missing. All take `players`,
`rules` and the rule options as `Game` does, and

- `planes`: None for compact observations, or the size of the board planes (see `Encoding`);
- `reward`: `"win"`, `"score"` (the lead in points) or `"projected"` (the lead if the game ended
  now).

A step is one decision, so a turn is at least two: the placement, then the choice of figure. Some
expansions add more, also in other players' turns.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    from collections.abc import Iterable

    from typing_extensions import Unpack

    from .._bots import Entrant
    from .._native.position import Position
    from .._native.rules import Rules
    from .._values import RuleOptions
    from .aec import PettingZooEnv
    from .batch import BatchEnv
    from .gym import GymnasiumEnv
    from .openspiel import OpenSpielGame

__all__ = ["batch_env", "gymnasium_env", "openspiel_game", "pettingzoo_env"]

Planes: TypeAlias = int | Literal["full"] | None
Reward: TypeAlias = Literal["win", "score", "projected"]
Illegal: TypeAlias = Literal["random", "forfeit", "raise"]


def pettingzoo_env(
    players: int | None = None,
    rules: Rules | str | None = None,
    *,
    planes: Planes = None,
    reward: Reward = "win",
    illegal: Illegal = "raise",
    render_mode: str | None = None,
    **options: Unpack[RuleOptions],
) -> PettingZooEnv:
    """A PettingZoo AEC environment whose agents are `player_0`, `player_1` and so on.

    Args:
        illegal: What an action outside the mask does; see `gymnasium_env`.
        render_mode: `"ansi"`, `"human"`, `"rgb_array"` or `"svg"`.
    """
    from .aec import PettingZooEnv

    how: dict[str, Any] = {"reward": reward, "illegal": illegal, "render_mode": render_mode}
    return PettingZooEnv(players, rules, planes=planes, **how, **options)


def gymnasium_env(
    players: int | None = None,
    rules: Rules | str | None = None,
    *,
    opponent: Entrant = "random",
    player: int | None = None,
    planes: Planes = None,
    reward: Reward = "win",
    illegal: Illegal = "random",
    render_mode: str | None = None,
    **options: Unpack[RuleOptions],
) -> GymnasiumEnv:
    """A Gymnasium environment in which a bot plays the other seats, with `action_masks()`.

    Args:
        opponent: A `Bot`, its text, or a bot of your own as for `arena`.
        player: The learner's seat. By default it is drawn anew for each game.
        illegal: What an action outside the mask does. `"random"` plays a random legal action in
            its place, `"forfeit"` loses the game (only with the reward `"win"`), and both set
            `info["illegal"]`. `"raise"` raises `IllegalActionError` and changes nothing.
        render_mode: `"ansi"`, `"human"`, `"rgb_array"` or `"svg"`.
    """
    from .gym import make

    how: dict[str, Any] = {"reward": reward, "illegal": illegal, "render_mode": render_mode}
    seats = {"players": players, "opponent": opponent, "player": player}
    return make(rules=rules, planes=planes, **seats, **how, **options)


def openspiel_game(
    players: int | None = None,
    rules: Rules | str | None = None,
    *,
    planes: Literal["full"] | None = None,
    reward: Literal["win", "score"] = "win",
    **options: Unpack[RuleOptions],
) -> OpenSpielGame:
    """An OpenSpiel game with a chance node for each draw or token, and the reward at the end.

    OpenSpiel cannot cut a game short, so planes come only at full size.
    """
    from .._native.state import State
    from .openspiel import load

    return load(State(players, rules, **options).rules, planes, reward)


def batch_env(
    games: int,
    players: int | None = None,
    rules: Rules | str | None = None,
    *,
    seed: int | None = None,
    opponent: Entrant | None = None,
    planes: Planes = None,
    reward: Reward = "win",
    threads: int | None = None,
    copy: bool = True,
    positions: Iterable[Position | str] | None = None,
    **options: Unpack[RuleOptions],
) -> BatchEnv:
    """So many games that step in one call, in native code on all cores and without the GIL.

    Args:
        opponent: A bot for every seat but one, which is drawn anew for each game: a `Bot`, its
            text, a `search.Puct`, or a bot of your own as for `arena`. By default the caller
            plays every seat.
        threads: By default one for each core. The results are the same on any number.
        copy: With False, `observations` and `masks` are read-only views that the next step
            changes, which is faster.
        positions: States, games or lines to start from, taken in turn. They must have the rules
            that are given; with none, each keeps its own. Against an opponent the caller has the
            seat that is to act.
    """
    from .._starts import check_starts, rules_and_starts
    from ..encoding import Encoding
    from .batch import BatchEnv

    chosen, starts = rules_and_starts(players, rules, options, positions)
    if rules is not None or options:
        check_starts(starts, chosen, None)
    how: dict[str, Any] = {"seed": seed, "reward": reward, "threads": threads, "copy": copy}
    return BatchEnv(games, Encoding(chosen, planes), opponent=opponent, positions=starts, **how)
