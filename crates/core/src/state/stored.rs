//! A state as it is stored: what lies on the table, checked when it is loaded.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{State, with_position};
use crate::setup::{Note, Progress};
use crate::version::{Later, Version};
use crate::{
    Axis, Cell, Ending, Figure, Goods, Holdings, Location, Part, Phase, Piece, Placement, Player,
    PlayerSet, Points, Quarter, Rotation, Rules, Setup, SetupError, Spot, TileKind,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: Version,
    rules: Rules,
    phase: Phase,
    /// Whose turn it is.
    player: Player,
    second_turn: bool,
    hand: Option<TileKind>,
    ending: Option<Ending>,
    /// In the order in which they were placed.
    tiles: Vec<StoredTile>,
    figures: Vec<StoredPiece>,
    discards: Vec<TileKind>,
    points: Vec<Points>,
    goods: BTreeMap<Goods, Vec<u16>>,
    #[serde(default, skip_serializing_if = "Later::is_omitted")]
    extras: Later<Extras>,
    #[serde(default, skip_serializing_if = "Later::is_omitted")]
    later: Later<Expansions>,
}

/// What the expansions after the dragon's add, as a [`Setup`] has it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expansions {
    holdings: Vec<Holdings>,
    towers: Vec<(Cell, u8)>,
    bridges: Vec<(Cell, Axis)>,
    castles: Vec<Location>,
    count: Option<Quarter>,
    big_top: Option<Cell>,
    animals: Vec<u8>,
    buried: usize,
    /// Where the phase is one of theirs.
    progress: Option<Progress>,
    notes: Vec<Note>,
}

/// What version 2 adds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Extras {
    first_player: Option<Player>,
    gone: PlayerSet,
    dragon: Option<Cell>,
    dragon_path: Vec<Cell>,
    dragon_mover: Option<Player>,
    earned_second_turn: bool,
    fairy: Option<Cell>,
    fairy_follower: Option<Location>,
    had_fairy_point: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTile {
    tile: TileKind,
    x: i32,
    y: i32,
    rotation: Rotation,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPiece {
    player: Player,
    figure: Figure,
    x: i32,
    y: i32,
    spot: Spot,
}

impl State {
    /// The lowest version of the stored format that can hold this position.
    pub fn format_version(&self) -> u32 {
        self.version().0
    }

    pub(crate) fn version(&self) -> Version {
        let ledger = self.ledger();
        self.rules()
            .version()
            .max(Version::SECOND.when(ledger.was_set_up || !ledger.gone.is_empty()))
    }
}

impl Serialize for State {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (version, setup) = (self.version(), self.to_setup());
        let tiles = setup.tiles.iter().map(|&(tile, Placement { cell, rotation })| StoredTile {
            tile,
            x: cell.x,
            y: cell.y,
            rotation,
        });
        let figures = setup.figures.iter().map(|piece| {
            let Location { cell: Cell { x, y }, spot } = piece.location;
            StoredPiece { player: piece.player, figure: piece.figure, x, y, spot }
        });
        let extras = (version > Version::FIRST).then(|| Extras {
            first_player: setup.first_player,
            gone: setup.gone,
            dragon: setup.dragon,
            dragon_path: self.dragon_path(),
            dragon_mover: self.decider_out_of_order(),
            earned_second_turn: self.ledger().earned_second_turn,
            fairy: setup.fairy,
            fairy_follower: setup.fairy_follower,
            had_fairy_point: setup.progress == Progress::Discarded,
        });
        let later = self.compiled().settings.full_turns.then(|| Expansions {
            holdings: setup.holdings,
            towers: setup.towers,
            bridges: setup.bridges,
            castles: setup.castles,
            count: setup.count_quarter,
            big_top: setup.big_top,
            animals: setup.animals_shown,
            buried: setup.buried,
            progress: matches!(setup.progress, Progress::Paused { .. }).then_some(setup.progress),
            notes: setup.notes,
        });
        let stored = Stored {
            version,
            phase: self.phase(),
            player: setup.to_act,
            second_turn: setup.second_turn,
            hand: setup.hand,
            ending: setup.ending,
            tiles: tiles.collect(),
            figures: figures.collect(),
            discards: self.discards(),
            points: self.points().to_vec(),
            goods: setup.goods,
            extras: Later::new(extras, &serializer),
            later: Later::new(later, &serializer),
            rules: setup.rules,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Stored::deserialize(from)?.restore().map_err(serde::de::Error::custom)
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

impl Stored {
    fn restore(self) -> Result<State, String> {
        let is_played = self.version == Version::FIRST;
        if is_played {
            self.check_as_played()?;
        }
        let mut state =
            self.setup().and_then(|setup| setup.build()).map_err(|error| error.to_string())?;
        require(
            (state.phase(), state.hand(), state.ending()) == (self.phase, self.hand, self.ending),
            "the phase does not agree with the hand, the ending or the tiles left",
        )?;
        require(self.points.len() == state.scores().len(), "there must be points for each player")?;
        let ledger = with_position!(&mut state.position, position => &mut position.ledger);
        // They are stored by kind, and with any final scoring.
        for (seat, points) in self.points.iter().enumerate() {
            let sum: u64 = points.iter().map(|(_, points)| u64::from(points)).sum();
            require(sum <= Setup::MAX_SCORE.into(), "a score is larger than any game allows")?;
            let may_owe = self.rules.has(Part::Bazaars);
            require(may_owe || points.signed_total() >= 0, "only a bazaar brings a score below 0")?;
            ledger.points[seat] = *points;
        }
        ledger.total_scores();
        ledger.was_set_up = !is_played;
        Ok(state)
    }

    /// Version 1 holds only positions that were played from the start tile, under its rules.
    fn check_as_played(&self) -> Result<(), String> {
        let start = StoredTile { tile: self.rules.start(), x: 0, y: 0, rotation: Rotation::R0 };
        require(self.tiles.first() == Some(&start), "the first tile must be the start tile")?;
        require(
            self.extras.value.is_none() && self.later.value.is_none(),
            "format version 1 has no extras",
        )?;
        let mut taken = std::collections::BTreeSet::from([(0, 0)]);
        match self.figures.iter().position(|piece| !taken.insert((piece.x, piece.y))) {
            Some(index) => {
                Err(format!("figure {}: that tile cannot take another figure", index + 1))
            }
            None => Ok(()),
        }
    }

    /// Everything but the points.
    fn setup(&self) -> Result<Setup, SetupError> {
        let no_extras = Extras::default();
        let extras = self.extras.value.as_ref().unwrap_or(&no_extras);
        let tiles = self.tiles.iter().map(|t| (t.tile, Placement::new((t.x, t.y), t.rotation)));
        let figures = self.figures.iter().map(|&StoredPiece { player, figure, x, y, spot }| {
            Piece::new(player, figure, Location { cell: Cell::new(x, y), spot })
        });
        let tile = self.tiles.last().map_or(Cell::ORIGIN, |last| Cell::new(last.x, last.y));
        let later = self.later.value.clone().unwrap_or_default();
        let progress = later.progress.unwrap_or(if self.phase == Phase::Claim {
            Progress::Claim(tile)
        } else if self.phase == Phase::Dragon {
            let (path, mover) = (extras.dragon_path.clone(), extras.dragon_mover);
            Progress::Dragon { tile, path, earned_second_turn: extras.earned_second_turn, mover }
        } else if extras.had_fairy_point && [Phase::Draw, Phase::Abbey].contains(&self.phase) {
            Progress::Discarded
        } else {
            Progress::Fresh
        });
        let mut setup = Setup {
            rules: self.rules.clone(),
            tiles: tiles.collect(),
            figures: figures.collect(),
            hand: self.hand,
            to_act: self.player,
            // Whether a ransom is on offer depends on them.
            scores: self
                .points
                .iter()
                .filter(|_| self.hand.is_some() && self.rules.has(Part::Towers))
                .map(Points::signed_total)
                .collect(),
            remaining: None,
            goods: self.goods.clone(),
            dragon: extras.dragon,
            fairy: extras.fairy,
            fairy_follower: extras.fairy_follower,
            second_turn: self.second_turn,
            first_player: extras.first_player,
            gone: extras.gone,
            ending: self.ending,
            holdings: later.holdings,
            towers: later.towers,
            bridges: later.bridges,
            castles: later.castles,
            count_quarter: later.count,
            big_top: later.big_top,
            animals_shown: later.animals,
            buried: later.buried,
            progress,
            notes: later.notes,
        };
        let discards = crate::rules::add_up(self.discards.iter().map(|&tile| (tile, 1)));
        setup.remaining = Some(setup.left_without(&discards)?);
        Ok(setup)
    }
}
