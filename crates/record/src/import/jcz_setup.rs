//! The rules of a JCloisterZone save, in which tiles and pieces are chosen apart.

use std::collections::BTreeMap;

use carcassonne::{Expansion, Options, Part, Preset, Rules, Tile, TileKind};
use serde_json::Value;

use super::{integer, is_on, items, jcz_tiles};
use crate::{RecordError, RecordErrorKind};

/// The most unknown names that a refusal lists.
const LISTED: usize = 12;

/// The parts that do nothing without the tiles that show them.
const MARKS: [Part; 6] =
    [Part::Inns, Part::Cathedrals, Part::Goods, Part::Dragon, Part::Princess, Part::Portals];

#[derive(Clone, Copy, PartialEq)]
enum Set {
    Base(Edition),
    /// The tiles whose names start so.
    Extra(Part, &'static str, Edition),
}

/// The second edition has gardens on some tiles.
#[derive(Clone, Copy, PartialEq)]
enum Edition {
    First,
    Second,
}

/// What a save asks for, whichever version wrote it.
#[derive(Default)]
pub(super) struct Setup {
    sets: Vec<(Set, usize)>,
    parts: Vec<Part>,
    followers: usize,
    farmers: bool,
    /// Whether gardens can be claimed.
    pub gardens: bool,
    tiny_city: bool,
    no_unfinished_penalty: bool,
    forced_princess: bool,
    dragon_after_scoring: bool,
    fairy_on_tile: bool,
    unknown: Vec<String>,
}

fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = object.as_object().into_iter().flatten();
    all.filter(|(_, value)| is_on(value)).map(|(name, value)| (name.as_str(), value))
}

fn count(value: &Value) -> usize {
    integer(value).map_or(1, |count| count.clamp(0, Rules::MAX_TILES as i64) as usize)
}

impl Setup {
    pub fn read(setup: &Value) -> Result<Self, RecordError> {
        let (mut read, rules) = (Self::default(), &setup["rules"]);
        for (name, copies) in entries(&setup["expansions"]).chain(entries(&setup["sets"])) {
            read.add_set(name, count(copies));
        }
        for name in items(&setup["expansions"]).iter().filter_map(Value::as_str) {
            read.add_set(name, 1);
        }
        if setup["sets"].is_null() {
            // The earliest saves list no capabilities: each expansion is played whole.
            if setup["capabilities"].is_null() {
                let boxes = Expansion::ALL.iter().map(|expansion| expansion.parts());
                let used = boxes.filter(|parts| read.parts.contains(&parts[0]));
                read.parts = used.flatten().copied().collect();
            }
            read.followers = 7;
            read.farmers = rules["FARMERS"].is_null() || is_on(&rules["FARMERS"]);
            read.tiny_city = is_on(&rules["TINY_CITY_2_POINTS"]);
            read.forced_princess = is_on(&rules["PRINCESS_MUST_REMOVE_KNIGHT"]);
            read.dragon_after_scoring = is_on(&rules["DRAGON_MOVE_AFTER_SCORING"]);
            read.fairy_on_tile = is_on(&rules["FAIRY_ON_TILE"]);
            for name in items(&setup["capabilities"]).iter().filter_map(Value::as_str) {
                read.add_element(name, 1);
            }
        } else {
            read.tiny_city = integer(&rules["tiny-city-scoring"]) == Some(2);
            read.no_unfinished_penalty = rules["inn-and-cathedral-final-scoring"] == "ignore";
            read.forced_princess = rules["princess-action"] == "must";
            read.dragon_after_scoring = rules["dragon-move"] == "after-scoring";
            read.fairy_on_tile = rules["fairy-placement"] == "on-tile";
            entries(&setup["elements"]).for_each(|(name, n)| read.add_element(name, count(n)));
        }
        if !read.unknown.is_empty() {
            read.unknown.truncate(LISTED);
            return Err(RecordErrorKind::Unsupported(read.unknown).into());
        }
        if read.sets.is_empty() {
            return Err(RecordError::syntax("the save's `setup` names no set of tiles"));
        }
        if read.gardens && read.sets.iter().any(|&(set, _)| set == Set::Base(Edition::Second)) {
            read.parts.push(Part::GardenTiles);
        }
        read.parts.retain(|&part| part != Part::Pig || read.farmers);
        Ok(read)
    }

    fn add_set(&mut self, name: &str, copies: usize) {
        let (bare, edition) = match name.strip_suffix(":2") {
            Some(bare) => (bare, Edition::Second),
            None => (name.strip_suffix(":1").unwrap_or(name), Edition::First),
        };
        let set = match bare {
            "BASIC" | "basic" => Set::Base(edition),
            "INNS_AND_CATHEDRALS" | "inns-and-cathedrals" => {
                Set::Extra(Part::InnsTiles, "IC", edition)
            }
            "TRADERS_AND_BUILDERS" | "traders-and-builders" => {
                Set::Extra(Part::TradersTiles, "TB", edition)
            }
            "PRINCESS_AND_DRAGON" | "princess-and-dragon" => {
                Set::Extra(Part::DragonTiles, "PD", edition)
            }
            "RIVER" | "river/1" => Set::Extra(Part::RiverTiles, "RI", edition),
            _ => {
                let usual = bare.to_lowercase().replace(['_', '/'], "-");
                let same = usual == name;
                return self.refuse(if same { usual } else { format!("{usual} ({name})") });
            }
        };
        if let Set::Extra(part, ..) = set {
            self.parts.push(part);
        }
        self.sets.push((set, copies));
    }

    fn add_element(&mut self, name: &str, count: usize) {
        let part = match name {
            "small-follower" => return self.followers = count,
            "farmers" => return self.farmers = true,
            "garden" => return self.gardens = true,
            // The river's rules come with its tiles, and none of our tiles has a pig herd.
            "StandardGame" | "River" | "river" | "PigHerd" | "pig-herd" => return,
            "Inn" | "inn" => Part::Inns,
            "Cathedral" | "cathedral" => Part::Cathedrals,
            "TradeGoods" | "traders" => Part::Goods,
            "BigFollower" | "big-follower" => Part::Big,
            "Builder" | "builder" => Part::Builder,
            "Pig" | "pig" => Part::Pig,
            "abbot" => Part::Abbot,
            "Dragon" | "dragon" => Part::Dragon,
            "Fairy" | "fairy" => Part::Fairy,
            "Princess" | "princess" => Part::Princess,
            "Portal" | "portal" => Part::Portals,
            _ => return self.refuse(name.to_owned()),
        };
        if count > 1 {
            self.refuse(format!("{count} of {name} for each player"));
        }
        self.parts.push(part);
    }

    fn refuse(&mut self, name: String) {
        self.unknown.push(name.chars().take(80).collect());
    }

    /// The start tile of a save that names none.
    pub fn usual_start(&self) -> &'static str {
        if self.parts.contains(&Part::RiverTiles) { "RI/s" } else { "BA/RCr" }
    }

    pub fn options(&self, players: usize, start: TileKind) -> Result<Options, RecordError> {
        let mut options = Options::new(Preset::Official, players)
            .farmers(self.farmers)
            .tiny_city(self.tiny_city)
            .unfinished_penalty(!self.no_unfinished_penalty);
        options.followers = Some(self.followers).filter(|&followers| followers != 7);
        let chosen = |part: &Part| self.parts.contains(part);
        // A save lists the rules of absent expansions too.
        options.forced_princess = self.forced_princess && chosen(&Part::Princess);
        options.dragon_after_scoring = self.dragon_after_scoring && chosen(&Part::Dragon);
        options.fairy_on_tile = self.fairy_on_tile && chosen(&Part::Fairy);
        let is_mark = |part: &Part| MARKS.contains(part);
        for &expansion in Expansion::ALL {
            let parts = expansion.parts().iter().copied();
            // The program seats six at any game. Here the sixth colour comes with the inns.
            if chosen(&expansion.parts()[0]) || (expansion == Expansion::Inns && players == 6) {
                options.expansions.push(expansion);
                options.disable.extend(parts.filter(|part| !chosen(part)));
            } else {
                options.enable.extend(parts.filter(|part| chosen(part) && !is_mark(part)));
            }
        }
        if options.clone().build()?.start() != start {
            options.start = Some(start);
        }
        let deck = self.deck(start)?;
        let gardens = Tile::catalogue().filter_map(jcz_tiles::with_garden);
        options.tiles = gardens.filter(|tile| deck.contains_key(&tile.kind())).collect();
        if !options.clone().build()?.deck().eq(deck.clone()) {
            options.deck = Some(deck);
        }
        Ok(options)
    }

    fn deck(&self, start: TileKind) -> Result<BTreeMap<TileKind, usize>, RecordError> {
        let has_gardens = |edition| edition == Edition::Second && self.gardens;
        let mut deck = BTreeMap::new();
        for &(set, copies) in &self.sets {
            let tiles: Vec<(TileKind, usize)> = match set {
                Set::Extra(_, prefix, edition) => Tile::catalogue()
                    .filter(|tile| tile.kind().as_str().starts_with(prefix))
                    .filter(|tile| !tile.kind().as_str().ends_with('g'))
                    .flat_map(|tile| match jcz_tiles::with_garden(tile) {
                        Some(garden) if has_gardens(edition) => {
                            vec![(tile.kind(), tile.copies() - 1), (garden.kind(), 1)]
                        }
                        _ => vec![(tile.kind(), tile.copies())],
                    })
                    .collect(),
                Set::Base(edition) => {
                    let gardens = has_gardens(edition).then_some(Part::GardenTiles);
                    let options = Options::default().enable(gardens);
                    let rules = options.build()?;
                    rules.deck().chain([(rules.start(), 1)]).collect()
                }
            };
            for (tile, count) in tiles {
                // However many boxes are mixed, a river has one spring and one lake.
                let unique = matches!(tile.as_str(), "RI01" | "RI10");
                *deck.entry(tile).or_default() += if unique { count } else { count * copies };
            }
        }
        deck.entry(start).and_modify(|count: &mut usize| *count = count.saturating_sub(1));
        deck.retain(|_, count| *count > 0);
        Ok(deck)
    }
}
