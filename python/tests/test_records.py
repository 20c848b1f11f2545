import gzip
import json

import pandas as pd
import pytest

import carcassonne as cc


@pytest.mark.parametrize("name", ["game.json", "game.txt", "game.jsonl.gz"])
def test_a_saved_game_goes_on_with_the_same_deck(random_game, tmp_path, name):
    game = random_game(decisions=40, names=["Åsa", "李"], expansions="inns")
    game.meta = {"title": "Sunday"}
    game.save(tmp_path / name)
    loaded = cc.load(str(tmp_path / name))
    assert (loaded, loaded.upcoming) == (game, game.upcoming)
    assert (loaded.names, loaded.meta) == (("Åsa", "李"), {"title": "Sunday"})
    assert cc.loads((tmp_path / name).read_bytes()) == game


def test_many_games_are_streamed(random_game, tmp_path):
    path = tmp_path / "games.jsonl.gz"
    cc.save(map(random_game, range(3)), path)
    assert len(gzip.decompress(path.read_bytes()).splitlines()) == 3
    assert list(cc.read_games(path)) == [random_game(seed) for seed in range(3)]
    assert cc.load(path, game=2) == random_game(1)
    with pytest.raises(cc.RecordError, match="several games"):
        cc.load(path)


def test_reading_goes_on_after_a_bad_game(random_game, tmp_path):
    path, good = tmp_path / "games.jsonl", random_game().to_json()
    bad = json.loads(good)
    bad["turns"][1] = bad["turns"][1].split()[0] + " 9,9 0"
    path.write_text("\n".join([good, json.dumps(bad), good]))
    games = cc.read_games(path)
    next(games)
    with pytest.raises(cc.RecordError) as caught:
        next(games)
    error = caught.value
    assert (error.reason, error.file, error.game, error.turn) == ("illegal", str(path), 2, 2)
    assert len(list(games)) == 1


def test_a_save_that_fails_leaves_the_old_file(random_game, tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("old")
    with pytest.raises(TypeError, match="expected a Game, not State"):
        cc.save([random_game(), cc.State()], path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_missing_file_or_folder_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        cc.load(tmp_path / "none.json")
    assert caught.value.filename == str(tmp_path / "none.json")
    with pytest.raises(FileNotFoundError):
        cc.Game().save(tmp_path / "none" / "game.json")


def test_wrong_scores_are_refused_or_reported():
    text = "E 0,-1 180 city:S = 2 0"
    with pytest.raises(cc.RecordError, match="the moves give 4-0"):
        cc.loads(text)
    assert cc.loads(text, lenient=True).differences == [cc.Difference(1, 1, "scores", "2-0", "4-0")]


def test_metadata_that_could_not_be_read_back_is_refused():
    game, deep = cc.Game(), []
    for _ in range(200):
        deep = [deep]
    for value in (deep, float("nan"), object()):
        with pytest.raises((TypeError, ValueError)):
            game.meta = {"bad": value}
    with pytest.raises(TypeError):
        game.meta["lost"] = 1
    assert game.meta == {}


@pytest.mark.parametrize("by_hand", [False, True])
def test_positions_are_those_before_each_turn(random_game, by_hand):
    game = random_game(rules="basic")
    if by_hand:
        turns, game = game.turns, cc.Game.manual(first_player=game.first_player)
        for turn in turns:
            game.play(cc.Action.draw(turn.tile))
            if turn.move:
                game.play(turn.move)
    *before, last = game.positions()
    played = [turn for turn in game.turns if not turn.discarded]
    assert last == game.state
    for number, (state, turn) in enumerate(zip(before, played, strict=True)):
        assert (state.turn_count, state.hand, state.to_act) == (number, turn.tile, turn.player)
        assert turn.move in state.legal_moves()


def test_pandas_takes_a_score_sheet_as_it_is(random_game):
    game = random_game(names=["Ann", "Bob"])
    sheet = game.score_sheet()
    assert pd.DataFrame(sheet).groupby("name")["points"].sum().tolist() == game.scores
    assert len(sheet.to_csv().splitlines()) == len(sheet) + 1
    assert "Ann" in str(sheet)


def test_games_that_people_played_are_read(real):
    path = real / "human.jsonl"
    sources = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    games = zip(cc.read_games(path), sources, strict=True)
    finished = [(game.scores, source["final"]) for game, source in games if "final" in source]
    assert finished
    assert all(computed == recorded for computed, recorded in finished)


def test_no_output_takes_the_place_of_its_input(tmp_path, random_game):
    games, many, one = (
        [random_game(seed) for seed in (1, 2)],
        tmp_path / "c.jsonl",
        tmp_path / "g.txt",
    )
    tiles, link = tmp_path / "tiles.txt", tmp_path / "link.jsonl"
    cc.save(games, many)
    games[0].save(one)
    tiles.write_text("keep x2: city N E S W shield")
    link.symlink_to(many)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for destroy in (
        lambda: cc.load(many, game=2).save(link),
        lambda: cc.save(next(cc.read_games(link)).copy(), many),
        lambda: cc.load(one).state.to_svg().save(one),
        lambda: cc.tiles_svg(cc.load_tiles(tiles)).save(tiles),
    ):
        with pytest.raises(cc.RecordError, match="use another name") as caught:
            destroy()
        assert caught.value.reason == "would-destroy-input"
    with pytest.raises(ValueError, match="csv"):
        games[0].save(tmp_path / "sheet.csv")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    cc.save(cc.read_games(many), many)
    cc.load(one).save(one)
    assert list(cc.read_games(many)) == games
    for _ in range(2):
        games[0].to_svg().save(tmp_path / "board.svg")


def test_what_a_reader_passes_over_is_a_warning_at_the_caller(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("E 0,-1 180 city:S\n")
    clean = cc.load(path)
    path.write_text("stakes: high\nE 0,-1 180 city:S\n")
    for read in (cc.load, lambda path: next(cc.read_games(path))):
        with pytest.warns(cc.RecordWarning, match=r"game\.txt: line 1: ") as caught:
            assert read(path).turns == clean.turns
        [warning] = caught
        assert (warning.message.reason, warning.message.line) == ("unknown-key", 1)
        assert (warning.message.file, warning.filename) == (str(path), __file__)
