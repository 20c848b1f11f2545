//! Everything about a game's rules but its tiles and who starts, in the form that the engine tests.

use super::Deck;
use super::parts::{PartSet, Turns};
use super::{Expansion, FarmScoring, Options, Part, PointsTable, Preset, Rules, RulesError, Tie};
use crate::expansion::river::is_volcano_lake;
use crate::player::MAX_PLAYERS;
use crate::{Figure, Player, Rotation, TitleScoring};

/// Rules are equal if their settings and decks are, so a setting that has no effect in a game
/// has its default value.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub players: u8,
    /// How many of each figure a player has.
    pub figures: [u8; Figure::COUNT],
    /// Whether there are figures besides followers.
    pub extra_figures: bool,
    /// Whether a turn can have more to it than a tile and a figure on that tile.
    pub long_turns: bool,
    /// Whether that can be more than the dragon brings.
    pub full_turns: bool,
    /// The parts that make turns long.
    parts: PartSet,
    pub farmers: bool,
    pub farm_scoring: FarmScoring,
    pub tiny_city: bool,
    pub inns: bool,
    pub cathedrals: bool,
    pub goods: bool,
    pub unfinished_penalty: bool,
    pub dragon: DragonSettings,
    pub tie: Tie,
    pub table: PointsTable,
    pub river_room: bool,
    pub lake_draws_again: bool,
    pub wagon_connected: bool,
    pub last_abbeys: bool,
    pub abbot_enters: bool,
    pub all_quarters_open: bool,
    pub bridge_beside: bool,
    pub bazaar_bidding: bool,
    pub title_scoring: TitleScoring,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DragonSettings {
    pub dragon: bool,
    pub fairy: bool,
    pub princess: bool,
    pub portals: bool,
    pub after_scoring: bool,
    pub forced_princess: bool,
    pub fairy_on_tile: bool,
    pub fairy_at_end: bool,
}

impl Settings {
    pub(super) fn new(options: &Options, parts: PartSet, deck: &Deck) -> Result<Self, RulesError> {
        let has = |part| parts.contains(part);
        let players = options.players;
        let sixth_colour =
            options.expansions.contains(&Expansion::Inns) || has(Part::InnsTiles) || has(Part::Big);
        if !(1..MAX_PLAYERS + usize::from(sixth_colour)).contains(&players) {
            return Err(RulesError::Players { players });
        }
        if let Some(player) = options.first_player.filter(|player| player.index() >= players) {
            return Err(RulesError::FirstPlayer { player, players });
        }
        if !options.farmers && options.farm_scoring != FarmScoring::Majority {
            return Err(RulesError::ScoringWithoutFarmers { scoring: options.farm_scoring });
        }
        options.points.check()?;
        let preset_followers = match options.preset {
            Preset::Basic if players > 2 => 8,
            Preset::Basic | Preset::Official => 7,
        };
        let followers = options.followers.unwrap_or(preset_followers);
        if followers > Rules::MAX_FOLLOWERS {
            return Err(RulesError::Followers { followers });
        }
        let followers =
            followers.checked_sub(options.score_marker.into()).ok_or(RulesError::NoScoreMarker)?;
        let single = [Figure::Follower, Figure::Abbot, Figure::Shepherd];
        if let Some(&figure) = options.doubled.iter().find(|figure| single.contains(figure)) {
            return Err(RulesError::NotDoubled { figure });
        }
        let boxed = |figure| match figure {
            Figure::Follower => followers as u8,
            Figure::Big => has(Part::Big).into(),
            Figure::Builder => has(Part::Builder).into(),
            Figure::Pig => has(Part::Pig).into(),
            Figure::Abbot => has(Part::Abbot).into(),
            Figure::Mayor => has(Part::Mayor).into(),
            Figure::Wagon => has(Part::Wagon).into(),
            Figure::Barn => has(Part::Barn).into(),
            Figure::Shepherd => has(Part::Shepherd).into(),
            Figure::Ringmaster => has(Part::Ringmaster).into(),
        };
        let figures: [u8; Figure::COUNT] = std::array::from_fn(|index| {
            let figure = Figure::ALL[index];
            boxed(figure) * if options.doubled.contains(&figure) { 2 } else { 1 }
        });
        let dragon = DragonSettings {
            dragon: has(Part::Dragon),
            fairy: has(Part::Fairy),
            princess: has(Part::Princess),
            portals: has(Part::Portals),
            after_scoring: options.dragon_after_scoring && has(Part::Dragon),
            forced_princess: options.forced_princess && has(Part::Princess),
            fairy_on_tile: options.fairy_on_tile && has(Part::Fairy),
            fairy_at_end: options.fairy_at_end || !has(Part::Fairy),
        };
        let has_lake = deck.tiles.iter().any(|tile| is_volcano_lake(tile.face(Rotation::R0)));
        let lake_draws_again = options.lake_draws_again && has_lake;
        let needs_all = lake_draws_again
            || figures[1..].contains(&2)
            || deck.tiles.iter().any(|tile| tile.face(Rotation::R0).is_irregular);
        let turns = if needs_all { Turns::Full } else { parts.turns() };
        Ok(Self {
            players: players as u8,
            figures,
            extra_figures: figures[1..].iter().any(|&count| count > 0),
            long_turns: turns > Turns::Plain,
            full_turns: turns == Turns::Full,
            parts: parts.without_tiles(),
            farmers: options.farmers,
            farm_scoring: options.farm_scoring,
            tiny_city: options.tiny_city,
            inns: has(Part::Inns),
            cathedrals: has(Part::Cathedrals),
            goods: has(Part::Goods),
            unfinished_penalty: options.unfinished_penalty,
            dragon,
            tie: options.tie,
            table: options.points,
            river_room: options.river_room && has(Part::River2Tiles),
            lake_draws_again,
            wagon_connected: options.wagon_connected && has(Part::Wagon),
            last_abbeys: options.last_abbeys && has(Part::Abbey),
            abbot_enters: options.abbot_enters && has(Part::Count) && has(Part::Abbot),
            all_quarters_open: options.all_quarters_open && has(Part::Count),
            bridge_beside: options.bridge_beside && has(Part::Bridges),
            bazaar_bidding: options.bazaar_bidding && has(Part::Bazaars),
            title_scoring: match has(Part::King) || has(Part::Robber) {
                true => options.title_scoring,
                false => TitleScoring::default(),
            },
        })
    }

    #[inline(always)]
    pub fn seats(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        (0..self.players).map(Player::new)
    }
}
