//! The engine's options in plain words. The form for a new game is built from this list.

use std::collections::BTreeMap;

use carcassonne::{
    Edition, Expansion, FarmScoring, Options, Preset, Rules, RulesError, Tie, TitleScoring,
};
use serde::Serialize;

use crate::language::{Text, text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setting {
    /// Its key in the engine's options. A dot leads into an object.
    id: &'static str,
    label: Text,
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
        values: Vec<(&'static str, Text)>,
    },
    /// A whole number from 0 up. Left empty, it is not sent.
    Count {
        most: usize,
        placeholder: Text,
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
    let presets = [
        (Preset::Official.name(), text!("value-official")),
        (Preset::Basic.name(), text!("value-basic")),
    ];
    let farms = [FarmScoring::Majority, FarmScoring::EachFarmer, FarmScoring::FirstEdition]
        .map(|one| (one.name(), farm_scoring(one)));
    let dragon = [
        switch("forced_princess", text!("setting-forced-princess"), options.forced_princess),
        switch("dragon_after_scoring", text!("setting-dragon-late"), options.dragon_after_scoring),
        switch("dragon_tiles_wait", text!("setting-dragon-waits"), options.dragon_tiles_wait),
        switch("fairy_on_tile", text!("setting-fairy-on-tile"), options.fairy_on_tile),
        switch("fairy_at_end", text!("setting-fairy-at-end"), options.fairy_at_end),
    ];
    let later = [
        (Expansion::River2, "river_room", text!("setting-river-room"), options.river_room),
        (Expansion::River2, "lake_draws_again", text!("setting-lake"), options.lake_draws_again),
        (Expansion::Abbey, "wagon_connected", text!("setting-wagon"), options.wagon_connected),
        (Expansion::Abbey, "last_abbeys", text!("setting-last-abbeys"), options.last_abbeys),
        (Expansion::Count, "abbot_enters", text!("setting-abbot-enters"), options.abbot_enters),
        (
            Expansion::Count,
            "all_quarters_open",
            text!("setting-quarters"),
            options.all_quarters_open,
        ),
        (
            Expansion::Bridges,
            "bridge_beside",
            text!("setting-bridge-beside"),
            options.bridge_beside,
        ),
        (Expansion::Bridges, "bazaar_bidding", text!("setting-bidding"), options.bazaar_bidding),
    ];
    let editions = [
        (Edition::First.name(), text!("value-first-edition")),
        (Edition::Second.name(), text!("value-second-edition")),
    ];
    let ties = [
        (Tie::Shared.name(), text!("value-shared")),
        (Tie::LaterPlayer.name(), text!("value-later")),
        (Tie::EarlierPlayer.name(), text!("value-earlier")),
    ];
    let titles = [
        (TitleScoring::Counted.name(), text!("value-titles-counted")),
        (TitleScoring::Fixed.name(), text!("value-titles-fixed")),
        (TitleScoring::Paired.name(), text!("value-titles-paired")),
        (TitleScoring::Running.name(), text!("value-titles-running")),
    ];
    let titles =
        pick("title_scoring", text!("setting-titles"), options.title_scoring.name(), &titles);
    let table = options.points;
    let points = [
        ("points.city", text!("points-city"), table.city),
        ("points.unfinished_city", text!("points-open-city"), table.unfinished_city),
        ("points.shield", text!("points-shield"), table.shield),
        ("points.unfinished_shield", text!("points-open-shield"), table.unfinished_shield),
        ("points.road", text!("points-road"), table.road),
        ("points.unfinished_road", text!("points-open-road"), table.unfinished_road),
        ("points.monastery", text!("points-monastery"), table.monastery),
        ("points.unfinished_monastery", text!("points-open-monastery"), table.unfinished_monastery),
        ("points.farm", text!("points-farm"), table.farm),
    ];
    let penalty = text!("setting-penalty");
    let mut settings = vec![
        pick("edition", text!("setting-edition"), options.edition.name(), &editions),
        pick("preset", text!("setting-preset"), options.preset.name(), &presets),
        pick("farm_scoring", text!("setting-farms"), options.farm_scoring.name(), &farms),
        count(
            "followers",
            text!("setting-followers"),
            options.followers,
            Rules::MAX_FOLLOWERS,
            text!("as-in-preset"),
        ),
        pick("tie", text!("setting-tie"), options.tie.name(), &ties),
        switch("farmers", text!("setting-farmers"), options.farmers),
        switch("tiny_city", text!("setting-tiny-city"), options.tiny_city),
        switch("score_marker", text!("setting-score-marker"), options.score_marker),
        of(Expansion::Inns, switch("unfinished_penalty", penalty, options.unfinished_penalty)),
        of(Expansion::King, titles),
    ];
    settings.extend(dragon.map(|one| of(Expansion::Dragon, one)));
    settings.extend(later.map(|(expansion, id, label, on)| of(expansion, switch(id, label, on))));
    settings.extend(points.map(|(id, label, value)| {
        count(
            id,
            label,
            Some(value as usize),
            carcassonne::PointsTable::MAX_POINTS as usize,
            text!("as-in-box"),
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

fn farm_scoring(scoring: FarmScoring) -> Text {
    match scoring {
        FarmScoring::Majority => text!("value-majority"),
        FarmScoring::EachFarmer => text!("value-each-farmer"),
        FarmScoring::FirstEdition => text!("value-by-city"),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

/// The engine's refusal, with the form's labels in the place of any identifiers.
pub fn explain(error: &RulesError) -> Text {
    if let RulesError::ScoringWithoutFarmers { scoring } = *error {
        text!("bad-farms", value = farm_scoring(scoring))
    } else if matches!(error, RulesError::NoScoreMarker) {
        text!("bad-marker")
    } else {
        text!("bad-rules", code = error.code(), english = Text::plain(error))
    }
}
