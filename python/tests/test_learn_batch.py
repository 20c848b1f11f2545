import dataclasses
import gc

import numpy as np
import pytest

import carcassonne as cc
from carcassonne.env import batch_env


def same(a, b):
    return all(map(np.array_equal, dataclasses.astuple(a), dataclasses.astuple(b)))


def test_each_row_is_the_encoding_of_its_game():
    env = batch_env(5, 3, expansions="traders", seed=1, opponent="random")
    for _ in range(30):
        step = env.step(env.sample())
    for game in range(len(env)):
        state = env.state(game)
        assert step.to_act[game] == state.to_act
        assert np.array_equal(step.observations[game], env.encoding.observe(state))
        assert np.array_equal(step.masks[game], env.encoding.mask(state))


def test_games_restart_by_themselves_and_alike_on_any_number_of_threads():
    one, three = (batch_env(20, seed=1, reward="score", threads=threads) for threads in (1, 3))
    assert same(one.reset(), three.reset())
    ended = 0
    for _ in range(150):
        step = one.step(one.sample())
        assert same(step, three.step(three.sample()))
        assert step.masks.any(axis=1).all()
        assert (step.scores[step.terminated].sum(axis=1) > 0).all()
        ended += step.terminated.sum()
    assert ended == 20


def test_a_reset_repeats_a_seed_and_otherwise_moves_on():
    env = batch_env(20, seed=1)
    first = env.reset()
    assert not same(env.reset(), first)
    assert same(env.reset(seed=1), first)


@pytest.mark.parametrize("bad", [-1, 603, 2**40])
def test_one_bad_action_raises_and_steps_nothing(bad):
    env = batch_env(4, seed=1)
    before, actions = [env.state(game) for game in range(4)], env.sample()
    actions[2] = bad
    with pytest.raises(cc.IllegalActionError, match=f"game 2 of the batch: action {bad} is not"):
        env.step(actions)
    assert [env.state(game) for game in range(4)] == before


def test_actions_of_the_wrong_shape_or_type_are_refused():
    env = batch_env(4, seed=1)
    with pytest.raises(ValueError, match=r"shape \(4,\), not \(3,\)"):
        env.step([0, 0, 0])
    with pytest.raises(TypeError, match="not float64"):
        env.step(env.sample().astype(float))
    with pytest.raises(IndexError):
        env.state(4)
    assert env.step(env.sample().astype(np.int16)).masks[:, 584].all()


def test_arrays_are_copies_unless_views_are_asked_for():
    copies, views = (batch_env(4, seed=1, copy=copy) for copy in (True, False))
    kept, live = copies.reset().observations, views.reset().observations
    after = copies.step(copies.sample()).observations
    views.step(views.sample())
    del views
    gc.collect()
    assert np.array_equal(live, after)
    assert not np.array_equal(kept, after)
    with pytest.raises(ValueError, match="WRITEABLE"):
        live.flags.writeable = True


def test_a_batch_that_memory_cannot_hold_is_refused():
    with pytest.raises(MemoryError, match="fewer games or smaller planes"):
        batch_env(100_000, planes="full")


def test_a_class_as_opponent_gets_an_instance_for_each_game_and_a_failure_steps_nothing():
    class Counter:
        answer = None

        def __init__(self):
            self.turns = 0

        def __call__(self, state):
            assert self.turns == state.turn_count // 2
            self.turns += Counter.answer is None
            return Counter.answer or state.legal_moves()[0]

    env = cc.env.batch_env(3, deck={"U": 6}, seed=1, opponent=Counter)
    assert sum(env.step(env.sample()).terminated.sum() for _ in range(13)) == 6
    before, Counter.answer = [env.state(game) for game in range(3)], "9,9 0"
    with pytest.raises(cc.BotError, match="game 0 of the batch: the opponent played 9,9 0"):
        env.step(env.sample())
    assert [env.state(game) for game in range(3)] == before
