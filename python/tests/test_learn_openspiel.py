import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, mcts

import carcassonne as cc
from carcassonne.env import openspiel_game

SHORT = {"rules": "official", "deck": {"E": 3, "V": 2, "C": 1, "B": 1, "N": 1}}


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"players": 3, "reward": "score", "enable": "abbot, big", "planes": "full", **SHORT},
        {"players": 1, "reward": "score", **SHORT},
    ],
    ids=["default", "planes", "alone"],
)
def test_openspiel_accepts_the_game(settings):
    pyspiel.random_sim_test(openspiel_game(**settings), num_sims=1, serialize=True, verbose=False)


def test_chance_nodes_have_the_odds_of_the_deck():
    state = openspiel_game(rules="official").new_initial_state()
    odds = {state.action_to_string(outcome): p for outcome, p in state.chance_outcomes()}
    assert (len(odds), odds["draw V"], odds["draw D"]) == (24, 9 / 71, 3 / 71)
    river = openspiel_game(expansions="river").new_initial_state()
    assert all("draw RI" in river.action_to_string(tile) for tile in river.legal_actions())


def test_openspiels_search_plays_a_game():
    game, rng = openspiel_game(**SHORT), np.random.RandomState(1)
    search = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [search, search], rng)
    margin = state.position.scores[0] - state.position.scores[1]
    assert state.position.is_over
    assert list(returns) == [np.sign(margin), -np.sign(margin)]


def test_a_game_keeps_its_rules_through_text_and_pickle():
    own = {"tiles": [cc.Tile("keep x2: city N E S W")], "expansions": "inns, river"}
    game = openspiel_game(4, "official", followers=3, **own)
    rules = cc.Rules("official", 4, followers=3, **own)
    assert pyspiel.load_game(str(game)).encoding.rules == rules
    assert pickle.loads(pickle.dumps(game)).encoding.rules == rules
    state = game.new_initial_state()
    for _ in range(4):
        state.apply_action(state.legal_actions()[0])
    copy = pickle.loads(pickle.dumps(state))
    assert (copy.history(), copy.legal_actions()) == (state.history(), state.legal_actions())
    assert copy.position == state.position


def test_openspiels_learning_environment_gets_the_observations():
    env = rl_environment.Environment(openspiel_game(**SHORT))
    observation = env.reset().observations["info_state"][0]
    assert observation == env.game.encoding.observe(env.get_state.position, 0).tolist()


def test_the_quick_observation_tensor_is_openspiels_own():
    state = openspiel_game(3).new_initial_state()
    with pytest.raises(pyspiel.SpielError):
        state.observation_tensor()
    while len(state.history()) < 40 or state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    for player in ((), (0,), (2,)):
        assert state.observation_tensor(*player) == pyspiel.State.observation_tensor(state, *player)
    assert min(state.observation_tensor()) < 0
