import pickle
import subprocess
import sys

import numpy as np
import pytest

import carcassonne as cc
from carcassonne.encoding import BoardTooLargeError, Encoding


@pytest.mark.parametrize("planes", [None, 25])
@pytest.mark.parametrize("rotation", [0, 270])
def test_the_mask_decodes_to_the_legal_actions(random_game, planes, rotation):
    for decisions in (40, 41):
        game = random_game(decisions=decisions, expansions="inns, abbot")
        encoding = Encoding(game.rules, planes, rotation)
        numbers = np.flatnonzero(encoding.mask(game))
        actions = [encoding.decode(game, number) for number in numbers]
        assert sorted(actions) == sorted(game.legal_actions())
        assert [encoding.encode(game, action) for action in actions] == numbers.tolist()


def test_split_gives_views_of_each_block_from_the_seat_of_the_player_to_act(random_game):
    game = random_game(decisions=102)
    encoding = Encoding(game.rules)
    batch = np.stack([encoding.observe(game), encoding.observe(game, 0)])
    blocks = encoding.split(batch)
    assert (game.to_act, batch.dtype) == (1, np.int16)
    assert game.scores[0] != game.scores[1]
    assert blocks["players"][:, :, 0].tolist() == [game.scores[::-1], game.scores]
    assert {n: a.shape[1:] for n, a in blocks.items()} == {
        name: block.shape for name, block in encoding.blocks.items()
    }
    assert np.shares_memory(blocks["features"], batch)
    left = zip(encoding.blocks["remaining"].labels, blocks["remaining"][0], strict=True)
    assert {tile: copies for tile, copies in left if copies} == game.remaining
    with pytest.raises(ValueError, match="last dimension of 4658"):
        encoding.split(batch[:, 1:])


def test_an_encoding_survives_pickle_and_its_repr():
    encoding = Encoding(cc.Rules("official", 3), "full").rotated(90)
    assert (encoding.planes, encoding.rotation) == (74, 90)
    assert pickle.loads(pickle.dumps(encoding)) == encoding != encoding.rotated(90)
    assert eval(repr(encoding), {"Encoding": Encoding, "Rules": cc.Rules}) == encoding


def test_bad_input_raises_a_typed_error(random_game):
    game = random_game(decisions=60)
    with pytest.raises(BoardTooLargeError) as caught:
        Encoding(game.rules, 5).observe(game)
    assert caught.value.size == 5 < caught.value.needed
    assert Encoding(game.rules, caught.value.needed).mask(game).any()
    with pytest.raises(cc.IllegalActionError, match="action 603 is not in the mask"):
        Encoding(game.rules).decode(game, 603)
    with pytest.raises(ValueError, match="-1 is out of range"):
        Encoding(game.rules).decode(game, -1)
    with pytest.raises(ValueError, match="other players, figures or tiles"):
        Encoding("basic").mask(game)
    with pytest.raises(ValueError, match="from 3 to 502"):
        Encoding(planes=True)


@pytest.mark.parametrize(
    ("package", "use", "extra"),
    [
        ("numpy", "cc.encoding", "learn"),
        ("numpy", "cc.env.batch_env(1)", "learn"),
        ("pettingzoo", "cc.env.pettingzoo_env()", "pettingzoo"),
        ("numpy", "cc.env.gymnasium_env()", "gymnasium"),
        ("pyspiel", "cc.env.openspiel_game()", "openspiel"),
        ("pyarrow", "cc.selfplay", "parquet"),
        ("distributed", "cc.arena('random', 'random', client=object())", "dask"),
    ],
)
def test_a_missing_extra_says_what_to_install(package, use, extra):
    script = f"import sys; sys.modules['{package}'] = None; import carcassonne as cc; {use}"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.endswith(f"pip install 'carcassonne[{extra}]'\n")
