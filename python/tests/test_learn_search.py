import pickle
import random

import numpy as np
import pytest

import carcassonne as cc
from carcassonne.encoding import Encoding
from carcassonne.search import Puct

SHORT = cc.Rules("official", deck={"E": 4, "V": 4, "B": 2, "N": 2})
ENCODING = Encoding(SHORT)


def lead(observations, masks):
    blocks = ENCODING.split(observations)
    scores, features = blocks["players"][:, :, 0], blocks["features"]
    to_come = (features[:, :, 4] * np.sign(features[:, :, 6] - features[:, :, 7])).sum(axis=1)
    return masks, np.tanh((scores[:, 0] - scores[:, 1] + to_come) / 10)


def test_afterstates_and_many_observations_are_those_of_single_calls(random_game):
    game = random_game(decisions=40)
    encoding, states = Encoding(game.rules), []
    moves, observations = encoding.afterstates(game)
    assert moves == game.legal_moves()
    for move in moves:
        states.append(game.state)
        states[-1].play(move)
    assert np.array_equal(observations, [encoding.observe(it, game.to_act) for it in states])
    assert np.array_equal(observations, encoding.observe_many(states, game.to_act))
    assert np.array_equal(encoding.mask_many(iter([game])), [encoding.mask(game)])
    assert encoding.afterstates(states[0])[1].shape == encoding.observe_many([]).shape == (0, 4658)
    with pytest.raises(ValueError, match="position 1: the game has other"):
        encoding.observe_many([game, cc.Game(rules=SHORT)])


def test_the_leaves_of_many_games_come_together_and_a_seed_repeats_the_search():
    sizes = []

    def watched(observations, masks):
        sizes.append(len(masks))
        return lead(observations, masks)

    games = [cc.Game(rules=SHORT, seed=seed, draws="E") for seed in range(5)]
    puct = Puct(watched, ENCODING, 40, noise=0.25, temperature=1, leaves=2)
    results = puct.search(games, seed=1)
    assert sizes == [5] + [10] * 20
    for game, found in zip(games, results, strict=True):
        assert list(found.visits) == game.legal_actions()
        assert np.allclose(found.policy[ENCODING.mask(game)] * 40, list(found.visits.values()))
    assert sum(puct.search(games[3:4], games=[3])[0].visits.values()) == 80
    puct.clear()
    assert puct.search(games, seed=1) == results


@pytest.mark.parametrize(
    ("evaluator", "message"),
    [
        (lambda _, masks: 1 / 0, r"failed: ZeroDivisionError: .*test_learn_search.py, line"),
        (lambda _, masks: masks, r"gave ndarray, not \(priors, values\)"),
        (lambda _, masks: (masks.T, [0]), r"priors of shape \(\d+, 1\), not \(1, \d+\)"),
        (lambda _, masks: (None, [0, 0]), r"values of shape \(2,\), not \(1,\) or"),
        (lambda _, masks: (None, ["x"]), "values that NumPy cannot take"),
        (lambda _, masks: (None, [np.nan]), "the value NaN for leaf 0"),
        (lambda _, masks: (masks - 2.0, [0]), "probabilities, not logits"),
    ],
)
def test_a_faulty_evaluator_is_a_clear_error(evaluator, message):
    with pytest.raises(cc.BotError, match=message):
        Puct(evaluator, ENCODING).search([cc.Game(rules=SHORT)])


def test_settings_and_positions_that_cannot_work_are_refused():
    with pytest.raises(ValueError, match="noise must be from 0 to 1, not NaN"):
        Puct(lead, ENCODING, noise=float("nan"))
    with pytest.raises(cc.BotError, match="position 0: there is nothing to decide"):
        Puct(lead, ENCODING).search([cc.State(rules=SHORT)])
    with pytest.raises(TypeError, match="takes a list of positions"):
        Puct(lead, ENCODING).search(cc.Game(rules=SHORT))


def test_a_search_is_a_bot_that_can_be_pickled_and_beats_chance():
    puct = pickle.loads(pickle.dumps(Puct(lead, ENCODING, 150, leaves=8)))
    report = cc.arena(puct, "random", games=8, rules=SHORT, threads=2)
    assert (report.forfeits, report.win_rate >= 0.75) == ([], True)
    env = cc.env.batch_env(4, rules=SHORT, seed=1, opponent=Puct(lead, ENCODING, 5))
    assert sum(env.step(env.sample()).terminated.sum() for _ in range(12)) == 4


def test_a_board_that_outgrows_the_planes_is_left_to_greedy():
    puct = Puct(lambda _, masks: (None, np.zeros(len(masks))), Encoding(SHORT, 5), 10)
    game, rng = cc.Game(rules=SHORT, seed=1), random.Random(1)
    while game.tiles_left:
        game.play(puct(game, rng))
    with pytest.raises(cc.encoding.BoardTooLargeError):
        puct.search([game])


def test_self_play_stores_the_visits_and_a_failure_loses_no_finished_game(tmp_path):
    # In some of these games the last tile fits nowhere, so they end a turn before the others.
    rules, calls, limit = cc.Rules("basic", start="E", deck={"U": 3, "C": 1, "A": 1}), [], None

    def tiring(observations, masks):
        calls.append(len(masks))
        return None, np.full(len(masks), np.nan if len(calls) == limit else 0)

    def generate(name, games=12):
        puct = Puct(tiring, Encoding(rules), 12, noise=0.25)
        return cc.selfplay.generate(tmp_path / name, games, puct, explore=2, seed=1)

    whole = generate("whole")
    rows, games = whole.arrays(), list(whole.games())
    assert whole.settings["bot"] == "puct:tiring,simulations=12,noise=0.25"
    assert (calls[0], np.allclose(rows["policy"].sum(axis=1), 1)) == (12, True)
    assert (rows["policy"][np.arange(len(rows["action"])), rows["action"]] > 0).all()

    limit = 2 * len(calls)
    with pytest.raises(cc.BotError, match="the value NaN"):
        generate("cut")
    longest = max(len(game.actions) for game in games)
    kept = list(cc.selfplay.Dataset(tmp_path / "cut").games())
    assert kept == [game for game in games if len(game.actions) < longest] != []
    assert list(generate("cut").games()) == games
