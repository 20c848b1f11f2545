import pickle

import pandas
import pytest

import carcassonne as cc
from carcassonne import analysis


def test_the_best_move_comes_first_among_all_legal_ones():
    game = cc.Game(rules="official", draws="E")
    advice = analysis.best_moves(game, playouts=200)
    assert advice[0].move == cc.Move("0,-1 180 city:S")
    assert (advice[0].win_chance > 0.5, advice[0].exact) == (True, False)
    assert sorted(each.move for each in advice) == sorted(game.legal_moves())
    assert advice == analysis.best_moves(game.state, playouts=200)


def test_the_last_move_is_solved_exactly():
    game = cc.Game(rules="official", deck="E", seed=1)
    best = analysis.best_moves(game, ms=5)[0]
    assert (best.margin, best.win_chance, best.exact) == (4, 1, True)
    game.play(best.move)
    assert analysis.chances(game) == [1, 0]


def test_a_city_that_needs_a_dead_cell_cannot_be_completed():
    game = cc.Game(rules="official", deck="N U U", draws="N", seed=1)
    game.play_turn("0,-1 180 city:S")
    (city,) = analysis.prospects(game, games=4)
    (needed,) = game.feature_at(*city.location).gaps
    assert (city.kind, city.owners, city.chance, city.impossible) == ("city", (0,), 0, True)
    gaps = {gap.cell: gap for gap in analysis.gaps(game)}
    assert gaps[needed].is_dead
    assert (gaps[0, 1].tiles, gaps[0, 1].count) == ({"U": 2}, 2)


def test_a_review_finds_the_forgotten_follower():
    game, seen = cc.Game(rules="official", draws="E U", names=["Ann", "Bob"]), []
    game.play_turn("0,-1 180")
    game.play_turn("1,0 90 road:E")
    review = analysis.review(game, playouts=100, progress=lambda *at: seen.append(at))
    slip = review.costliest(1)[0]
    assert (slip.turn, slip.best.move) == (1, cc.Move("0,-1 180 city:S"))
    assert review.mean_loss(0) == slip.loss > 3
    assert [sum(chances) for chances in review.chances] == pytest.approx([1, 1, 1])
    assert seen == [(1, 2), (2, 2)]
    assert "Ann" in review.to_svg()


def test_a_budget_is_time_or_playouts():
    with pytest.raises(cc.ParseError, match="one of ms and playouts"):
        analysis.best_moves(cc.Game(), ms=1, playouts=1)
    with pytest.raises(TypeError, match="expected a Game, not State"):
        analysis.review(cc.State())


def ending():
    return cc.Game(rules="official", deck={"E": 1, "U": 1, "V": 1}, draws="E")


def brute_force(state):
    """Player 0's expected margin with best play."""
    if state.is_over:
        return state.scores[0] - state.scores[1]

    def after(answer):
        later = state.copy()
        later.play(answer)
        return brute_force(later)

    if state.phase == "draw":
        return sum(odds * after(f"draw {tile}") for tile, odds in state.odds.items())
    return (min if state.to_act else max)(map(after, state.legal_moves()))


def test_an_endgame_is_solved_and_the_other_answers_agree():
    game = ending()
    game.play(cc.Move("0,1 180"))
    solution = cc.analysis.solve(game, "margin")
    assert (solution.exact, solution.complete, solution.player) == (True, True, game.to_act)
    assert solution.margin.value == pytest.approx(brute_force(game.state) * (-1) ** game.to_act)
    assert sorted(each.answer for each in solution.answers) == sorted(game.legal_moves())
    won, found = cc.analysis.solve(game), cc.analysis.analyze(game)
    assert (found.exact, found.chances[game.to_act]) == (True, pytest.approx(won.win_chance.value))
    assert pickle.loads(pickle.dumps([won, found])) == [won, found]


def test_a_review_solves_the_last_turns_by_default():
    game = ending()
    chance = cc.analysis.solve(game).win_chance.value
    game.play_turn("0,1 180")
    review = cc.analysis.review(game)
    assert (review.turns[0].best.exact, review.turns[0].best.win_chance) == (True, chance)
    assert cc.analysis.review_all([game] * 3, threads=2) == [review] * 3


def test_what_cannot_be_solved_comes_as_bounds():
    solution = cc.analysis.solve(cc.Game(seed=1))
    assert (solution.exact, solution.complete, solution.win_chance.value) == (False, False, None)
    with pytest.raises(ValueError, match="goal: unknown variant `points`, expected `win` or"):
        cc.analysis.solve(ending(), "points")


def test_a_position_has_a_value_before_the_draw_and_a_move_an_expected_line():
    value = cc.analysis.before_draw(ending().opening)
    assert value.margins[0] == pytest.approx(sum(it.odds * it.margins[0] for it in value.draws))
    assert cc.analysis.before_draw(ending()) is None
    game = cc.Game(seed=1)
    assert len(cc.analysis.expected_line(game, game.legal_moves()[0], 3)) == 1 + 3


def test_many_games_are_reviewed_as_single_ones_are_and_go_flat_into_pandas(random_game):
    games, seen = [random_game(seed, 8, names=["<b>", "Bob"]) for seed in (1, 2)], []
    reviews = cc.analysis.review_all(
        games, playouts=10, progress=lambda *counts: seen.append(counts)
    )
    assert reviews == [cc.analysis.review(game, playouts=10) for game in games]
    assert seen[-1] == (8, 8)
    table = pandas.DataFrame(reviews[0].rows())
    assert {"played_move", "best_margin", "chances_1", "luck"} <= set(table)
    assert table[table.player == 1].luck.sum() == pytest.approx(reviews[0].luck(1))
    assert 0 < reviews[0].accuracy(0) < 1
    assert "<td>&lt;b&gt;</td>" in reviews[0].rows()._repr_html_()
