"""List what a release offers in Python and at the command line, one promise a line.

python scripts/promises.py    adds the new ones to python/tests/frozen/promises.txt

A test fails if a line of that file no longer holds. This script never takes a line out.
"""

import enum
import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import carcassonne

FILE = Path(__file__).resolve().parent.parent / "python" / "tests" / "frozen" / "promises.txt"
# The protocols that a program can come to rely on.
SPECIAL = {"__bool__", "__contains__", "__float__", "__getitem__", "__iter__", "__len__"}


def call(name: str, function: Callable[..., object]) -> Iterator[str]:
    """A line for each way to pass each argument. A new optional one breaks none of them."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return
    own = [each for each in parameters if each.name not in ("self", "cls")]
    for position, each in enumerate(own):
        default = "" if each.default is each.empty else f" = {each.default!r}"
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name}({'*' if each.kind is each.VAR_POSITIONAL else '**'})"
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name}(#{position}: {each.name}{default})"
        if each.kind is each.KEYWORD_ONLY:
            yield f"{name}({each.name}{default})"
    variadic = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    needed = [each for each in own if each.default is each.empty and each.kind not in variadic]
    yield f"{name} needs {len(needed)}"


def members(name: str, cls: type) -> Iterator[str]:
    ours = [base for base in cls.__mro__ if base.__module__.startswith("carcassonne")]
    for base in cls.__mro__[1:-1]:
        if not base.__name__.startswith("_") and (base in ours or base.__module__ == "builtins"):
            yield f"{name} is a {base.__name__}"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        return
    if not issubclass(cls, BaseException | dict | str):
        yield from call(name, cls)
    names = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
    for key in names:
        if key in SPECIAL or not key.startswith("_"):
            yield f"{name}.{key}"
            if inspect.isroutine(method := getattr(cls, key, None)) and key not in SPECIAL:
                yield from call(f"{name}.{key}", method)


def python() -> Iterator[str]:
    found = pkgutil.walk_packages(carcassonne.__path__, "carcassonne.")
    for module_name in ["carcassonne", *(each.name for each in found if "._" not in each.name)]:
        module = importlib.import_module(module_name)
        for key in module.__all__:
            name, value = f"{module_name}.{key}", getattr(module, key)
            yield name
            if inspect.isclass(value):
                yield from members(name, value)
            elif callable(value):
                yield from call(name, value)


def help_of(*words: str) -> str:
    command = [sys.executable, "-m", "carcassonne", *words, "-h"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def flags() -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+)  ", help_of(), re.MULTILINE):
        if command == "help":
            continue
        text = help_of(command)
        yield re.findall(r"^Usage: (.*)", text, re.MULTILINE)[0]
        options = re.findall(r"^ {2,6}(?:(-\w), )?(--[\w-]+)( <)?", text, re.MULTILINE)
        for *names, takes_a_value in options:
            value = " VALUE" if takes_a_value else ""
            yield from (f"carcassonne {command} {name}{value}" for name in names if name)


def offered() -> set[str]:
    return {*python(), *flags()}


def promised() -> set[str]:
    return set(FILE.read_text("utf-8").splitlines())


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in sorted(promised() | offered())), "utf-8")
