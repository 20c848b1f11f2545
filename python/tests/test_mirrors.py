"""Python has a form for each variant of the engine's enums, as the Rust source lists them."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

import carcassonne as cc
from carcassonne._native.values import words

CRATES = Path(__file__).resolve().parents[2] / "crates"
BINDING = {path: path.read_text("utf-8") for path in (CRATES / "py" / "src").rglob("*.rs")}


def source(crate):
    text = "".join(path.read_text("utf-8") for path in (CRATES / crate / "src").rglob("*.rs"))
    return re.sub(r"^\s*//.*\n", "", text, flags=re.MULTILINE)


def variants(crate, name):
    """Each variant's name, with the names of its fields."""
    pattern = rf"^( *)pub enum {name} \{{\n(.*?)^\1\}}"
    indent, body = re.search(pattern, source(crate), re.MULTILINE | re.DOTALL).groups()
    found = re.findall(rf"^{indent}    ([A-Z]\w*)( \{{[^}}]*\}})?", body, re.MULTILINE)
    assert len(found) >= 3
    return {variant: re.findall(r"\b(\w+): ", fields) for variant, fields in found}


def kebab(name):
    return re.sub(r"(?<!^)([A-Z])", r"-\1", name).lower()


def binding(name):
    return BINDING[CRATES / "py" / "src" / name]


def test_each_enum_of_words_is_bound():
    in_rust = set(re.findall(r"^    pub enum (\w+) as \"", source("core"), re.MULTILINE))
    assert in_rust - set(words()) <= {"Rotation"}


@pytest.mark.parametrize(("name", "enum"), [("Action", cc.ActionKind), ("Ending", cc.Ending)])
def test_an_enum_with_fields_has_a_word_for_each_variant(name, enum):
    assert [kebab(variant) for variant in variants("core", name)] == list(enum)


@pytest.mark.parametrize(("name", "fields"), variants("core", "Event").items())
def test_each_event_has_a_class_with_its_fields(name, fields):
    assert issubclass(getattr(cc, name), cc.Event)
    assert f'("{name}", ' in binding("events.rs")
    ours = {field.name for field in dataclasses.fields(getattr(cc, name))}
    # These two are spread over several fields, and `from` is a keyword of Python.
    assert set(fields) - {"placement", "piece"} <= ours | ({"from"} if "captor" in ours else set())


@pytest.mark.parametrize(
    ("name", "exception"),
    [
        ("PlayError", cc.IllegalActionError),
        ("RulesError", cc.RulesError),
        ("SetupError", cc.SetupError),
        ("MirrorError", cc.MirrorError),
    ],
)
def test_each_error_has_a_reason_and_attributes_for_its_facts(name, exception):
    table = binding("errors.rs").split(f"raise_with_reason!({name} as ")[1].split("});")[0]
    rows = dict(re.findall(r"(\w+) \{([\w:, ]*)\},", table))
    assert list(rows) == list(variants("core", name))
    facts = {fact for row in rows.values() for fact in re.findall(r"\b\w+\b(?!:)", row)}
    assert facts <= set(inspect.get_annotations(exception))


def test_each_option_of_the_rules_is_a_keyword():
    body = re.search(r"pub struct Options \{(.*?)\}", source("core"), re.DOTALL)
    options = set(re.findall(r"pub (\w+):", body[1])) - {"preset", "players"}
    assert options == set(cc.RuleOptions.__annotations__)
    with pytest.raises(TypeError, match="the options are") as caught:
        cc.Rules(nothing=1)
    assert options <= set(re.findall(r"\w+", str(caught.value)))


@pytest.mark.parametrize(
    ("crate", "name", "file"),
    [
        ("core", "Action", "actions/facts.rs"),
        ("core", "Basis", "events.rs"),
        ("core", "LineError", "errors.rs"),
        ("arena", "ArenaError", "errors.rs"),
        ("learn", "LearnError", "learn.rs"),
    ],
)
def test_the_binding_names_each_variant(crate, name, file):
    named = set(re.findall(r"::([A-Z]\w*)", binding(file)))
    assert set(variants(crate, name)) - named == set()


def test_no_files_of_the_binding_import_each_other():
    imports = {}
    for path, text in BINDING.items():
        module = path.relative_to(CRATES / "py" / "src").parts[0].removesuffix(".rs")
        imports.setdefault(module, set()).update(set(re.findall(r"crate::(\w+)", text)) - {module})
    while free := [name for name, used in imports.items() if not used & imports.keys()]:
        imports = {name: used for name, used in imports.items() if name not in free}
    assert imports == {}
