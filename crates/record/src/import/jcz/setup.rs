//! The rules of a JCloisterZone save, in which tiles and pieces are chosen apart.

use std::collections::BTreeMap;

use carcassonne::{
    Edition, Expansion, Figure, Options, Part, Preset, Rules, TileKind, TitleScoring,
};
use serde_json::Value;

use super::tiles::{self, Set};
use crate::import::{integer, is_on, items};
use crate::words::{quoted, unquoted};
use crate::{RecordError, RecordErrorKind};

/// The most unknown names that a refusal lists.
const LISTED: usize = 12;

/// Each part with its names: as an element from version 5 on, and as a capability before.
const ELEMENTS: [(Part, &str); 30] = [
    (Part::Inns, "inn Inn"),
    (Part::Cathedrals, "cathedral Cathedral"),
    (Part::Goods, "traders TradeGoods"),
    (Part::Big, "big-follower BigFollower"),
    (Part::Builder, "builder Builder"),
    (Part::Pig, "pig Pig"),
    (Part::Abbot, "abbot"),
    (Part::Dragon, "dragon Dragon"),
    (Part::Fairy, "fairy Fairy"),
    (Part::Princess, "princess Princess"),
    (Part::Portals, "portal Portal"),
    (Part::King, "king KingAndRobberBaron"),
    (Part::Robber, "robber KingAndRobberBaron"),
    (Part::Shrines, "shrine Shrine"),
    (Part::Herds, "pig-herd PigHerd"),
    (Part::Towers, "tower Tower"),
    (Part::Abbey, "abbey Abbey"),
    (Part::Mayor, "mayor Mayor"),
    (Part::Wagon, "wagon Wagon"),
    (Part::Barn, "barn Barn"),
    (Part::Shepherd, "shepherd Sheep"),
    (Part::Hills, "hill Hill"),
    (Part::Vineyards, "vineyard Vineyard"),
    (Part::BigTop, "big-top"),
    (Part::Acrobats, "acrobats"),
    (Part::Ringmaster, "ringmaster"),
    (Part::Count, "count Count"),
    (Part::Bridges, "bridge Bridge"),
    (Part::Castles, "castle Castle"),
    (Part::Bazaars, "bazaar Bazaar"),
];

/// The program's rules of which we play only the usual value, by the part that they bear on.
const FIXED_RULES: [(Part, &str, &str); 3] = [
    (Part::Barn, "barn-placement", "not-occupied"),
    (Part::Hills, "hill-tiebreaker", "at-least-one-follower"),
    (Part::Count, "count-move", "by-player"),
];

/// What a save asks for, whichever version wrote it.
#[derive(Default)]
pub(super) struct Setup {
    sets: Vec<(Set, usize)>,
    parts: Vec<Part>,
    followers: usize,
    doubled: Vec<Figure>,
    title_scoring: TitleScoring,
    farmers: bool,
    /// Whether gardens can be claimed.
    pub gardens: bool,
    /// By the names of version 5, or of version 4.
    rules: Value,
    is_early: bool,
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
        let (rules, is_early) = (setup["rules"].clone(), setup["sets"].is_null());
        let mut read = Self { rules, is_early, ..Self::default() };
        for (name, copies) in entries(&setup["expansions"]).chain(entries(&setup["sets"])) {
            read.add_set(name, count(copies));
        }
        for name in items(&setup["expansions"]).iter().filter_map(Value::as_str) {
            read.add_set(name, 1);
        }
        if is_early {
            // The earliest saves list no capabilities: each expansion is played whole.
            if setup["capabilities"].is_null() {
                let boxes = Expansion::ALL.iter().map(|expansion| expansion.parts());
                let used = boxes.filter(|parts| read.parts.contains(&parts[0]));
                read.parts = used.flatten().copied().collect();
            }
            read.followers = 7;
            read.farmers = read.rules["FARMERS"].is_null() || is_on(&read.rules["FARMERS"]);
            for name in items(&setup["capabilities"]).iter().filter_map(Value::as_str) {
                read.add_element(name, 1);
            }
        } else {
            entries(&setup["elements"]).for_each(|(name, n)| read.add_element(name, count(n)));
        }
        for (part, rule, usual) in FIXED_RULES {
            let value = &setup["rules"][rule];
            if read.parts.contains(&part) && !value.is_null() && value != usual {
                read.refuse(format!("the {rule} {}", quoted(&unquoted(value))));
            }
        }
        let titles = &setup["rules"]["king-and-robber-scoring"];
        let has_title = read.parts.contains(&Part::King) || read.parts.contains(&Part::Robber);
        if has_title && !titles.is_null() && titles != "default" {
            match unquoted(titles).replace('/', "-").parse() {
                Ok(scoring) => read.title_scoring = scoring,
                Err(_) => read
                    .refuse(format!("the king-and-robber-scoring {}", quoted(&unquoted(titles)))),
            }
        }
        if read.parts.contains(&Part::Hills) && is_on(&read.rules["ON_HILL_NUMBER_TIEBREAKER"]) {
            read.refuse("ON_HILL_NUMBER_TIEBREAKER".into());
        }
        if !read.unknown.is_empty() {
            read.unknown.dedup();
            read.unknown.truncate(LISTED);
            return Err(RecordErrorKind::Unsupported(read.unknown).into());
        }
        if read.sets.is_empty() {
            return Err(RecordError::syntax("the save's `setup` names no set of tiles"));
        }
        if read.gardens && read.sets.iter().any(|(set, _)| set.part.is_none() && set.is_second) {
            read.parts.push(Part::GardenTiles);
        }
        read.parts.retain(|part| ![Part::Pig, Part::Barn].contains(part) || read.farmers);
        Ok(read)
    }

    fn add_set(&mut self, name: &str, copies: usize) {
        if let Some(set) = Set::named(name) {
            self.parts.extend(set.part);
            return self.sets.push((set, copies));
        }
        let bare = name.strip_suffix(":1").or(name.strip_suffix(":2")).unwrap_or(name);
        let usual = bare.to_lowercase().replace(['_', '/'], "-");
        self.refuse(if usual == name { usual } else { format!("{usual} ({name})") });
    }

    fn add_element(&mut self, name: &str, count: usize) {
        let is_named = |(_, names): &(Part, &str)| names.split(' ').any(|own| own == name);
        match name {
            "small-follower" => self.followers = count,
            "farmers" => self.farmers = true,
            "garden" => self.gardens = true,
            // The river's rules come with its tiles.
            "StandardGame" | "River" | "river" => {}
            _ if !ELEMENTS.iter().any(is_named) => self.refuse(name.to_owned()),
            _ if count > 1 => match name.trim_end_matches("-follower").parse() {
                Ok(figure)
                    if count == 2 && Options::default().doubled([figure]).build().is_ok() =>
                {
                    self.doubled.push(figure);
                    self.add_element(name, 1);
                }
                _ => self.refuse(format!("{count} of {name} for each player")),
            },
            _ => self.parts.extend(ELEMENTS.into_iter().filter(is_named).map(|(part, _)| part)),
        }
    }

    fn refuse(&mut self, name: String) {
        self.unknown.push(name.chars().take(80).collect());
    }

    /// The start tile of a save that names none.
    pub fn usual_start(&self) -> &'static str {
        let has_river =
            [Part::RiverTiles, Part::River2Tiles].iter().any(|it| self.parts.contains(it));
        if has_river { "RI/s" } else { "BA/RCr" }
    }

    /// The options but for the start tile and the deck.
    pub fn options(&self, players: usize) -> Options {
        let chosen = |part: &Part| self.parts.contains(part);
        // A save lists the rules of absent expansions too.
        let rule = |part, key: &str, value: &str, early: &str| {
            chosen(&part) && (self.rules[key] == value || is_on(&self.rules[early]))
        };
        let is_tiny = integer(&self.rules["tiny-city-scoring"]) == Some(2);
        let has_no_auction = ["bazaar-no-auction", "BAZAAR_NO_AUCTION"].map(|key| &self.rules[key]);
        let mut options = Options::new(Preset::Official, players)
            .farmers(self.farmers)
            .title_scoring(self.title_scoring)
            .doubled(self.doubled.clone())
            .tiny_city(is_tiny || is_on(&self.rules["TINY_CITY_2_POINTS"]))
            .unfinished_penalty(self.rules["inn-and-cathedral-final-scoring"] != "ignore")
            .forced_princess(rule(
                Part::Princess,
                "princess-action",
                "must",
                "PRINCESS_MUST_REMOVE_KNIGHT",
            ))
            .dragon_after_scoring(rule(
                Part::Dragon,
                "dragon-move",
                "after-scoring",
                "DRAGON_MOVE_AFTER_SCORING",
            ))
            .fairy_on_tile(rule(Part::Fairy, "fairy-placement", "on-tile", "FAIRY_ON_TILE"))
            .wagon_connected(
                chosen(&Part::Wagon) && (self.is_early || self.rules["wagon-move"] == "C1"),
            )
            .all_quarters_open(
                chosen(&Part::Count) && self.rules["coc-final-scoring"] == "any-district",
            )
            .bazaar_bidding(!(chosen(&Part::Bazaars) && has_no_auction.into_iter().any(is_on)));
        options.followers = Some(self.followers).filter(|&followers| followers != 7);
        for &expansion in Expansion::ALL {
            let parts = expansion.parts().iter().copied();
            // The program seats six at any game. Here the sixth colour comes with the inns.
            if chosen(&expansion.parts()[0]) || (expansion == Expansion::Inns && players == 6) {
                options.expansions.push(expansion);
                options.disable.extend(parts.filter(|part| !chosen(part)));
            } else {
                options.enable.extend(parts.filter(chosen));
            }
        }
        if self.gardens && self.sets.iter().any(|(set, _)| set.part.is_some() && set.is_second) {
            options.edition = Edition::Second;
        }
        options
    }

    /// Completes the options. `deck` is what lies in the boxes, less the tiles that start the game.
    pub fn rules(
        &self,
        mut options: Options,
        start: TileKind,
        deck: &[(&str, TileKind, usize)],
    ) -> Result<Options, RecordError> {
        // A mark does nothing without a tile that shows it, and we need not ask for it with one.
        let bare = |options: &Options, part| {
            let mut without = options.clone();
            without.enable.retain(|&other| other != part);
            without.build().map(|rules| rules.has(part))
        };
        let is_idle = |options: &Options, part| -> Result<bool, RecordError> {
            Ok(bare(options, part)? == options.clone().build()?.has(part))
        };
        for part in options.enable.clone() {
            if is_idle(&options, part)? {
                options.enable.retain(|&other| other != part);
            }
        }
        let usual = options.clone().build()?;
        let is_unasked = |part: &Part| usual.has(*part) && !self.parts.contains(part);
        options.disable.extend(ELEMENTS.map(|(part, _)| part).into_iter().filter(is_unasked));
        options.start = (usual.start() != start).then_some(start);
        let mut counts = BTreeMap::new();
        for &(_, tile, copies) in deck.iter().filter(|&&(.., copies)| copies > 0) {
            *counts.entry(tile).or_default() += copies;
        }
        if !options.clone().build()?.deck().eq(counts.clone()) {
            options.deck = Some(counts);
        }
        Ok(options)
    }

    /// The copies of each of the program's ids, with our tile for it.
    pub fn deck(&self, start: TileKind) -> Vec<(&'static str, TileKind, usize)> {
        let mut counts = BTreeMap::new();
        for (set, boxes) in &self.sets {
            for (id, copies) in set.tiles() {
                *counts.entry(id).or_insert(0) += copies * boxes;
            }
        }
        if self.parts.contains(&Part::River2Tiles) {
            counts.remove("RI.1/I.e");
        }
        let entry = |(id, copies): (&'static str, usize)| {
            let (tile, _) = tiles::tile(id, self.gardens).ok()?;
            // However many boxes are mixed, there is one of each lake. The spring is never drawn.
            let copies = if ["RI10", "RV02"].contains(&tile.as_str()) { 1 } else { copies };
            (id != "RI.1/I.s" && !id.starts_with("CO/")).then_some((id, tile, copies))
        };
        let mut deck: Vec<_> = counts.into_iter().filter_map(entry).collect();
        if let Some((.., copies)) = deck.iter_mut().find(|&&mut (_, tile, _)| tile == start) {
            *copies = copies.saturating_sub(1);
        }
        deck
    }
}
