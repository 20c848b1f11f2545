import pytest

import carcassonne as cc
from carcassonne import Game, Rules, Tile
from carcassonne._native.values import words

KEEP = "keep x2: city N E S W shield"


def test_the_default_rules_are_basic_for_two():
    assert Game().rules == Rules() == Rules("basic", 2) != Rules("official")
    assert (Rules().start, Rules("official").start) == ("U", "D")


def test_options_reach_the_engine():
    rules = Rules(
        "official",
        6,
        expansions=[cc.Expansion.INNS],
        enable="pig",
        disable=["big"],
        first_player=5,
        followers=4,
        score_marker=True,
        start="X",
        farm_scoring="first_edition",
        tiny_city=True,
        unfinished_penalty=False,
    )
    assert rules.figures == {"follower": 3, "pig": 1}
    assert (rules.players, rules.first_player, rules.start, rules.deck_size) == (6, 5, "X", 89)
    assert (rules.has("inns"), rules.has(cc.Part.BIG)) == (True, False)
    assert rules.options["farm_scoring"] == "first-edition"
    assert (rules.options["tiny_city"], rules.options["unfinished_penalty"]) == (True, False)
    assert Rules(**rules.options) == rules


def test_keywords_change_given_rules_and_leave_the_rest():
    rules = Rules("official", 3, farmers=False)
    assert Game(rules=rules).rules == rules
    assert Game(4, rules).rules == rules.replace(players=4) == Rules("official", 4, farmers=False)
    assert Game(rules=rules, farmers=True).rules == Rules("official", 3)
    assert rules.replace(preset="basic").start == "U"


def test_rules_that_play_the_same_are_one_key():
    assert len({Rules("official"), Rules("basic", start="D", first_player=0)}) == 1


def test_tiles_of_your_own_are_played(tmp_path):
    path = tmp_path / "mine.tiles"
    path.write_text(f"# mine\r\n{KEEP}\r\n", encoding="utf-16")
    for tiles in (KEEP, [KEEP], Tile(KEEP), Tile.parse_list(KEEP), cc.load_tiles(path)):
        game = Game(rules="official", tiles=tiles, draws="keep")
        assert (game.rules.deck["keep"], game.rules.deck_size) == (2, 73)
        assert game.legal_actions() == [cc.Action("0,-1 0")]


def test_a_deck_is_counts_or_a_list():
    assert Rules(deck="U U V") == Rules(deck={"u": 2, "V": 1})
    assert Rules(deck=[Tile("U"), "V", "U"]).deck == {"U": 2, "V": 1}


def test_a_tile_describes_itself():
    tile = Tile("d")
    assert (tile.name, tile.copies, tile.rotations) == ("D", 4, (0, 90, 180, 270))
    assert tile.edges(90) == ("road", "city", "road", "field")
    assert [segment.spot for segment in tile.segments()][:2] == ["city:N", "road:E"]
    assert tile.segment("road:W").sides == ("E", "W")
    assert tile.matches([None, "city", None, None], 90)
    assert not tile.matches([None, "city", None, None])
    assert Tile("U").usual_rotation(270) == 90
    assert all(Tile(str(each)) == each for each in Tile.catalogue())


@pytest.mark.parametrize(("name", "expected"), words().items())
def test_each_enum_has_the_words_of_the_engine(name, expected):
    assert list(getattr(cc, name)) == expected


def test_enums_are_strings_and_take_any_spelling():
    assert cc.FeatureKind("Cloister") is cc.FeatureKind.MONASTERY
    assert cc.Ending("EARLY") is cc.Ending.EARLY
    assert f"{cc.Side('north')} {cc.Phase.PLACE!s:>6}" == "N  place"
    with pytest.raises(ValueError, match="expected N, E, S or W"):
        cc.Side("up")


@pytest.mark.parametrize(
    "value",
    [
        cc.Action("big road:E"),
        cc.Move("2,-1 90 recall"),
        cc.Bot("expert", playouts=5, threads=2),
        cc.Part.INNS_TILES,
        Tile("D"),
        Tile(KEEP),
        Rules("official", 3, expansions="river", tiles=KEEP, deck={"keep": 1, "RI02": 1}),
    ],
    ids=repr,
)
def test_a_repr_can_be_pasted_back(value):
    assert eval(repr(value), vars(cc)) == value


def test_all_names_every_expansion():
    every = cc.Rules(expansions=list(cc.Expansion))
    assert cc.Rules(expansions="all") == cc.Rules(expansions=["ALL"]) == every


def test_the_titles_have_house_rules_and_most_figures_can_be_doubled():
    rules = cc.Rules("official", expansions="king, abbey", title_scoring="15-40", doubled="barn")
    assert (rules.options["title_scoring"], rules.figures[cc.Figure.BARN]) == ("paired", 2)
    game = cc.Game(rules=rules, draws="E")
    game.play_turn((0, -1), 180)
    [score] = [event for event in game.end_early() if isinstance(event, cc.Scored)]
    assert (score.kind, score.points, game.scores) == ("king", 15, [15, 0])
    with pytest.raises(cc.RulesError, match="shepherd cannot be doubled"):
        cc.Rules(doubled="shepherd")
