"""Each shape of a bot, in each place that takes one."""

import random

import numpy as np
import pytest

import carcassonne as cc

SHORT = {"rules": "official", "deck": {"E": 2, "V": 2, "B": 1}}


def function(state, rng):
    return rng.choice(state.legal_moves())


class Chooses:
    def choose(self, state, rng):
        return function(state, rng)


class Called:
    def __call__(self, state, rng):
        return function(state, rng)

    def choose(self, moves, weights):
        raise AssertionError("a bot that can be called is called")


def played_by(bot, folder):
    report = cc.arena(bot, "random", games=2, keep_games=True, **SHORT)
    assert report.forfeits == []
    gym = cc.env.gymnasium_env(opponent=bot, player=1, first_player=0, **SHORT)
    gym.reset(seed=1)
    batch = cc.env.batch_env(8, opponent=bot, seed=1, **SHORT)
    return (
        [each.game.turns for each in report.outcomes],
        cc.ask(bot, cc.Game(seed=1), seed=1),
        gym.game.turns,
        batch.reset().observations.tolist(),
        [game.turns for game in cc.selfplay.generate(folder, 2, bot, **SHORT).games()],
    )


@pytest.mark.parametrize("bot", [Chooses, Chooses(), Called, Called()])
def test_every_shape_plays_as_the_function_does(bot, tmp_path):
    assert played_by(bot, tmp_path / "a") == played_by(function, tmp_path / "b")


def test_an_object_with_choose_decides_too():
    class Last(Chooses):
        def decide(self, state):
            return state.legal_actions()[-1]

    game = cc.Game(seed=1)
    game.play(game.legal_actions()[0])
    assert cc.ask(Last, game) == game.legal_actions()[-1] != cc.ask(Chooses, game)


@pytest.mark.parametrize("bot", [object, object()])
def test_what_cannot_choose_is_told_the_shapes(bot):
    with pytest.raises(TypeError, match="an object with a choose method, not object"):
        cc.ask(bot, cc.Game(seed=1))


def test_a_forfeit_names_a_line_of_the_users_code():
    def evaluator(observations, masks):
        return random.choice([])

    puct = cc.search.Puct(evaluator, cc.encoding.Encoding(cc.Game(**SHORT).rules))
    note = cc.arena(puct, "random", games=1, **SHORT).forfeits[0].note
    assert note.count(".py") == 1
    assert "(test_own_bots.py, line" in note


def test_a_search_names_the_rules_that_its_encoding_cannot_show():
    puct = cc.search.Puct(lambda rows, _: (None, np.zeros(len(rows))), cc.encoding.Encoding())
    with pytest.raises(ValueError, match=r"later-player.*made for Rules\('basic'"):
        puct.search([cc.Game(tie="later-player")])


def test_a_sequential_test_goes_on_to_its_verdict_unless_games_are_given(capsys):
    match = {"sprt": (0, 20), **SHORT}
    report = cc.arena("random", "random", progress=True, **match)
    assert report.sprt.verdict is not None
    assert report.games > 100
    assert "1,000,000" not in capsys.readouterr().err
    assert cc.arena("random", "random", games=100, **match).games == 100
    assert cc.arena("random", "random", **SHORT).games == 100
