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
