import copy
import multiprocessing
import operator
import pickle

import pytest

import carcassonne as cc


def by_pickle(protocol):
    return lambda value: pickle.loads(pickle.dumps(value, protocol))


COPIERS = [copy.copy, copy.deepcopy, by_pickle(0), by_pickle(pickle.HIGHEST_PROTOCOL)]


@pytest.mark.parametrize("copier", [*COPIERS, operator.methodcaller("copy")])
@pytest.mark.parametrize("decisions", [0, 31, 40])
def test_a_copy_is_independent_and_has_the_same_future(random_game, copier, decisions):
    game = random_game(decisions=decisions, names=["Ann", "Bob"], rules="basic")
    twin, state = copier(game), copier(game.state)
    assert (twin, state, twin.upcoming) == (game, game.state, game.upcoming)
    assert twin.names == ("Ann", "Bob")
    twin.play(twin.legal_actions()[0])
    assert twin != game
    twin.undo()
    assert twin.undo() == game.undo()
    assert twin == game


@pytest.mark.parametrize("copier", COPIERS)
def test_every_value_can_be_copied(random_game, copier):
    game = random_game(expansions="traders", tiles="keep: city N E S W")
    values = [game, game.rules, game.rules.tile("keep"), game.bounds, game.phase, game.events]
    values += [game.turns[0], game.turns[0].move, game.actions[0], game.last_tile, game.pieces[0]]
    values += [game.features[3], game.last_tile.segments[0], game.score_sheet(), game.to_svg()]
    values += [cc.Bot("mcts:ms=5"), game.playouts(1), cc.arena("random", "random", games=2)]
    for value in values:
        assert copier(value) == value


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork")
def test_games_and_errors_cross_between_processes(method):
    games = [cc.Game(seed=seed) for seed in range(3)]
    playouts = operator.methodcaller("playouts", 20, seed=1, threads=2)
    expected = [playouts(game) for game in games]
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map_async(playouts, games).get(60) == expected
        with pytest.raises(cc.IllegalActionError) as caught:
            pool.apply_async(operator.methodcaller("play", "9,9 0"), games[:1]).get(60)
    assert caught.value.cell == (9, 9)


def test_changeable_things_have_no_hash():
    for position in (cc.Game(), cc.State()):
        with pytest.raises(TypeError):
            hash(position)
