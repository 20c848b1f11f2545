//! The engine's options in plain words. The form for a new game is built from this list.

use std::collections::BTreeMap;

use carcassonne::{Expansion, FarmScoring, Options, Preset, Rules, RulesError, Tie};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setting {
    /// Its key in the engine's options. A dot leads into an object.
    id: &'static str,
    label: &'static str,
    /// The expansion without which it is not offered.
    expansion: Option<&'static str>,
    control: Control,
    usual: SettingValue,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Control {
    Switch,
    /// Values with their labels.
    Pick {
        values: Vec<(&'static str, &'static str)>,
    },
    /// A whole number from 0 up. Left empty, it is not sent.
    Count {
        most: usize,
        placeholder: &'static str,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum SettingValue {
    Switch(bool),
    Text(String),
}

/// The settings, each with its value in these options.
fn list(options: &Options) -> Vec<Setting> {
    let setting =
        |id, label, control, usual| Setting { id, label, expansion: None, control, usual };
    let switch = |id, label, on| setting(id, label, Control::Switch, SettingValue::Switch(on));
    let pick = |id, label, value: &str, values: &[_]| {
        setting(
            id,
            label,
            Control::Pick { values: values.to_vec() },
            SettingValue::Text(value.into()),
        )
    };
    let count = |id, label, value: Option<usize>, most, placeholder| {
        let value = value.map(|count| count.to_string()).unwrap_or_default();
        setting(id, label, Control::Count { most, placeholder }, SettingValue::Text(value))
    };
    let of = |expansion: Expansion, one| Setting { expansion: Some(expansion.name()), ..one };
    let presets =
        [(Preset::Official.name(), "Official: the boxed game"), (Preset::Basic.name(), "Basic")];
    let farms = [
        (FarmScoring::Majority.name(), "Most farmers on a field"),
        (FarmScoring::EachFarmer.name(), "Every farmer scores"),
        (FarmScoring::FirstEdition.name(), "First edition, by city"),
    ];
    let dragon = [
        switch(
            "forced_princess",
            "The princess must send a follower home",
            options.forced_princess,
        ),
        switch(
            "dragon_after_scoring",
            "The dragon moves after scoring, not before",
            options.dragon_after_scoring,
        ),
        switch(
            "dragon_tiles_wait",
            "No dragon tile is drawn before the first volcano",
            options.dragon_tiles_wait,
        ),
        switch(
            "fairy_on_tile",
            "The fairy helps every follower on her tile",
            options.fairy_on_tile,
        ),
        switch(
            "fairy_at_end",
            "The fairy gives her bonus in the final scoring too",
            options.fairy_at_end,
        ),
    ];
    let ties = [
        (Tie::Shared.name(), "They share the win"),
        (Tie::LaterPlayer.name(), "The later player wins"),
        (Tie::EarlierPlayer.name(), "The earlier player wins"),
    ];
    let table = options.points;
    let points = [
        ("points.city", "A tile of a completed city", table.city),
        ("points.unfinished_city", "A tile of an unfinished city", table.unfinished_city),
        ("points.shield", "A shield of a completed city", table.shield),
        ("points.unfinished_shield", "A shield of an unfinished city", table.unfinished_shield),
        ("points.road", "A tile of a completed road", table.road),
        ("points.unfinished_road", "A tile of an unfinished road", table.unfinished_road),
        ("points.monastery", "A completed monastery", table.monastery),
        (
            "points.unfinished_monastery",
            "A tile of an unfinished monastery",
            table.unfinished_monastery,
        ),
        ("points.farm", "A completed city, to a farm", table.farm),
    ];
    let penalty = "Unfinished inns and cathedrals score nothing";
    let mut settings = vec![
        pick("preset", "Preset", options.preset.name(), &presets),
        pick("farm_scoring", "Farm scoring", options.farm_scoring.name(), &farms),
        count(
            "followers",
            "Followers each",
            options.followers,
            Rules::MAX_FOLLOWERS,
            "as in the preset",
        ),
        pick("tie", "If players tie", options.tie.name(), &ties),
        switch("farmers", "Farmers", options.farmers),
        switch("tiny_city", "A city of two tiles scores 2", options.tiny_city),
        switch("score_marker", "One follower marks the score", options.score_marker),
        of(Expansion::Inns, switch("unfinished_penalty", penalty, options.unfinished_penalty)),
    ];
    settings.extend(dragon.map(|one| of(Expansion::Dragon, one)));
    settings.extend(points.map(|(id, label, value)| {
        count(
            id,
            label,
            Some(value as usize),
            carcassonne::PointsTable::MAX_POINTS as usize,
            "as in the box",
        )
    }));
    settings
}

/// The settings as a first game has them.
pub fn usual() -> Vec<Setting> {
    list(&Options::new(Preset::Official, 2))
}

/// How a game was set up, for the next to start from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    expansions: Vec<&'static str>,
    values: BTreeMap<&'static str, SettingValue>,
}

impl Chosen {
    pub fn new(options: &Options) -> Self {
        Self {
            expansions: options.expansions.iter().map(|one| one.name()).collect(),
            values: list(options).into_iter().map(|one| (one.id, one.usual)).collect(),
        }
    }
}

/// The engine's refusal, with the form's labels in the place of its identifiers.
pub fn explain(error: &RulesError) -> String {
    let mut message = error.to_string();
    for Setting { id, label, control, .. } in usual() {
        let values = if let Control::Pick { values } = control { values } else { Vec::new() };
        for (id, label) in values.into_iter().chain([(id, label)]) {
            // The others are plain words already.
            if id.contains(['_', '-', '.']) {
                message = message.replace(id, &format!("“{label}”"));
            }
        }
    }
    message
}
