//! Finds messages that are missing, unused, or ask for what they are not given.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use carcassonne::{
    Expansion, FeatureKind, Figure, Goods, Mark, Phase, PlayError, Player, Quarter, Refusal,
    ScoreKind, Side, Terrain, Title,
};
use fluent_syntax::ast::{Entry, Resource};

use super::{LOCALES, Locale};

type Names = BTreeSet<String>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The names that follow each `opening` in a text, where no letter stands before that.
fn after(text: &str, opening: &str) -> Names {
    let is_part = |one: char| one.is_ascii_alphanumeric() || "-_".contains(one);
    let found = text.match_indices(opening).filter(|(at, _)| !text[..*at].ends_with(is_part));
    let rests = found.map(|(at, _)| text[at + opening.len()..].trim_start());
    let rests = rests.filter_map(|rest| match opening.ends_with('(') {
        true => rest.strip_prefix('"'),
        false => Some(rest),
    });
    rests.map(|rest| rest.chars().take_while(|&one| is_part(one)).collect()).collect()
}

/// Each message, as `id`, and each attribute, as `id.attribute`, with the message's variables.
fn messages(source: &str) -> BTreeMap<String, Names> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let alone = Resource { body: vec![Entry::Message(message.clone())] };
        let text = fluent_syntax::serializer::serialize(&alone).replace('$', " $");
        let attributes = message.attributes.iter().map(|one| format!(".{}", one.id.name));
        for suffix in attributes.chain([String::new()]) {
            let id = format!("{}{suffix}", message.id.name);
            assert!(all.insert(id.clone(), after(&text, "$")).is_none(), "{id} stands twice");
        }
    }
    all
}

/// The code in a folder and those below it, without comments.
fn code(folder: &Path, extension: &str) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => code(&path, extension),
        path if path.extension().is_some_and(|it| it == extension) && !path.ends_with(SELF) => {
            fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    let text: String = fs::read_dir(folder).unwrap().map(read).collect();
    text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}
const SELF: &str = "completeness.rs";

/// What `Text::named` can ask for.
fn families() -> Names {
    macro_rules! family {
        ($family:literal, $all:expr) => {
            $all.iter().map(|one| format!("{}-{}", $family, one.name())).collect::<Vec<_>>()
        };
    }
    let colours = (0..6).map(|seat| carcassonne_render::colour(Player::new(seat)).name);
    [
        family!("column", ScoreKind::ALL),
        family!("expansion", Expansion::ALL),
        family!("feature", FeatureKind::ALL),
        family!("figure", Figure::ALL),
        family!("goods", Goods::ALL),
        family!("mark", Mark::ALL),
        family!("quarter", Quarter::ALL),
        family!("title", Title::ALL),
        family!("decline", Vec::from_iter(Phase::ALL.iter().filter(|one| one.can_decline()))),
        family!("terrain", Terrain::ALL),
        Side::ALL.iter().map(|side| format!("side-{side}")).collect(),
        colours.map(|name| format!("colour-{name}")).collect(),
        crate::LEVELS.iter().map(|(name, _)| format!("level-{name}")).collect(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

#[track_caller]
fn assert_same(wanted: &Names, found: &Names, place: &str) {
    let missing: Vec<_> = wanted.difference(found).collect();
    let unused: Vec<_> = found.difference(wanted).collect();
    assert!(
        missing.is_empty() && unused.is_empty(),
        "{place} lacks {missing:?}; unused {unused:?}"
    );
}

fn ids(source: &str) -> Names {
    messages(source).into_keys().filter(|id| !id.contains('.')).collect()
}

#[test]
fn english_has_the_messages_that_the_code_asks_for_and_no_other() {
    let rust = after(&code(&Path::new(ROOT).join("src"), "rs"), "text!(");
    assert_same(&(&rust | &families()), &ids(LOCALES[0].session), "the session");
    let script = code(&Path::new(ROOT).join("web"), "js");
    assert_same(
        &(&after(&script, "t(") | &after(&script, "say(")),
        &ids(LOCALES[0].page),
        "the page",
    );
}

#[test]
fn each_language_has_the_messages_of_english_and_no_further_variable() {
    let sides: [fn(&Locale) -> &str; 2] = [|one| one.session, |one| one.page];
    for (locale, side) in LOCALES.iter().flat_map(|locale| sides.map(|side| (locale, side))) {
        let (english, own) = (messages(side(&LOCALES[0])), messages(side(locale)));
        assert_same(
            &english.keys().cloned().collect(),
            &own.keys().cloned().collect(),
            locale.code,
        );
        for (id, variables) in own {
            // The comment above an English message names what only other languages need.
            assert!(variables.is_subset(&english[&id]), "{id} in {}: {variables:?}", locale.code);
        }
    }
}

#[test]
fn each_of_the_engines_refusals_is_translated() {
    // Serde writes an error under its code, and lists them all when it meets another.
    let unknown = serde_json::from_str::<PlayError>("\"?\"").unwrap_err().to_string();
    let mut codes = after(&unknown, "`");
    codes.retain(|code| !["", "refused"].contains(&code.as_str()));
    let reasons = Refusal::ALL.iter().map(|reason| reason.name().to_owned()).collect();
    for locale in &LOCALES[1..] {
        for (id, keys) in [("\nillegal =", &codes), ("\nrefused =", &reasons)] {
            let message = locale.session.split(id).nth(1).unwrap().split("*[").next();
            assert_same(keys, &after(message.unwrap(), "["), locale.code);
        }
    }
}
