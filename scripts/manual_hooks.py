"""MkDocs hooks that make a site of docs/, whose pages are written to be read in the repository."""

import copy
import re
from pathlib import Path

import griffe
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parent.parent
# The package's own names are too many for one page, so they go by the module that defines them.
FIRST_PAGE = "Games and rules"
PAGE_OF = {
    "_native.records": "Files and pictures",
    "_native.pictures": "Files and pictures",
    "_records": "Files and pictures",
    "_pictures": "Files and pictures",
    "_native.bots": "Bots and matches",
    "_bots": "Bots and matches",
    "_matches": "Bots and matches",
    "_reports": "Bots and matches",
    "_rows": "Bots and matches",
    "_native.events": "Events",
    "_events": "Events",
    "_values": "Values",
    "_holdings": "Values",
    "_enums": "Enums",
    "_errors": "Errors",
}
# What scripts/manual builds into the site afterwards.
OTHER_PARTS = ("play/index.html", "rust-reference/carcassonne/index.html")
DOCTEST = re.compile(r"^>>> .*(?:\n.+)*", re.MULTILINE)
EXAMPLE_LINK = re.compile(r"\]\(((?:\.\./)*)\.\./(examples/[^)#]+)\)")


class FenceExamples(griffe.Extension):
    """Marks the examples in docstrings as code. To Markdown, `>>>` begins a quotation."""

    def on_instance(self, *, obj: griffe.Object, **_: object) -> None:
        if obj.docstring:
            obj.docstring.value = DOCTEST.sub(r"```pycon\n\g<0>\n```", obj.docstring.value)


class KeepOverloads(griffe.Extension):
    """Keeps a method that a stub has only as overloads, which Griffe would leave out."""

    def on_class_members(self, *, cls: griffe.Class, **_: object) -> None:
        for name, overloads in cls.overloads.items():
            if overloads and name not in cls.members:
                method = copy.copy(max(overloads, key=lambda each: each.has_docstring))
                method.overloads = overloads
                cls.set_member(name, method)


def public_modules(module: griffe.Module) -> list[str]:
    own = sorted((name, each) for name, each in module.modules.items() if not each.is_alias)
    inner = [each for name, each in own if not name.startswith("_")]
    return [path for each in inner for path in (each.path, *public_modules(each))]


def reference() -> dict[str, str]:
    """The Markdown of each page of the Python reference, by its title."""
    package = griffe.load("carcassonne", search_paths=[ROOT / "python"], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    pages = {title: f"# {title}\n" for title in (FIRST_PAGE, *PAGE_OF.values())}
    for name in map(str, package.exports or ()):
        if isinstance(member := package[name], griffe.Alias):
            home = member.target_path.removeprefix("carcassonne.").rpartition(".")[0]
            pages[PAGE_OF.get(home, FIRST_PAGE)] += f"\n::: carcassonne.{name}\n"
    module_page = "::: {}\n    options: {{heading_level: 1, show_root_full_path: true}}\n"
    return pages | {path: module_page.format(path) for path in public_modules(package)}


def on_files(files: Files, config: MkDocsConfig) -> None:
    sections = {title: pages for entry in config.nav or () for title, pages in entry.items()}
    for title, markdown in reference().items():
        path = f"reference/{title.lower().replace(' ', '-')}.md"
        files.append(File.generated(config, path, content=markdown))
        sections["Python reference"].append({title: path})
    for path in OTHER_PARTS:
        files.append(File.generated(config, path, content="scripts/manual builds this part."))
    texts = [page.content_string for page in files.documentation_pages()]
    for path in {path for text in texts for _, path in EXAMPLE_LINK.findall(text)}:
        files.append(File.generated(config, path, abs_src_path=str(ROOT / path)))


def on_page_markdown(markdown: str, **_: object) -> str:
    # The examples that pages link to are in the site, beside the pages.
    markdown = EXAMPLE_LINK.sub(r"](\1\2)", markdown)
    # A block's file name becomes its title.
    markdown = re.sub(r"^(```\w+) (\S+)$", r'\1 title="\2"', markdown, flags=re.MULTILINE)
    # In a table, GitHub needs a backslash before a bar in code, and MkDocs would show it.
    return re.sub(r"`[^`\n]*`", lambda code: code[0].replace(r"\|", "|"), markdown)
