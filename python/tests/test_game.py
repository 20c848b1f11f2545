import random

import pytest

import carcassonne as cc
from carcassonne import Action, Game, Move, State

EVERYTHING = "inns, traders, river, abbot"


@pytest.mark.parametrize(
    "arguments",
    [
        ("0,-1 180 city:S",),
        (Move("0,-1 180 city:S"),),
        ((0, -1), 180, "city:S"),
        ([0, -1], 180, Action.claim("city:S")),
        (Action("0,-1 180"), None, "city:S"),
    ],
)
def test_a_turn_can_be_spelled_in_several_ways(arguments):
    game = Game(rules="official", draws="E V")
    events = game.play_turn(*arguments)
    kinds = [type(event) for event in events]
    assert kinds == [cc.Placed, cc.Claimed, cc.Scored, cc.Returned, cc.Drew]
    assert (game.scores, game.supply, game.to_act, game.hand) == ([4, 0], [7, 7], 1, "V")


def test_a_score_carries_its_arithmetic():
    game = Game(rules="official", draws="E")
    score = game.play(Move("0,-1 180 city:S"))[2]
    assert (score.kind, score.tiles, score.shields, score.cities) == ("city", 2, 0, None)
    assert (score.points, score.players, score.occasion) == (4, (0,), cc.Occasion.COMPLETED)
    assert str(score) == "player 0 scores city: 2 tiles = 4"
    assert game.feature_at(*score.location).is_complete


def test_events_behave_as_a_read_only_list():
    events = Game(rules="official", draws="E V").play_turn("0,-1 180")
    placed, drew = cc.Placed(0, "E", (0, -1), 180), cc.Drew(1, "V")
    assert events == [placed, drew]
    assert events == Game(rules="official", draws="E V").play_turn("0,-1 180")
    assert events != [placed]
    assert (events[-1], events[:1], list(reversed(events))) == (drew, [placed], [drew, placed])
    assert (drew in events, events.index(drew), events.count(drew)) == (True, 1, 1)
    with pytest.raises(IndexError):
        events[2]


def test_the_events_of_whole_games_add_up_to_their_scores(random_game):
    kinds = set()
    for seed in range(12):
        game = random_game(seed, players=3, expansions=EVERYTHING)
        totals = [0, 0, 0]
        for event in game.events:
            kinds.add(type(event))
            for player in event.players if isinstance(event, cc.Scored) else ():
                totals[player] += event.points
        assert totals == game.scores == [sum(points.values()) for points in game.points]
    assert kinds >= {cc.TookGoods, cc.SecondTurn, cc.Ended, cc.Returned}
    assert cc.Event not in kinds


def test_a_seed_fixes_the_deck_and_no_seed_picks_one():
    assert Game(seed=5).upcoming == Game(seed=5).upcoming != Game(seed=6).upcoming
    game = Game()
    assert Game(seed=game.seed) == game != Game()
    random.seed(3)
    first = Game()
    random.seed(3)
    assert Game() == first


def test_fixed_draws_are_followed_by_the_seed_or_the_caller():
    seeded, named = Game(rules="official", draws="e", seed=1), Game(rules="official", draws=["E"])
    for game in (seeded, named):
        game.play_turn("0,-1 180")
    assert (seeded.phase, named.phase) == ("place", "draw")
    assert named.play("draw C") == [cc.Discarded(1, "C")]
    assert named.discards == ["C"]
    assert Game.manual(3).legal_actions()[0] == Action.draw("A")


def test_undo_and_redo_walk_through_the_whole_game(random_game):
    game = random_game()
    end, keys = game.copy(), [game.key]
    while game.undo():
        keys.append(game.key)
    assert game == Game(rules="official", seed=1)
    assert (game.can_undo, game.can_redo) == (False, True)
    while game.can_redo:
        assert game.key == keys.pop()
        game.redo()
    assert game == end
    assert (game.seek(10), game.turn_count, game.seek(99), game.is_over) == (True, 10, False, True)
    game.reset()
    assert (game.turn_count, game.can_redo) == (0, False)


def test_the_actions_or_turns_of_a_game_replay_it(random_game):
    game = random_game(expansions=EVERYTHING)
    by_action, by_turn = (Game(rules=game.rules, seed=1) for _ in range(2))
    for action in game.actions:
        by_action.play(str(action))
    for turn in game.turns:
        if not turn.discarded:
            by_turn.play(turn.move)
    assert by_action == by_turn == game


def test_a_game_can_end_early_or_be_conceded(random_game):
    game = random_game(decisions=60)
    projected, final = game.projected_scores, game.final_scoring()
    assert game.end_early() == [*final, cc.Ended(cc.Ending.EARLY)]
    assert game.scores == projected
    game.undo()
    state = game.state
    game.concede(0)
    state.concede(0)
    for position in (game, state):
        assert (position.ending, position.conceded_by, position.winners) == ("conceded", 0, (1,))


def test_a_state_is_a_copy_that_knows_nothing_of_the_deck():
    game = Game(rules="official", seed=1)
    guess = game.copy()
    guess.reshuffle(2)
    assert guess.state == game.state
    assert guess.upcoming != game.upcoming
    assert game.without_hidden_tiles().upcoming == []
    state = game.state
    state.play(state.legal_moves()[0])
    assert (state.phase, game.turn_count) == ("draw", 0)
    assert not hasattr(state, "upcoming")


def test_draws_on_a_state_come_with_their_odds():
    state = State(rules="official")
    assert (state.odds["V"], state.remaining["V"], state.tiles_left) == (9 / 71, 9, 71)
    assert state.random_draw(1) == state.random_draw(1) in state.odds
    river = State(expansions="river")
    assert set(river.odds) < set(river.remaining)
    assert sum(river.odds.values()) == pytest.approx(1)


def test_the_table_can_be_looked_at():
    game = Game(rules="official", draws="F U")
    game.play_turn("0,-1 90 city:S")
    assert [(tile.tile, tile.cell) for tile in game.tiles] == [("D", (0, 0)), ("F", (0, -1))]
    assert game.last_tile == game.tile_at((0, -1))
    assert game.last_tile.edges == ("city", "field", "city", "field")
    assert game.tile_at((5, 5)) is None
    assert game.bounds == cc.Bounds((0, -1), (0, 0), 1, 2)
    assert game.open_cells[0] == cc.Cell(0, -2)
    assert game.neighbours((0, -2)) == (None, None, "city", None)
    assert game.pieces == [cc.Piece(0, cc.Figure.FOLLOWER, (0, -1), "city:N")]
    assert game.placements_of("U") == game.legal_actions()


def test_a_feature_stays_as_it_was_when_asked_for():
    game = Game(rules="official", draws="F E")
    game.play_turn("0,-1 90 city:S")
    city = game.feature_at((0, 0), "city:N")
    assert city == game.feature_at((0, -1), "city:N") in game.features_on((0, -1))
    assert len({city, *game.features}) == len(game.features)
    game.play_turn("0,-2 180")
    assert (city.tile_count, city.shields, city.gaps, city.owners) == (2, 1, [(0, -2)], (0,))
    assert (city.worth, city.worth_if_completed, city.strengths) == (3, 6, [1, 0])
    assert city.basis == {"tiles": 2, "shields": 1, "cathedral": False}
    assert city.open_sides == [((0, -1), "N")]
    assert [field.kind for field in city.bordering] == ["field"] * 3
    assert game.feature_at((0, 0), "city:N").is_complete
    assert game.feature_at((0, 0), "monastery") is None


def test_actions_are_immutable_values():
    action = Action.place((2, -1), 90)
    assert {action: 1}[Action("2,-1 90")] == 1
    assert (action.kind, action.cell, action.rotation, action.spot) == ("place", (2, -1), 90, None)
    assert Action("BIG road:e") == Action.claim("road:E", cc.Figure.BIG)
    assert (Action("pass"), Action("recall")) == (Action.PASS, Action.RECALL)
    move = Move(action, "big road:E")
    assert (move.placement, move.figure, move.spot) == (action, "big", "road:E")
    with pytest.raises(AttributeError):
        action.rotation = 0


def test_placements_far_from_the_start_tile_are_listed_rightly():
    game = Game(rules="official", deck={"U": 60}, seed=1)
    for x in range(1, 61):
        assert Action.place((x, 0), 90) in game.legal_actions()
        game.play_turn((x, 0), 90)
    assert game.bounds.width == 61
