import _thread
import threading

import pytest

import carcassonne as cc


def test_a_playout_finishes_a_copy(random_game):
    for decisions in (0, 1, 50):
        game = random_game(decisions=decisions)
        end = game.playout(seed=1)
        assert (end.is_over, game.is_over) == (True, False)
        assert end.tiles[: len(game.tiles)] == game.tiles
        assert end == game.state.playout(seed=1) != game.playout(seed=2)


def test_random_games_average_the_known_score_on_any_number_of_threads():
    start = cc.State(rules="official")
    result = start.playouts(5000, seed=1)
    assert result == start.playouts(5000, seed=1, threads=3)
    assert sum(result.mean_scores) / 2 == pytest.approx(19.4, abs=0.4)
    assert sum(result.win_rates) == pytest.approx(1)


@pytest.mark.parametrize("arguments", [{"games": 0}, {"games": -1}, {"games": 1, "threads": 0}])
def test_impossible_counts_are_refused(arguments):
    with pytest.raises(ValueError, match=r"games|threads"):
        cc.State().playouts(**arguments)


@pytest.mark.parametrize(
    "work",
    [
        lambda game: game.playouts(10**15),
        lambda game: cc.Bot("mcts", ms=2000).choose(game),
        lambda game: cc.arena("greedy", "greedy", games=10**6, threads=1),
    ],
    ids=["playouts", "bot", "arena"],
)
def test_long_work_lets_other_threads_run_and_stops_on_ctrl_c(work):
    game = cc.Game(seed=1)

    def meanwhile():
        game.play(game.legal_moves()[0])
        _thread.interrupt_main()

    timer = threading.Timer(0.1, meanwhile)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        work(game)
    timer.join()
    assert game.turn_count == 1
