import struct
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import carcassonne as cc


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter() if element.text]


def test_the_same_game_gives_the_same_picture(random_game):
    svg = random_game().to_svg()
    assert svg == random_game().to_svg() == random_game().state.to_svg()
    assert svg != random_game(2).to_svg()


def test_names_stay_text(random_game):
    game = random_game(names=["<b>&", "Bob"])
    assert "<b>&" in texts(game.to_svg())
    assert "Zoë" in texts(game.to_svg(names=["Zoë"]))
    assert "Bob" in game.to_text()


def test_each_option_changes_the_picture(random_game):
    game = random_game(decisions=20)
    options = dict.fromkeys(["panel", "coordinates", "background", "last_move"], False)
    options |= {"legal_cells": True, "cell_size": 10, "highlight": ((0, 0), "city:N")}
    options |= {"names": ["Ann"], "advice": game.legal_moves()[:1]}
    assert set(options) == set(cc.ViewOptions.__annotations__)
    pictures = {game.to_svg(), *(game.to_svg(**{key: value}) for key, value in options.items())}
    assert len(pictures) == len(options) + 1
    assert game.to_svg(highlight=game.feature_at((0, 0), "city:N")) in pictures
    with pytest.raises(TypeError, match='no option "colour"'):
        game.to_svg(colour=True)


def test_things_show_themselves_in_a_notebook(random_game):
    game = random_game(decisions=6)
    things = [game, game.state, cc.Tile("D"), game.last_tile, game.features[0], game.to_svg()]
    for thing in [*things, cc.tiles_svg(game.rules), cc.tiles_svg(["A", cc.Tile("B")])]:
        shown, _ = DisplayFormatter().format(thing)
        assert ElementTree.fromstring(shown["image/svg+xml"]).tag.endswith("svg")
        assert len(shown["text/plain"]) < 200


def test_pictures_are_saved_as_svg_or_png(random_game, tmp_path):
    game = random_game(decisions=6)
    for name in ("board.svg", "board.PNG"):
        game.to_svg().save(tmp_path / name)
    assert (tmp_path / "board.svg").read_text("utf-8") == game.to_svg()
    assert (tmp_path / "board.PNG").read_bytes() == game.to_png()
    width = int(ElementTree.fromstring(game.to_svg()).get("width"))
    assert struct.unpack(">4s12xI", game.to_png(2)[:20]) == (b"\x89PNG", 2 * width)


def test_a_figure_stands_inside_the_shape_of_its_segment():
    game = cc.Game(rules="official", draws="K")
    game.play(game.legal_actions()[-1])
    placed = game.last_tile
    for shape in cc.Tile("K").shapes(90):
        assert cc.Tile("K").spot_at(shape.anchor, 90) == shape.spot
        assert all(len(polygon.outer) >= 3 for polygon in shape.polygons)
    for shape in placed.design.shapes(placed.rotation):
        x, y = shape.anchor
        assert game.location_at((100 * placed.cell.x + x, 100 * placed.cell.y + y)) == (
            placed.cell,
            shape.spot,
        )
    assert game.location_at((250, 50)) is None


def test_advice_is_drawn_with_its_labels_as_text():
    game = cc.Game(rules="official", draws="E")
    assert "sure &amp; quick" in game.to_svg(advice={"0,-1 180 city:S": "sure & quick"})
    assert game.to_svg(advice=game.legal_moves()[:2]) != game.to_svg(advice=[]) == game.to_svg()
