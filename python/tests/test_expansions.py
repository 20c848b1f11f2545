"""The expansions after the dragon's, through each part of the package."""

import functools
import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import carcassonne as cc

LATER = list(cc.Expansion)[5:]
EVERYTHING = cc.Rules("official", 3, expansions=list(cc.Expansion))
# A tower, a hill, two bazaars, two circuses, acrobats, caps for castles and roads for bridges.
DECK = {"TO01": 2, "HS03": 1, "BB03": 2, "BT01": 1, "BT13": 2, "E": 5, "U": 3, "B": 1}
SHORT = cc.Rules("official", expansions="tower abbey sheep circus count bridges king", deck=DECK)


def varied(game, rng):
    """Each kind of action that is legal is as likely as any other, and tiles tend to close gaps."""
    actions = game.legal_actions()
    kind = rng.choice(sorted({action.kind for action in actions}))
    some = rng.choices([action for action in actions if action.kind == kind], k=4)
    if kind != "place":
        return some[0]
    return min(some, key=lambda action: game.neighbours(action.cell).count(None))


@functools.cache
def varied_game(rules, seed):
    game, rng = cc.Game(rules=rules, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(varied(game, rng))
    return game


@pytest.fixture(scope="module")
def games():
    alone = [cc.Rules("official", expansions=[each]) for each in LATER]
    return [varied_game(rules, 1) for rules in alone] + [
        varied_game(EVERYTHING, n) for n in range(6)
    ]


def test_every_action_and_event_crosses_into_python(games):
    chance = {"draw", "sheep", "animal", "reveal"}
    kinds = {action.kind for game in games for action in game.actions}
    assert set(cc.ActionKind) - kinds - chance <= {"discard", "exchange", "princess"}
    events = {type(event) for game in games for event in game.events}
    assert set(cc.Event.__subclasses__()) - events <= {cc.Left, cc.Discarded, cc.SecondTurn}
    scored = {it.kind for game in games for it in game.events if isinstance(it, cc.Scored)}
    assert set(cc.ScoreKind) - scored <= {"carried", "received", "paid", "garden"}


def test_scores_are_signed_and_their_kinds_add_up(games):
    assert any(min(game.scores) < 0 for game in games)
    for game in games:
        assert [sum(own.values()) for own in game.points] == game.scores == game.projected_scores
    state = cc.State.from_board([("D", 0, 0, 0)], scores=[-500, 2], expansions="bridges")
    assert state.scores == [-500, 2]
    assert "scores [-500, 2]" in repr(state)
    assert state.playouts(4, seed=1).mean_scores[0] < 0


def test_games_and_all_that_they_give_survive_a_pickle(games):
    for game in games[: len(LATER) + 1]:
        values = [game, game.state, game.rules, game.tiles, game.holdings, game.turns, game.events]
        values += [game.actions, [tile.segments for tile in game.tiles]]
        assert pickle.loads(pickle.dumps(values)) == values


def test_an_action_is_made_from_the_fields_that_it_shows(games):
    fields = ("phase", "tile", "player", "cell", "spot", "figure", "axis", "quarter", "amount")
    others = {
        cc.Action.exchange("big"),
        cc.Action.sheep(0),
        cc.Action.animal(7),
        cc.Action.reveal("K"),
        cc.Action.DISCARD,
    }
    for action in {action for game in games for action in game.actions} | others:
        assert cc.Action(str(action)) == action
        name = action.kind.name
        if hasattr(cc.Action, name):
            assert getattr(cc.Action, name) == action
        elif name not in ("PLACE", "MOVE_DRAGON"):
            given = {field: getattr(action, field) for field in fields[name != "DECLINE" :]}
            given.update(action.location._asdict() if action.location else {})
            given = {field: value for field, value in given.items() if value is not None}
            assert getattr(cc.Action, name.lower())(**given) == action


@pytest.mark.parametrize(
    ("make", "argument"),
    [(cc.Action.bid, -1), (cc.Action.sheep, 300), (cc.Action.decline, "nap")],
)
def test_an_action_that_cannot_be_is_refused(make, argument):
    with pytest.raises(ValueError, match=r"out of range|is not"):
        make(argument)


def test_a_refusal_names_its_rule():
    game = cc.Game(expansions="tower", draws="U", seed=1)
    game.play(game.legal_actions()[0])
    with pytest.raises(cc.IllegalActionError, match="tower") as caught:
        game.play(cc.Action.floor((0, 0)))
    assert (caught.value.reason, caught.value.action) == ("no-tower", cc.Action("floor 0,0"))


def test_a_position_is_set_up_from_its_own_properties():
    game, rebuilt = varied_game(EVERYTHING, 0).copy(), 0
    names = ("hand", "to_act", "scores", "rules", "remaining", "goods", "dragon", "holdings")
    names += ("towers", "castles", "count_quarter", "big_top", "animals_shown", "buried")
    for turns in range(20, game.turn_count, 17):
        game.seek(turns)
        if game.phase == "place":
            state = cc.State.from_board(
                game.tiles,
                game.pieces,
                fairy=game.fairy_follower or game.fairy,
                **{name: getattr(game, name) for name in names},
            )
            for name in (*names, "bridges", "projected_scores"):
                assert getattr(state, name) == getattr(game, name)
            assert state.legal_actions() == game.legal_actions()
            rebuilt += 1
    assert rebuilt >= 3


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        ({"towers": [((0, 0), 1)]}, TypeError, "a dict such as"),
        ({"towers": {(0, 0): 1}}, cc.SetupError, r"\(0, 0\)"),
        ({"bridges": {(0, 0): "up"}}, cc.ParseError, "up"),
        ({"holdings": [{}]}, TypeError, "holding 1: expected Holdings"),
        ({"holdings": [cc.Holdings(floors=99)] * 2}, cc.SetupError, "player 0"),
    ],
)
def test_a_position_that_cannot_be_says_why(given, error, message):
    with pytest.raises(error, match=message):
        cc.State.from_board([("D", 0, 0, 0)], expansions="tower bridges", **given)


def test_a_bridge_is_a_road_of_its_tile():
    state = cc.State.from_board([("B", 0, 0, 0)], bridges={(0, 0): "EW"}, expansions="bridges")
    [tile] = state.tiles
    assert (tile.bridge, tile.edges) == (cc.Axis.EAST_WEST, ("field", "road", "field", "road"))
    assert tile.segments == [each.segments[0][1] for each in state.features_on((0, 0))]
    assert state.neighbours((1, 0))[3] == "road"


def test_chance_has_odds_and_a_seeded_game_plays_it_by_itself():
    state = cc.State(expansions="sheep")
    for action in ("draw B", "1,0 0", "shepherd field:NNW"):
        state.play(action)
    assert (state.phase.is_chance, state.default_action()) == (True, None)
    odds = {action.amount: round(18 * chance) for action, chance in state.chances().items()}
    assert odds == {0: 2, 1: 4, 2: 5, 3: 5, 4: 2}
    assert state.random_chance(seed=1) in state.chances()
    game = cc.Game(expansions="sheep", draws="B", seed=1)
    events = game.play_turn("1,0 0 shepherd field:NNW")
    assert (game.phase, game.chances()) == ("place", {})
    assert cc.DrewSheep in map(type, events)


def test_an_observation_shows_what_the_turn_remembers():
    encoding, game = cc.encoding.Encoding(EVERYTHING), varied_game(EVERYTHING, 1).copy()
    flags, seen = encoding.blocks["turn"].labels[5:], set()
    game.seek(0)
    while game.redo():
        if (pending := game.pending) == cc.Pending():
            continue
        blocks = encoding.split(encoding.observe(game, 0))
        assert blocks["turn"][5:].tolist() == [getattr(pending, flag) for flag in flags]
        asked, offered = (tuple(np.flatnonzero(it)) for it in blocks["holdings"][:, -2:].T)
        assert (asked, offered) == (pending.asked, pending.offered)
        waiting = [
            (seat, (x, y)) for seat, (waits, x, y, _) in enumerate(blocks["wagons"]) if waits
        ]
        assert waiting == [(owner, at.cell) for owner, at in pending.wagons]
        seen |= {name for name in cc.Pending.__slots__ if getattr(pending, name)}
    assert seen >= {"bazaar_due", "bazaar_round", "asked", "wagons"}


def test_a_loop_of_whole_turns_still_plays_a_state_and_a_game():
    rng = random.Random(1)
    for position in (cc.State(rules=SHORT), cc.Game(rules=SHORT, seed=1)):
        while not position.is_over:
            if position.phase == "draw":
                position.play(cc.Action.draw(position.random_draw(seed=1)))
            else:
                position.play_turn(rng.choice(position.legal_moves()))


def last_move(state):
    return state.legal_moves()[-1]


@pytest.mark.parametrize("bot", [last_move, "random", "greedy", "puct"])
def test_bots_play_in_gymnasium_a_batch_and_self_play(bot, tmp_path):
    if bot == "puct":
        encoding = cc.encoding.Encoding(SHORT)
        bot = cc.search.Puct(lambda _, masks: (masks, np.zeros(len(masks))), encoding, 3)
    env, done = cc.env.gymnasium_env(rules=SHORT, opponent=bot, illegal="raise"), False
    env.reset(seed=1)
    while not done:
        assert env.game.to_act == env.player
        observation, _, done, *_ = env.step(np.flatnonzero(env.action_masks())[-1])
        assert observation in env.observation_space

    batch = cc.env.batch_env(2, rules=SHORT, seed=1, opponent=bot)
    assert any(batch.step(batch.sample()).terminated.any() for _ in range(100))

    data = cc.selfplay.generate(tmp_path, 1, bot, rules=SHORT)
    [game], rows = data.games(), data.arrays()
    assert game.is_over
    assert len(rows["action"]) == sum(not action.phase.is_chance for action in game.actions)
    assert rows["mask"][np.arange(len(rows["action"])), rows["action"]].all()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("planes", [None, "full"])
def test_pettingzoo_and_openspiel_accept_the_rules(planes):
    api_test(cc.env.pettingzoo_env(3, SHORT, planes=planes), num_cycles=10 if planes else 60)
    if planes is None:
        game = cc.env.openspiel_game(3, SHORT)
        pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_openspiel_has_a_chance_node_for_each_token_and_keeps_within_its_bounds():
    game, rng, phases = cc.env.openspiel_game(rules=EVERYTHING), random.Random(1), []
    state = game.new_initial_state()
    while not state.is_terminal():
        phases.append(state.position.phase)
        assert state.is_chance_node() == phases[-1].is_chance
        assert max(state.legal_actions()) < game.num_distinct_actions()
        state.apply_action(rng.choice(state.legal_actions()))
    chance = [phase for phase in phases if phase.is_chance]
    assert set(chance) == {"draw", "sheep", "animal", "bazaar"}
    assert len(chance) <= game.max_chance_nodes_in_history()
    assert len(phases) - len(chance) <= game.max_game_length()
