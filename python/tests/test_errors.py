import inspect
import itertools
import pickle

import pytest

import carcassonne as cc
from carcassonne import Game, IllegalActionError, Rules


def test_an_illegal_placement_names_the_rule_and_its_facts():
    game = Game(rules="official", draws="E")
    with pytest.raises(IllegalActionError, match="south side is field") as caught:
        game.play_turn((0, -1), rotation=0)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.reason, error.cell, error.side) == ("edge-mismatch", (0, -1), "S")
        assert (error.ours, error.theirs, error.holder) == ("field", "city", None)
        assert isinstance(error, ValueError)
        assert isinstance(error, cc.CarcassonneError)


@pytest.mark.parametrize("as_state", [False, True])
def test_a_turn_whose_second_half_is_illegal_changes_nothing(as_state):
    game = Game(rules="official", draws="U U")
    game.play_turn("1,0 90 road:E")
    position = game.state if as_state else game
    before = position.copy()
    with pytest.raises(IllegalActionError) as caught:
        position.play_turn("2,0 90 road:E")
    assert (caught.value.reason, caught.value.holder) == ("occupied", (1, 0))
    assert position == before


def test_actions_from_other_positions_are_refused_and_change_nothing(random_game):
    game = random_game(decisions=10)
    before, reasons = game.copy(), set()
    for action in random_game(2, expansions="inns abbot").actions:
        try:
            game.play(action)
            game.undo()
        except IllegalActionError as error:
            reasons.add(error.reason)
        assert game == before
    assert reasons >= {"wrong-phase", "not-adjacent", "cell-taken"}


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"players": 6}, cc.RulesError, "1 to 5 players"),
        ({"players": Rules()}, TypeError, "write rules="),
        ({"players": -1}, ValueError, "-1 is out of range for the number of players"),
        ({"players": 2.0}, TypeError, "an integer for the number of players, not float"),
        ({"seed": 2**64}, ValueError, "out of range for a seed"),
        ({"rules": "house"}, cc.ParseError, "basic or official"),
        ({"expansions": ["griffin"]}, cc.ParseError, '"griffin" is not an expansion'),
        ({"farmer": False}, TypeError, 'no option "farmer"'),
        ({"farmers": "no"}, TypeError, "farmers: expected True or False"),
        ({"farmers": False, "enable": "pig"}, cc.RulesError, "needs farmers"),
        ({"draws": "C C"}, cc.RulesError, "draw 2 is impossible"),
        ({"draws": itertools.repeat("U")}, ValueError, "at most"),
        ({"tiles": "\nhalf: field NNW"}, cc.TileError, "line 2: tile half"),
        ({"names": "Ann"}, TypeError, "a list of names"),
        ({"names": ["a", "b", "c"]}, ValueError, "3 names for 2 players"),
    ],
)
def test_a_bad_set_up_says_what_is_wrong(options, error, message):
    with pytest.raises(error, match=message):
        Game(**options)


def test_errors_of_set_up_carry_their_facts():
    with pytest.raises(cc.RulesError) as rules:
        Rules(deck={"nope": 1})
    with pytest.raises(cc.ParseError) as parse:
        cc.Action("1,1 45")
    assert (rules.value.reason, rules.value.tile) == ("unknown-tile", "nope")
    assert (parse.value.text, parse.value.expected) == ("45", "0, 90, 180 or 270")


ODD = [
    None,
    True,
    -1,
    2**31,
    2**64,
    10**5000,
    1.5,
    "",
    "\ud800",
    "é,é é",
    b"x",
    object(),
    {1: 2, 3: 4},
]
ODD += [{1: 2, 3: 4}, (2**31 - 1, -(2**31)), (10**30, 0), (1, 2, 3), ("a", "b"), f"{2**31 - 1},0 0"]
# These would rightly write a file or run for hours.
TAKE_ANYTHING = {"save", "playouts"}


def test_no_argument_causes_a_panic_or_a_partial_change(random_game):
    game = random_game(decisions=20, expansions="inns traders abbot")
    things = [game, game.state, game.rules, cc.Tile("D"), cc.Action, cc.Bot("greedy"), game.events]
    calls = [(None, kind) for kind in (Game, cc.State, Rules, cc.Tile, cc.Action, cc.Move, cc.Bot)]
    calls += [(None, function) for function in (cc.loads, cc.tiles_svg)]
    for thing in things:
        methods = inspect.getmembers(thing, inspect.isroutine)
        calls += [
            (thing, it) for name, it in methods if name[0] != "_" and name not in TAKE_ANYTHING
        ]
    refused = 0
    for (thing, call), value in itertools.product(calls, ODD):
        for arguments in ([value], [value, value], [(0, 0), value]):
            if isinstance(thing, cc.Position):
                thing = thing.copy()
                call = getattr(thing, call.__name__)
            before = pickle.dumps(thing) if isinstance(thing, cc.Position) else None
            try:
                call(*arguments)
            except (TypeError, ValueError, OverflowError):
                refused += 1
                assert before is None or pickle.dumps(thing) == before
    assert refused > 2000


def test_a_position_cannot_be_made_without_its_engine():
    for make in (cc.Position, lambda: object.__new__(Game), lambda: Game.__new__(cc.State)):
        with pytest.raises(TypeError):
            make()
