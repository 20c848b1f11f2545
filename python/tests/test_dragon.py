"""The Princess & the Dragon, through each part of the package."""

import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import carcassonne as cc

RULES = cc.Rules("official", expansions="dragon")
# Volcanoes, dragons, princesses and portals, in a game of 14 turns.
DECK = {"PD01": 2, "PD16": 3, "PD20": 2, "PD08": 2, "E": 3, "U": 2}
SHORT = RULES.replace(deck=DECK)


def walking():
    """Player 0 has a thief on the road east of the start, and player 1 has woken the dragon."""
    game = cc.Game(rules=RULES, first_player=0, draws="U PD01 V PD16", seed=1)
    for move in ("1,0 90 road:E", "0,1 0", "-1,0 270", "2,0 0"):
        game.play(cc.Move(move))
    return game


def test_the_players_walk_the_dragon_in_turn_and_it_eats():
    game = walking()
    assert (game.phase, game.on_turn, game.to_act, game.turn_number) == ("dragon", 1, 1, 4)
    assert (game.dragon, game.dragon_steps_left, game.is_between_turns) == ((0, 1), 6, False)
    assert "player 1 to move the dragon" in repr(game)
    assert game.play(cc.Action.move_dragon("N")) == [cc.NeutralMoved(1, cc.Neutral.DRAGON, (0, 0))]
    assert (game.on_turn, game.to_act, game.dragon_path) == (1, 0, [(0, 1), (0, 0)])
    east, west = game.legal_actions()
    assert (east.kind, east.side, game.target(west)) == ("move-dragon", "E", (-1, 0))
    assert (game.default_action(), game.describe(west)) == (east, "Move the dragon west")
    for copy in (game, game.state):
        assert pickle.loads(pickle.dumps(copy)) == copy
    assert game.play(east)[1] == cc.Removed(0, "follower", (1, 0), "road:E", cc.Removal.DRAGON)
    game.play("dragon E")
    assert (game.phase, game.pieces) == ("place", [])
    assert str(game.turns[3]) == "PD16 2,0 0 dragon N dragon E dragon E"
    assert game.turns[3].further == ((1, cc.Action("dragon N")), (0, east), (1, east))


@pytest.mark.parametrize("as_state", [False, True])
def test_play_turn_finishes_the_turn_and_play_leaves_the_walk_due(as_state):
    game = walking()
    game.seek(3)
    whole, half = (game.state if as_state else game.copy() for _ in range(2))
    assert sum(isinstance(event, cc.NeutralMoved) for event in whole.play_turn("2,0 0")) == 3
    half.play(cc.Move("2,0 0"))
    assert (whole.is_between_turns, half.phase) == (True, cc.Phase.DRAGON)


def test_an_illegal_decision_names_its_rule_and_changes_nothing():
    game = walking()
    with pytest.raises(cc.IllegalActionError) as caught:
        game.play("dragon S")
    assert (caught.value.reason, caught.value.cell, game) == ("no-tile-at", (0, 2), walking())
    game.undo()
    with pytest.raises(cc.IllegalActionError) as caught:
        game.play(cc.Action.fairy((1, 0), "road:E"))
    error = caught.value
    assert (error.reason, error.location, error.cell) == (
        "fairy-needs-follower",
        ((1, 0), "road:E"),
        (1, 0),
    )


def test_the_fairy_pays_at_the_start_of_a_turn():
    game = cc.Game(rules=RULES, first_player=0, draws="U V U V", seed=1)
    for move in ("1,0 90 road:E", "-1,0 270", "2,0 90 fairy 1,0 road:E"):
        game.play_turn(move)
    assert (game.fairy, game.fairy_follower) == ((1, 0), game.pieces[0])
    [point] = [it for it in game.play_turn(game.legal_actions()[0]) if isinstance(it, cc.Scored)]
    assert (point.kind, point.occasion, game.points[0]["fairy"]) == ("fairy", "turn-start", 1)
    assert list(cc.Game().points[0]) == ["city", "road", "monastery", "garden", "field", "goods"]


def test_actions_and_tiles_say_what_they_are():
    portal = cc.Action.portal((2, -1), "road:E", "big")
    assert (portal, portal.figure) == (cc.Action("portal 2,-1 big road:E"), "big")
    assert portal.location == cc.Action.princess((2, -1), "road:E").location == ((2, -1), "road:E")
    move = cc.Move("0,1 0", portal)
    assert (move.choice, move.figure, move.spot) == (portal, None, None)
    assert (cc.Tile("PD01").marks, cc.Tile("D").marks) == ((cc.Mark.VOLCANO,), ())
    assert [segment.princess for segment in cc.Tile("PD20").segments()] == [True, False]


def varied_game(seed):
    """Each kind of action that is legal is as likely as any other."""
    game, rng = cc.Game(3, seed=seed, expansions=list(cc.Expansion)[:5]), random.Random(seed)
    while actions := game.legal_actions():
        kind = rng.choice(sorted({action.kind for action in actions}))
        game.play(rng.choice([action for action in actions if action.kind == kind]))
    return game


def test_every_event_and_action_of_random_games_crosses_into_python():
    games = [varied_game(seed) for seed in range(12)]
    assert {action.kind for game in games for action in game.actions} == set(
        list(cc.ActionKind)[1:9]
    )
    removals = {it.by for game in games for it in game.events if isinstance(it, cc.Removed)}
    assert removals >= {"dragon", "princess"}
    assert all(cc.loads(game.to_notation()).turns == game.turns for game in games)


def of_the_release(state, rng):
    moves = state.legal_moves()
    return rng.choice([move for move in moves if move.figure] or moves)


class Decider:
    asked = 0

    def __call__(self, state):
        return state.legal_moves()[-1]

    def decide(self, state, rng):
        assert (state.phase, type(rng)) == ("dragon", random.Random)
        Decider.asked += state.to_act != state.on_turn
        return rng.choice(state.legal_actions())


def test_a_bot_decides_or_gets_the_default():
    game = walking()
    game.play("dragon N")
    assert cc.ask(of_the_release, game) == game.default_action()
    assert cc.ask("greedy", game) == cc.Bot("greedy").decide(game) == cc.Action("dragon W")
    assert {str(cc.ask(Decider, game, seed)) for seed in range(20)} == {"dragon E", "dragon W"}
    with pytest.raises(cc.BotError):
        cc.ask(Decider, cc.State())


def in_the_arena(bot, _):
    assert cc.arena(bot, "random", games=4, rules=SHORT, forced_princess=True).forfeits == []


def in_gymnasium(bot, _):
    env, done = cc.env.gymnasium_env(rules=SHORT, opponent=bot, illegal="raise"), False
    env.reset(seed=1)
    while not done:
        assert env.game.to_act == env.player
        done = env.step(np.flatnonzero(env.action_masks())[-1])[2]


def in_a_batch(bot, _):
    env = cc.env.batch_env(3, rules=SHORT, seed=1, opponent=bot)
    assert sum(env.step(env.sample()).terminated.sum() for _ in range(30)) >= 3


def in_self_play(bot, folder):
    data = cc.selfplay.generate(folder, 2, bot, rules=SHORT, rotations=(0, 90))
    assert len(data.arrays()["action"]) == 2 * sum(len(game.actions) for game in data.games())
    assert all(game.is_over for game in data.games())
    assert data.settings["version"] == 2


@pytest.mark.parametrize("place", [in_the_arena, in_gymnasium, in_a_batch, in_self_play])
def test_bots_with_and_without_decide_play_everywhere(place, tmp_path):
    puct = cc.search.Puct(
        lambda _, masks: (masks, np.zeros(len(masks))), cc.encoding.Encoding(SHORT), 4
    )
    Decider.asked = 0
    for name, bot in enumerate([of_the_release, Decider, "greedy", puct]):
        place(bot, tmp_path / str(name))
    assert Decider.asked > 0


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("planes", [None, "full"])
def test_pettingzoo_and_openspiel_accept_decisions_out_of_turn(planes):
    api_test(cc.env.pettingzoo_env(3, SHORT, planes=planes), num_cycles=30)
    game = cc.env.openspiel_game(3, SHORT, planes=planes)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert game.max_game_length() == 2 * 14 + 6 * 3
