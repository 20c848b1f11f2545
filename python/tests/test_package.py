import json
import signal
import subprocess
import sys

import pytest

import carcassonne as cc

COMMAND = [sys.executable, "-m", "carcassonne"]


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def test_importing_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); from carcassonne import *; import carcassonne.env;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    result = run(sys.executable, "-c", script)
    assert result.stdout == "{'carcassonne'}\n", result.stderr


def test_importing_leaves_the_slow_modules_until_they_are_needed():
    script = (
        "import pickle, sys, carcassonne; carcassonne.Game().legal_actions();"
        "print({'dataclasses', 'inspect', 'ctypes'} & set(sys.modules));"
        "print(carcassonne.Game().last_tile.__class__, pickle.loads(b'ccarcassonne\\nSprt\\n.'))"
    )
    result = run(sys.executable, "-c", script)
    expected = "set()\n<class 'carcassonne.PlacedTile'> <class 'carcassonne.Sprt'>\n"
    assert result.stdout == expected, result.stderr


def test_every_public_name_is_documented():
    assert [name for name in cc.__all__ if not getattr(cc, name).__doc__] == []
    assert "env" in dir(cc)
    assert not hasattr(cc, "nothing")


def test_the_command_runs_and_passes_on_its_exit_status():
    assert json.loads(run(*COMMAND, "simulate", "--games", "3", "--json").stdout)["games"] == 3
    assert run(*COMMAND, "--version").stdout == f"carcassonne {cc.__version__}\n"
    refused = run(*COMMAND, "simulate", "--players", "9")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "1 to 5 players" in refused.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_the_command_without_a_traceback():
    def default_signals():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "play", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=default_signals
    ) as process:
        try:
            assert b"127.0.0.1" in process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert b"Traceback" not in process.communicate(timeout=30)[1]
        finally:
            process.kill()
