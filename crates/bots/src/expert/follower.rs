//! What can befall a follower where it stands, and what a special one adds to its feature.

use carcassonne::{
    Basis, Cell, FeatureKind, Figure, Location, Mark, Neutral, Part, Piece, PlayerSet, Rules, Spot,
    State,
};

use super::net::UNIT;
use super::pair::End;
use super::term::{Stretch, Subject, Term, flag};
use super::unseen::{Odds, squash};

/// The inputs that say whether the fairy is on the follower's tile, and whether she favours it.
const GUARDED: usize = 0;
const FAVOURED: usize = 1;

/// The neutral figures and the towers of one position, and the terms of its followers.
#[derive(Default)]
pub struct Followers {
    pub terms: Vec<(Piece, Term)>,
    /// Whether an ordinary follower has a term too.
    has_hazards: bool,
    fairy_on_tile: bool,
    dragon: Option<Cell>,
    /// The walks that are still to come, and the chance that the next begins where the dragon is.
    walks: (u32, f32),
    fairy: Option<Cell>,
    fairy_follower: Option<Piece>,
    big_top: Option<Cell>,
    /// The towers that can take a floor, each with how far it would then reach.
    towers: Vec<(Cell, u32)>,
    with_floors: PlayerSet,
}

impl Followers {
    pub fn new(rules: &Rules) -> Self {
        let hazards = [Part::Dragon, Part::Fairy, Part::Princess, Part::Towers, Part::BigTop];
        Self {
            has_hazards: hazards.into_iter().any(|part| rules.has(part)),
            fairy_on_tile: rules.options().fairy_on_tile,
            ..Self::default()
        }
    }

    /// Turns to a position, with no terms yet.
    pub fn read(&mut self, state: &State, odds: &Odds) {
        self.terms.clear();
        if !self.has_hazards {
            return;
        }
        let walks = if state.rules().has(Part::Dragon) { odds.dragon_tiles() } else { 0 };
        self.walks = (walks, walks as f32 / (walks + odds.volcanoes()).max(1) as f32);
        (self.dragon, self.fairy) = (state.neutral(Neutral::Dragon), state.neutral(Neutral::Fairy));
        (self.fairy_follower, self.big_top) =
            (state.fairy_follower(), state.neutral(Neutral::BigTop));
        if state.rules().has(Part::Towers) {
            self.read_towers(state);
        }
    }

    fn read_towers(&mut self, state: &State) {
        self.with_floors =
            state.playing().iter().filter(|&p| state.holdings(p).floors > 0).collect();
        self.towers.clear();
        let built = state.towers();
        for tile in state.tiles().filter(|tile| tile.design.has_mark(Mark::Tower)) {
            let floors = built.iter().find(|(cell, _)| *cell == tile.cell).map_or(0, |(_, n)| *n);
            self.towers.push((tile.cell, u32::from(floors) + 1));
        }
        for piece in state.pieces().filter(|piece| piece.location.spot == Spot::Tower) {
            self.towers.retain(|&(cell, _)| cell != piece.location.cell);
        }
    }

    /// Whether a figure needs a term.
    #[inline(always)]
    pub fn concerns(&self, piece: Piece) -> bool {
        piece.figure.is_follower()
            && (self.has_hazards || piece.figure != Figure::Follower)
            && !matches!(piece.location.spot, Spot::Quarter(_))
    }

    /// The term of a follower on `end`, or on no feature. It need not stand there yet.
    pub fn term(&self, state: &State, piece: Piece, end: Option<End>, odds: &Odds) -> Term {
        let (Location { cell, spot }, seat) = (piece.location, piece.player.index());
        // What the margin loses with it. The features that it shares lose less.
        let at_stake = end.map_or(0.0, |end| {
            let without = end.strengths.without(seat, piece.figure.strength().max(1));
            (end.strengths.share(seat) - without.share(seat)) * end.promise
        });
        let stretch = Stretch::for_stake(at_stake);
        let (stake, kind) = (at_stake * stretch.point(), end.map(|end| end.kind));
        let offset = |other: Cell| (other.x.abs_diff(cell.x), other.y.abs_diff(cell.y));
        let is_exposed = !matches!(spot, Spot::Castle(_));
        let steps = self.dragon.map(offset).map(|(x, y)| x + y).filter(|_| is_exposed);
        let within = |most: u32| self.walks.1 * flag(steps.is_some_and(|steps| steps <= most));
        let nearness = (within(1) + within(2) + within(3) + within(5)) / 4.0;
        let has_rival_floors = is_exposed && self.with_floors.iter().any(|p| p != piece.player);
        let towers = |more_floors: u32| {
            let reaches = |&&(tower, reach): &&(Cell, u32)| {
                let (x, y) = offset(tower);
                x.min(y) == 0 && x.max(y) <= reach + more_floors
            };
            flag(has_rival_floors && self.towers.iter().any(|tower| reaches(&tower)))
        };
        let by_big_top = self.big_top.map(offset).is_some_and(|(x, y)| x <= 1 && y <= 1);
        let (is, is_on) =
            (|figure| flag(piece.figure == figure), |other| flag(kind == Some(other)));
        let inputs = [
            flag(self.fairy == Some(cell)),
            flag(self.favours(piece, self.fairy, self.fairy_follower)),
            stake,
            end.map_or(0.0, |end| end.worth * stretch.point()),
            end.map_or(0.0, |end| end.chance),
            end.map_or(0.0, |end| end.soon),
            is_on(FeatureKind::City),
            is_on(FeatureKind::Road),
            is_on(FeatureKind::Field),
            is_on(FeatureKind::Monastery) + is_on(FeatureKind::Garden),
            is(Figure::Big),
            is(Figure::Abbot),
            is(Figure::Mayor),
            is(Figure::Wagon),
            is(Figure::Ringmaster),
            within(1),
            within(2),
            within(3),
            within(5),
            nearness * stake,
            squash(self.walks.0),
            squash(self.walks.0) * stake,
            is_on(FeatureKind::City) * squash(odds.princesses()),
            is_on(FeatureKind::City) * squash(odds.princesses()) * stake,
            flag(has_rival_floors),
            towers(0),
            towers(0) * stake,
            towers(1),
            flag(by_big_top),
            ringmaster_points(state, piece, odds) / UNIT,
            flag(state.rules().has(Part::Fairy) && state.rules().options().fairy_at_end),
        ];
        Term::new(Subject::Follower, piece.player.into(), inputs, stretch, odds)
    }

    fn favours(&self, piece: Piece, fairy: Option<Cell>, beside: Option<Piece>) -> bool {
        if self.fairy_on_tile { fairy == Some(piece.location.cell) } else { beside == Some(piece) }
    }

    /// The terms that change if the fairy goes to the follower at `to`, before and after.
    pub fn with_fairy(&self, to: Location) -> impl Iterator<Item = (&Term, Term)> {
        let beside = self.terms.iter().map(|&(piece, _)| piece).find(|piece| piece.location == to);
        self.terms.iter().filter_map(move |(piece, before)| {
            let mut after = *before;
            after.inputs[GUARDED] = flag(piece.location.cell == to.cell);
            after.inputs[FAVOURED] = flag(self.favours(*piece, Some(to.cell), beside));
            (after.inputs[..=FAVOURED] != before.inputs[..=FAVOURED]).then_some((before, after))
        })
    }
}

fn ringmaster_points(state: &State, piece: Piece, odds: &Odds) -> f32 {
    let Location { cell, spot } = piece.location;
    if piece.figure != Figure::Ringmaster || !spot.is_segment() {
        return 0.0;
    }
    let around =
        cell.surroundings().into_iter().chain([cell]).filter_map(|cell| state.tile_at(cell));
    let shows = around
        .filter(|tile| tile.design.has_mark(Mark::Circus) || tile.design.has_mark(Mark::Acrobats));
    odds.usual(state.rules().points(Basis::Ringmaster { tiles: shows.count() as u16 }, true))
}
