import subprocess
import sys
import threading

import pytest

import carcassonne as cc


def first(state):
    return state.legal_moves()[0]


def dice(state, rng):
    return str(rng.choice(state.legal_moves()))


def test_a_bot_takes_its_settings_as_text_or_keywords():
    assert cc.Bot("mcts:ms=5", threads=2) == cc.Bot("MCTS", ms=5, threads=2)
    assert str(cc.Bot("expert", playouts=9)) == "expert:playouts=9"
    with pytest.raises(cc.ParseError, match="greedy takes no settings"):
        cc.Bot("greedy", ms=5)


@pytest.mark.parametrize("name", ["random", "greedy", "mcts:playouts=30", "expert:playouts=30"])
def test_a_bot_repeats_a_legal_move_whatever_the_deck_hides(random_game, name):
    game, bot = random_game(decisions=40), cc.Bot(name)
    move = bot.choose(game, seed=1)
    game.reshuffle(5)
    assert bot(game, seed=1) == bot(game.state, seed=1) == move in game.legal_moves()
    assert sum(ranked.weight for ranked in bot.rank(game, seed=1)) == pytest.approx(1)


def test_a_bot_needs_a_tile_in_hand():
    with pytest.raises(cc.BotError, match="no tile to place"):
        cc.Bot("greedy").choose(cc.State())


def test_a_match_reports_on_the_first_bot():
    report = cc.arena(cc.Bot("greedy"), "random", games=6, rules="official", keep_games=True)
    assert (report.games, report.win_rate, report.standings[1].losses) == (6, 1.0, 6)
    margin = report.standings[0].margin
    assert margin.low < margin.value == report.mean_margin < margin.high
    assert [outcome.bots[0] for outcome in report.outcomes[:2]] == ["greedy", "random"]
    for outcome in report.outcomes:
        assert (tuple(outcome.game.scores), outcome.game.names) == (outcome.scores, outcome.bots)
    assert "6-0-0" in str(report)


def test_functions_play_the_same_games_from_a_seed_on_any_number_of_threads():
    bots = {"Dice": dice, "First": first, "Random": "random"}
    one, two = (cc.arena(bots, games=2, seed=3, threads=threads) for threads in (1, 2))
    assert one == two != cc.arena(bots, games=2, seed=4)
    assert (one.games, one.forfeits) == (6, [])
    assert [standing.bot for standing in one.standings] == list(bots)


def test_a_class_gets_a_new_instance_for_each_game_and_sees_only_states():
    seen = []

    class Counter:
        def __init__(self):
            seen.append(set())

        def __call__(self, state):
            seen[-1].add(type(state))
            return first(state)

    assert cc.arena([Counter, "random"], games=3).standings[0].bot == "Counter"
    assert seen == [{cc.State}] * 3


@pytest.mark.parametrize(
    ("bot", "fault", "note"),
    [
        (lambda state: 1 / 0, "failure", "ZeroDivisionError: division by zero (test_bots.py, line"),
        (lambda state: None, "failure", "expected a Move or its text, not NoneType"),
        (lambda state: "9,9 0", "illegal-move", "shares no side"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_match_goes_on(bot, fault, note):
    report = cc.arena(bot, "random", games=2)
    assert (report.win_rate, [forfeit.fault for forfeit in report.forfeits]) == (0, [fault] * 2)
    assert note in report.forfeits[0].note


def test_a_bot_in_an_endless_loop_forfeits_and_is_stopped():
    stopped = threading.Event()

    def spin(state):
        try:
            while True:
                pass
        finally:
            stopped.set()

    report = cc.arena(spin, "random", games=1, timeout=0.3)
    assert (report.forfeits[0].bot, report.forfeits[0].fault) == ("spin", "timeout")
    assert stopped.wait(30)


STUBBORN = """
import time, carcassonne

def stubborn(state):
    while True:
        try:
            while True:
                time.sleep(0.0001)
        except BaseException:
            pass

print(carcassonne.arena(stubborn, "random", games=1, timeout=0.05).forfeits[0].fault)
"""


def test_python_exits_cleanly_while_a_bot_still_hangs():
    assert subprocess.check_output([sys.executable, "-c", STUBBORN], timeout=60) == b"timeout\n"


def test_an_interrupted_match_resumes_from_its_file(tmp_path):
    path, counts = tmp_path / "match.jsonl", []

    def stop_at_three(done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cc.arena(dice, "random", games=6, save=path, progress=stop_at_three)
    report = cc.arena(dice, "random", games=6, save=path, progress=lambda *at: counts.append(at))
    assert (counts[0], counts[-1]) == ((3, 6), (6, 6))
    assert report == cc.arena(dice, "random", games=6)
    assert len(list(cc.read_games(path))) == 6
    with pytest.raises(cc.RecordError, match="seed"):
        cc.arena(dice, "random", seed=1, save=path)


def test_the_progress_bar_goes_to_standard_error_when_asked_for(capsys):
    cc.arena("random", "random", games=4, progress=False)
    assert capsys.readouterr() == ("", "")
    cc.arena("random", "random", games=4, progress=True)
    assert capsys.readouterr().err.endswith("#] 4/4 games\n")


@pytest.mark.parametrize(
    ("bots", "options", "error", "message"),
    [
        (["random"], {}, ValueError, "2 to 32 bots"),
        (["random", "best"], {}, cc.ParseError, '"best" is not a bot'),
        (["random", 3], {}, TypeError, "not int"),
        (["random", "exec:no-such-program"], {}, cc.BotError, "cannot be started"),
        (["random"] * 2, {"games": 10**12}, ValueError, "at most"),
        (["random"] * 2, {"timeout": 0}, ValueError, "timeout"),
    ],
)
def test_an_impossible_match_is_refused(bots, options, error, message):
    with pytest.raises(error, match=message):
        cc.arena(*bots, **options)


def test_a_sequential_test_ends_the_match_at_its_verdict():
    report = cc.arena("greedy", "random", games=1000, sprt=(0, 100), deck={"E": 6, "V": 6})
    assert (report.sprt.verdict, report.sprt.test) == ("h1", cc.Sprt(0, 100, 0.05, 0.05))
    assert 2 * sum(report.sprt.pairs) == report.games < 100


def test_a_search_can_be_stepped_asked_and_cancelled():
    game, bot = cc.Game(seed=1), cc.Bot("mcts", playouts=100, c=0.05)
    assert bot == bot.tuned() == cc.Bot("mcts:playouts=100,c=0.05")
    search = bot.search(game, seed=1)
    assert search.best in game.legal_moves()
    progress = search.step(40)
    assert (progress, 0.4 <= progress.fraction < 0.5) == (search.progress, True)
    search.cancel()
    assert (search.step().playouts, search.progress.done) == (progress.playouts, True)
    assert search.ranking[0][0] == search.best
