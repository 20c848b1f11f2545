"""Positions that are set up, and games that start from them."""

import pickle
import urllib.parse

import numpy as np
import pytest

import carcassonne as cc

TILES = [("G", 505, -96, 90), ("E", 505, -97, 180)]
FIGURES = [(1, 505, -96, "city:S"), (0, 505, -96, "field:ENE", "follower")]


def puzzle(**more):
    return cc.State.from_board(
        TILES, FIGURES, **{"hand": "E", "to_act": 1, "scores": [10, 7], **more}
    )


def test_a_board_needs_no_start_tile_no_order_and_no_origin():
    state = puzzle(rules="official")
    assert (state.to_act, state.hand, state.tiles_left) == (1, "E", 69)
    assert (state.scores, state.projected_scores, state.points[0]["carried"]) == (
        [10, 7],
        [10, 9],
        10,
    )
    assert state == cc.State.from_board(
        state.tiles[::-1], state.pieces, hand="E", to_act=1, scores=[10, 7], rules=state.rules
    )
    state.play_turn((505, -95))
    assert [feature.worth for feature in state.completed_features] == [6]
    assert puzzle(hand=None, remaining=[]).is_over
    assert puzzle(remaining={"U": 2}).remaining == {"U": 2}


def test_the_extras_of_the_expansions_can_be_set_up():
    extras = {
        "goods": {"wine": [2, 0]},
        "dragon": (505, -97),
        "fairy": FIGURES[0],
        "second_turn": True,
    }
    state = puzzle(expansions="dragon, traders", **extras)
    assert (state.dragon, state.fairy, state.fairy_follower.player) == ((505, -97), (505, -96), 1)
    assert (state.goods["wine"], state.is_second_turn) == ([2, 0], True)
    assert puzzle(expansions="dragon", fairy=(505, -97)).fairy_follower is None


@pytest.mark.parametrize(
    ("tiles", "figures", "reason", "cell"),
    [
        ([("E", 0, 0, 0), ("E", 0, -1, 0)], [], "misfit", (0, -1)),
        ([("E", 0, 0, 0), ("E", 2, 0, 0)], [], "island", (2, 0)),
        ([("C", 0, 0, 0), ("C", 1, 0, 0)], [], "too-many-copies", (1, 0)),
        (
            [("E", 0, 0, 0), ("E", 0, -1, 180)],
            [(0, 0, 0, "city:N")],
            "on-completed-feature",
            (0, 0),
        ),
        ([("E", 0, 0, 0)], [(0, 0, 0, "road:N")], "figure", (0, 0)),
        ([], [], "no-tiles", None),
    ],
)
def test_an_impossible_board_names_the_cell_and_the_cause(tiles, figures, reason, cell):
    with pytest.raises(cc.SetupError) as caught:
        cc.State.from_board(tiles, figures)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.reason, error.cell) == (reason, cell)
    assert cell is None or str(cell) in str(error)
    assert (error.cause and error.cause.reason) == {
        "misfit": "edge-mismatch",
        "figure": "no-such-spot",
    }.get(reason)


@pytest.mark.parametrize(
    ("tiles", "error", "message"),
    [
        ([TILES[0], ("E", 0, 0)], ValueError, r"tile 2: expected \(tile, x, y, rotation\), not 3"),
        ([("E", 0, 0, 45)], cc.ParseError, "tile 1: "),
        ([("E", 0.5, 0, 0)], TypeError, "tile 1: expected an integer for a coordinate"),
        ("E 0,0 0", TypeError, "expected a list of tiles"),
    ],
)
def test_a_malformed_tile_is_named_by_its_number(tiles, error, message):
    with pytest.raises(error, match=message):
        cc.State.from_board(tiles)


@pytest.mark.parametrize("decisions", [0, 41, 150, None])
def test_a_line_holds_any_position_and_is_safe_in_a_url(random_game, decisions):
    game = random_game(decisions=decisions, expansions=list(cc.Expansion), tie="later-player")
    line = game.to_line()
    assert urllib.parse.quote(line, safe="") == line
    assert cc.State.from_line(line) == game.state
    with pytest.raises(cc.ParseError) as caught:
        cc.State.from_line(line[:4] + "?" + line[4:])
    assert caught.value.column == 5
    with pytest.raises(cc.RecordError, match="newer release"):
        cc.State.from_line("cc99" + line[3:])


def test_a_game_from_a_position_has_a_deal_undo_and_records():
    game = cc.Game.from_state(puzzle(), seed=1, names=["Ann", "Bob"])
    assert game.upcoming == cc.Game.from_state(puzzle(), seed=1).upcoming
    while not game.is_over:
        game.play(cc.ask("greedy", game, 1))
    for copy in (pickle.loads(pickle.dumps(game)), cc.loads(game.to_notation())):
        assert (copy.state, copy.opening, copy.turns) == (game.state, puzzle(hand=None), game.turns)
    assert sum(row["points"] for row in game.score_sheet()) == sum(game.scores)
    game.seek(0)
    assert (game.state, game.undo()) == (puzzle(), False)
    assert cc.Game.from_state(puzzle(hand=None), draws=[]).phase == "draw"


def test_moves_have_one_spelling_and_turned_positions_one_key():
    game = cc.Game(rules="official", draws="U")
    assert game.canonical(cc.Move("1,0 270 road:W")) == cc.Move("1,0 90 road:E")
    assert game.canonical("1,0 270") in game.legal_actions()
    with pytest.raises(cc.IllegalActionError):
        game.canonical("1,0 0")
    here, there = (cc.State.from_board([("V", x, 0, turn)]) for x, turn in ((0, 0), (9, 90)))
    assert (here.symmetric_key == there.symmetric_key, here.key == there.key) == (True, False)


def test_a_player_can_leave_while_the_others_play_on(random_game):
    game = random_game(decisions=20, players=3)
    assert cc.Left(1) in game.leave(1)
    assert pickle.loads(pickle.dumps(game)).playing == game.playing == (0, 2)
    assert 1 not in game.playout(1).winners
    state = game.state
    state.leave(0)
    with pytest.raises(cc.IllegalActionError) as caught:
        state.leave(2)
    assert caught.value.reason == "last-player"


def test_a_copy_follows_a_game_without_learning_its_deck():
    server = cc.Game(3, seed=1, expansions="dragon")
    client = server.without_hidden_tiles()
    while not server.is_over:
        seen = server.decision_count
        events = server.play(cc.ask("random", server, 1))
        assert client.follow(server.update_since(seen)) == events
        assert (client.state, client.upcoming, client.seed) == (server.state, [], None)
    behind = cc.Game(3, seed=1, expansions="dragon").without_hidden_tiles()
    with pytest.raises(cc.MirrorError) as caught:
        behind.follow(server.update_since(seen))
    assert (caught.value.reason, caught.value.has, caught.value.needs) == ("gap", 1, seen)


def test_the_tie_and_the_points_are_options():
    rules = cc.Rules(tie="later-player", points={"city": 5}, deck={"E": 1}, first_player=0)
    assert (rules.points["city"], rules.points["road"]) == (5, 1)
    assert pickle.loads(pickle.dumps(rules)) == eval(f"cc.{rules!r}") == rules
    game = cc.Game(rules=rules, start="E")
    game.play_turn("0,-1 180 city:S")
    assert game.scores == [10, 0]
    env = cc.env.pettingzoo_env(rules=rules)
    env.reset()
    for _ in range(2):
        env.step(env.last()[0]["action_mask"].argmax())
    assert env.rewards == {"player_0": -1, "player_1": 1}
    with pytest.raises(ValueError, match="the entries are city, shield"):
        cc.Rules(points={"town": 1})


@pytest.mark.parametrize("make", [cc.env.gymnasium_env, cc.env.pettingzoo_env])
def test_an_environment_starts_from_the_position_in_its_options(make):
    env, state = make(reward="score"), puzzle(remaining={"U": 3})
    for given in (state, state.to_line(), cc.Game.from_state(state)):
        env.reset(seed=1, options={"position": given})
        assert env.game.state == state
    for bad in (puzzle(players=3, scores=None), puzzle(hand=None, remaining=[])):
        with pytest.raises(ValueError, match="the game"):
            env.reset(options={"position": bad})
    for action in ("505,-95 0", "pass"):
        stepped = env.step(env.encoding.encode(env.game, action))
    assert (stepped[1] if stepped else env.rewards["player_1"]) == 6
    with pytest.warns(UserWarning, match="ignores the options .'board'."):
        env.reset(options={"board": state})


def test_a_batch_starts_from_positions_and_takes_their_rules():
    states = [puzzle(players=3, scores=None, to_act=seat, remaining=[]) for seat in range(3)]
    env = cc.env.batch_env(3, positions=states, opponent="greedy")
    step = env.reset()
    assert step.to_act.tolist() == [0, 1, 2]
    assert np.array_equal(step.observations, env.encoding.observe_many(states))
    assert [env.step(env.sample()).terminated.all() for _ in range(2)] == [False, True]
    assert [env.state(game) for game in range(3)] == states


def test_an_arena_plays_each_position_from_every_seat():
    states = [puzzle(remaining={"U": 2}), puzzle(remaining={"V": 2})]
    given = [states[0], states[1].to_line()]
    report = cc.arena("greedy", "random", games=4, positions=given, keep_games=True, luck=True)
    assert [each.game.positions()[0] for each in report.outcomes] == [
        it for it in states for _ in "ab"
    ]
    assert report.standings[0].adjusted_margin is not None
    assert cc.load(states[0].to_line()).state == states[0]


def rules_played(make, position, **given):
    if make is cc.env.batch_env:
        return make(1, positions=[position], **given).state(0).rules
    env = make(**given)
    env.reset(seed=1, options={"position": position})
    return env.game.rules


@pytest.mark.parametrize("make", [cc.env.gymnasium_env, cc.env.pettingzoo_env, cc.env.batch_env])
def test_a_position_never_replaces_rules_that_were_given(make):
    for other in (
        {"points": {"city": 9}},
        {"farm_scoring": "each-farmer"},
        {"tie": "later-player"},
    ):
        state = puzzle(rules="official", **other)
        with pytest.raises(ValueError, match="other rules") as refusal:
            rules_played(make, state, rules="official")
        assert f"{state.rules!r}, not {cc.Rules('official')!r}" in str(refusal.value)
    state = puzzle(points={"city": 9})
    with pytest.raises(ValueError, match="other rules"):
        rules_played(make, state, points={"city": 3})
    assert rules_played(make, state) == state.rules
    state = puzzle(rules="official", first_player=1)
    assert rules_played(make, state, rules="official", first_player=0) == state.rules


def test_rules_that_an_encoding_cannot_show_are_named():
    state, both = puzzle(tie="later-player"), r"later-player.*made for Rules\('basic'"
    with pytest.raises(ValueError, match=both):
        rules_played(cc.env.gymnasium_env, state)
    with pytest.raises(ValueError, match=f"position 1: .*{both}"):
        cc.env.batch_env(1, positions=[puzzle(), state])


def test_bad_positions_are_counted_from_0():
    for bad in (puzzle(hand=None, remaining=[]), puzzle(players=3, scores=None)):
        with pytest.raises(ValueError, match="position 1: the game"):
            cc.env.batch_env(1, positions=[puzzle(), bad])
        with pytest.raises(ValueError, match="position 1: the game"):
            cc.arena("random", "random", positions=[puzzle(), bad])
    game = cc.Game(players=3, seed=1)
    game.leave(2)
    with pytest.raises(ValueError, match="position 0: a player has left"):
        cc.arena("random", "random", "random", positions=[game])


def test_a_learner_who_gets_no_turn_is_told_so():
    with pytest.raises(ValueError, match="player 0 gets no turn from this position"):
        rules_played(cc.env.gymnasium_env, puzzle(remaining=[]), player=0)
    game = cc.Game(players=3, seed=1)
    game.leave(2)
    with pytest.raises(ValueError, match="player 2 has left"):
        rules_played(cc.env.gymnasium_env, game, players=3, player=2)


@pytest.mark.parametrize("reward", ["score", "projected"])
def test_each_reward_counts_from_its_own_lead_in_the_position(reward):
    state = puzzle(rules="official", remaining={"U": 2})
    env = cc.env.gymnasium_env(rules="official", reward=reward)
    env.reset(seed=1, options={"position": state})
    total = 0.0
    while not env.game.is_over:
        total += env.step(env.action_masks().argmax())[1]
    start = state.scores if reward == "score" else state.projected_scores
    assert total == env.game.scores[1] - env.game.scores[0] - (start[1] - start[0])


def test_a_batch_cannot_be_pickled():
    with pytest.raises(TypeError, match="pickle"):
        pickle.dumps(cc.env.batch_env(1))


def test_a_game_starts_from_the_line_of_a_position(random_game):
    state = random_game(decisions=20).state
    assert cc.Game.from_state(state.to_line(), 1) == cc.Game.from_state(state, 1)
    with pytest.raises(cc.ParseError):
        cc.Game.from_state("no line")
