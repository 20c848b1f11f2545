"""Copy the extension module's docstrings into its stubs, which is where editors look for them.

python scripts/docstrings.py [--check] [SUBMODULE ...]
"""

import argparse
import ast
import importlib
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path

STUBS = Path(__file__).resolve().parent.parent / "python" / "carcassonne" / "_native"

Definition = ast.ClassDef | ast.FunctionDef


def outdated(body: list[ast.stmt], owner: object) -> Iterator[tuple[Definition, str]]:
    """Each definition of a stub whose docstring is not the real one, with the real one."""
    for node in body:
        if not isinstance(node, Definition) or node.name.startswith("__"):
            continue
        real = getattr(owner, node.name, None)
        doc = inspect.cleandoc(real.__doc__ or "") if real is not None else ""
        is_setter = any(ast.unparse(each).endswith(".setter") for each in node.decorator_list)
        if doc and not is_setter and doc != ast.get_docstring(node):
            yield node, doc
        if isinstance(node, ast.ClassDef):
            yield from outdated(node.body, real)


def insert(lines: list[str], node: Definition, doc: str) -> None:
    indent = " " * (node.col_offset + 4)
    text = doc.replace("\\", "\\\\").split("\n")
    text[0] = '"""' + text[0]
    if len(text) > 1:
        text.append("")
    text[-1] += '"""'
    new = [indent + line if line else "" for line in text]
    first = node.body[0]
    if ast.get_docstring(node) is not None:
        lines[first.lineno - 1 : first.end_lineno] = new
    elif ast.unparse(first) == "...":
        lines[first.lineno - 1 : first.lineno] = [
            lines[first.lineno - 1].removesuffix(" ..."),
            *new,
        ]
    else:
        lines[node.lineno : node.lineno] = [*new, ""]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report what is out of date")
    parser.add_argument("submodules", nargs="*")
    args = parser.parse_args()
    stale = False
    for name in args.submodules or sorted(path.stem for path in STUBS.glob("[!_]*.pyi")):
        path = STUBS / f"{name}.pyi"
        source = path.read_text(encoding="utf-8")
        module = importlib.import_module(f"carcassonne._native.{name}")
        changes = list(outdated(ast.parse(source).body, module))
        lines = source.split("\n")
        for node, doc in reversed(changes):
            insert(lines, node, doc)
        if changes and args.check:
            print(f"{path.name} is out of date: run scripts/docstrings.py", file=sys.stderr)
            stale = True
        elif changes:
            path.write_text("\n".join(lines), encoding="utf-8")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
