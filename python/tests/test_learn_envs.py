import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import carcassonne as cc
from carcassonne.env import gymnasium_env, pettingzoo_env

EVERYTHING = {"players": 6, "expansions": "inns, traders, river, abbot"}
SHORT = {"rules": "official", "deck": {"E": 4, "V": 4, "B": 2, "N": 2}}


def play_aec(env, seed):
    """Plays at random, and returns each agent's rewards in all and the last flags."""
    env.reset(seed=seed)
    rng, totals = np.random.default_rng(seed), dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if terminated or truncated else rng.choice(legal))
    return list(totals.values()), terminated, truncated


def play_gym(env, seed):
    env.reset(seed=seed)
    rng, total = np.random.default_rng(seed), 0.0
    while True:
        observation, reward, *flags, info = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        assert observation in env.observation_space
        assert not info["illegal"]
        total += reward
        if any(flags):
            return total, *flags


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "settings",
    [{}, {**EVERYTHING, "reward": "projected"}, {"planes": 7}, {"players": 1, "reward": "score"}],
    ids=["default", "everything", "planes", "alone"],
)
def test_pettingzoo_accepts_the_environment(settings):
    api_test(pettingzoo_env(**settings), num_cycles=150)
    seed_test(lambda: pettingzoo_env(**settings), num_cycles=30)


def test_pettingzoo_accepts_each_way_to_render():
    render_test(lambda render_mode=None: pettingzoo_env(render_mode=render_mode, **SHORT))


@pytest.mark.parametrize(
    "settings",
    [{}, {**EVERYTHING, "opponent": "greedy"}, {"planes": 15, "illegal": "forfeit"}],
    ids=["default", "everything", "planes"],
)
def test_gymnasium_accepts_the_environment_without_a_warning(settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium_env(**settings), skip_render_check=bool(settings))


@pytest.mark.parametrize("reward", ["win", "score", "projected"])
def test_rewards_add_up_to_the_result(reward):
    def result(scores, seat):
        margin = scores[seat] - scores[1 - seat]
        return np.sign(margin) if reward == "win" else margin

    aec, gym = pettingzoo_env(reward=reward), gymnasium_env(reward=reward)
    assert play_aec(aec, 1) == ([result(aec.game.scores, seat) for seat in (0, 1)], True, False)
    assert play_gym(gym, 1) == (result(gym.game.scores, gym.player), True, False)


@pytest.mark.parametrize("make", [pettingzoo_env, gymnasium_env])
def test_a_reset_keeps_the_rules_and_deals_anew(make):
    env = make(3, "official", farmers=False, expansions=["inns"])
    decks = []
    for seed in (1, None, 1):
        env.reset(seed=seed)
        assert env.game.rules == cc.Rules("official", 3, farmers=False, expansions=["inns"])
        decks.append(env.game.upcoming)
    assert decks[0] == decks[2] != decks[1]
    assert pickle.loads(pickle.dumps(env)).game == env.game


def test_a_board_that_outgrows_the_planes_truncates_the_game():
    assert play_aec(pettingzoo_env(planes=7), 1) == ([0, 0], False, True)
    env = gymnasium_env(planes=7)
    assert play_gym(env, 1) == (0, False, True)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


def test_an_illegal_action_is_replaced_or_forfeits_or_raises():
    envs = {how: gymnasium_env(illegal=how, **SHORT) for how in ("random", "forfeit", "raise")}
    for env in envs.values():
        env.reset(seed=1)
    *_, terminated, _, info = envs["random"].step(-1)
    assert (terminated, info["illegal"], envs["random"].game.phase) == (False, True, "claim")
    assert envs["forfeit"].step(10**30)[1:3] == (-1, True)
    before = envs["raise"].game.copy()
    with pytest.raises(cc.IllegalActionError, match="not in the mask"):
        envs["raise"].step(envs["raise"].action_masks().argmin())
    assert envs["raise"].game == before


def test_the_opponent_is_the_bot_that_was_chosen():
    assert play_gym(gymnasium_env(opponent=cc.Bot("greedy"), reward="score"), 1)[0] < -30
    seen = []

    def last_move(state):
        seen.append(state.to_act)
        return state.legal_moves()[-1]

    play_gym(gymnasium_env(opponent=last_move, player=1, **SHORT), 1)
    assert seen == [0] * 6
    with pytest.raises(cc.BotError, match="the opponent failed: IllegalActionError"):
        gymnasium_env(opponent=lambda state: "9,9 0", player=1, **SHORT).reset()


def test_the_registered_id_works_with_gymnasiums_vector_environments():
    envs = gymnasium.make_vec("carcassonne.env.gym:Carcassonne-v1", 3, **SHORT)
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(13):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += terminated.sum()
    assert ended == 3


def test_the_mask_is_within_reach_after_make():
    env = gymnasium.make("carcassonne.env.gym:Carcassonne-v1", **SHORT)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    _, info = env.reset(seed=1)
    assert np.array_equal(env.action_masks(), info["action_mask"])
    wrapped = gymnasium.wrappers.RecordEpisodeStatistics(env)
    assert np.array_equal(wrapped.get_wrapper_attr("action_masks")(), info["action_mask"])


def any_move(state, rng):
    return rng.choice(state.legal_moves())


def test_an_environment_with_a_function_as_opponent_can_be_pickled_in_mid_game():
    env = gymnasium_env(opponent=any_move, **SHORT)
    env.reset(seed=1)
    envs = [env, pickle.loads(pickle.dumps(env))]
    for each in envs * 6:
        each.step(each.action_masks().argmax())
    assert envs[0].game == envs[1].game


def test_frames_keep_their_size_as_the_board_grows():
    env = gymnasium_env(render_mode="rgb_array", **SHORT)
    env.reset(seed=1)
    first = env.render()
    play_gym(env, 1)
    assert first.shape == env.render().shape == (608, 800, 3)
    assert (first != env.render()).any()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"reward": "points"}, "expected win, score or projected"),
        ({"players": 1}, "one player has no winner"),
        ({"illegal": "ignore"}, "random, forfeit or raise"),
        ({"illegal": "forfeit", "reward": "score"}, "needs the reward"),
        ({"render_mode": "png"}, "one of ansi"),
        ({"player": 2}, "from 0 to 1"),
        ({"opponent": "genius"}, "not a bot"),
        ({"deck": {"C": 1}}, "nothing to decide"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        gymnasium_env(**settings).reset()
