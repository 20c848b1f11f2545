"""List what the published crates offer, one promise a line, as their reference shows it.

cargo doc --workspace --no-deps
python scripts/rust_promises.py            adds the new ones to crates/testkit/promises.txt
python scripts/rust_promises.py --check    fails if one no longer holds, or is not listed

This script never takes a line out. It reads rustdoc's pages, since its JSON needs nightly Rust.
"""

import html
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FILE = ROOT / "crates" / "testkit" / "promises.txt"
ITEM = re.compile(r'<a href="((?:\w+/)*)(\w+)\.(\w+)\.html"')
DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
MEMBER = re.compile(
    r'<(?:section|span) id="(\w+\.[\w.]+|impl-[^"]*)(?:-\d+)?".*?'
    r'<(?:code|h[34] class="code-header")>(.*?)</(?:code|h[34])>',
    re.DOTALL,
)
PARTS = {"struct": "structfield", "enum": "variant", "trait": "tymethod"}
# Which types have these depends on the version of Rust.
UNSTABLE = re.compile(r"impl.* (!\w+|Freeze|Structural\w+|Trivial\w+|\w*Unpin|\w*UnwindSafe) for ")


def text(markup: str) -> str:
    """A declaration on one line, however rustdoc wrapped it."""
    plain = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    plain = re.sub(r",? ?(\)|$)", r"\1", " ".join(plain.replace("ⓘ", "").split()))
    return plain.replace("( ", "(").replace("pub ", "")


def promises(line: str) -> Iterator[str]:
    """What a program can rely on in a declaration: not its values or its parameters' names."""
    if function := re.match(r"(const )?(fn (\w+).*)", line):
        yield re.sub(r"\b[a-z_]\w*: ", "", function[2])
        if function[1]:
            yield f"const fn {function[3]}"
    elif line.startswith("const "):
        yield line.split(" = ")[0].removesuffix(";")
    else:
        yield line.removeprefix("#[non_exhaustive]").split(" where ")[0]


def members(page: str) -> Iterator[str]:
    """The fields, variants and methods of an item, and the traits that it has."""
    for section in page.split('<h2 id="')[1:]:
        if section.startswith(("deref-methods", "blanket-implementations")):
            continue
        of_traits = section.startswith(("trait-impl", "synthetic-impl", "implementors", "foreign"))
        for anchor, markup in MEMBER.findall(section):
            line = text(markup)
            wanted = anchor.startswith(("impl-", "associatedtype.")) == of_traits
            if not wanted or UNSTABLE.match(line):
                continue
            if variant := re.match(r"variant\.(\w+)\.field", anchor):
                line = f"{variant[1]}.{line}"
            elif anchor.startswith("variant.") and line.isidentifier():
                yield closed(line, page.count(f'id="{anchor}.field.'))
            yield from promises(line)


def closed(what: str, parts: int) -> str:
    """Programs match on all of such a thing, or implement all of it, so it cannot grow."""
    return f"{what} is closed at {parts}"


def item(kind: str, page: str) -> Iterator[str]:
    declaration = text(DECLARATION.findall(page)[0])
    if kind not in PARTS:
        yield from promises(declaration)
        return
    yield kind
    yield from members(page)
    if not re.search(r"^#\[non_exhaustive|private fields|\(.*\b_\b", declaration):
        yield closed(kind, len(re.findall(rf'id="{PARTS[kind]}\.\w+"', page)))


def crate(folder: Path) -> Iterator[str]:
    for module, kind, name in ITEM.findall((folder / "all.html").read_text("utf-8")):
        page = (folder / f"{module}{kind}.{name}.html").read_text("utf-8")
        path = f"{folder.name}/{module}{name}".replace("/", "::")
        yield from (f"{path}: {line}" for line in item(kind, page))


def offered() -> set[str]:
    command = ["cargo", "metadata", "--no-deps", "--format-version", "1"]
    workspace = json.loads(subprocess.check_output(command, cwd=ROOT))
    names = [each["name"] for each in workspace["packages"] if each["publish"] is None]
    reference = Path(workspace["target_directory"], "doc")
    return {line for name in names for line in crate(reference / name.replace("-", "_"))}


def main() -> int:
    promised, now = set(FILE.read_text("utf-8").splitlines()), offered()
    if "--check" not in sys.argv:
        promised |= now
        FILE.write_text("".join(f"{line}\n" for line in sorted(promised)), "utf-8")
    for line in sorted(promised - now):
        print(f"programs rely on {line}")
    for line in sorted(now - promised):
        print(f"if this is to stay, run scripts/rust_promises.py: {line}")
    return int(promised != now)


if __name__ == "__main__":
    sys.exit(main())
