//! What the dragon may cost and the fairy may bring. The networks learned on the base game, so
//! these values are fixed, in points. Their sizes come from matches between settings.

use carcassonne::{Basis, Cell, FeatureKind, Location, Neutral, Part, Piece, Rules, State};

use super::features::EvalFeatures;
use super::term::Tally;
use super::unseen::Odds;

/// By a follower's distance from the dragon: the chance that the next walk eats it.
const REACH: [f32; 7] = [0.0, 0.455, 0.35, 0.21, 0.105, 0.042, 0.014];
/// The chance that a later walk, from wherever the dragon is then, spares a follower.
const SPARED_BY_LATER_WALK: f32 = 0.994;
/// The share of a farmer's risk that another follower runs, who goes home long before the end.
const STAY: f32 = 0.15;
/// What it is worth to get a farmer back early in the game. Others would come back anyway.
const FOLLOWER: f32 = 8.8;
/// How many turns the fairy can be expected to pay for before someone takes her away.
const FAIRY_TURNS: f32 = 0.1;
/// The share of a follower's risk that is left while she is on its tile.
const GUARDED: f32 = 0.85;
/// The chance that she is still there for the final scoring, from the last turns, and for any.
const FAIRY_STAYS_TO_THE_END: f32 = 0.65;
const FAIRY_STAYS_AT_MOST: f32 = 0.8;

/// A follower on the table.
struct Exposed {
    piece: Piece,
    /// What its owner can expect to lose to the dragon without the fairy on its tile.
    risk: f32,
    /// What the fairy's favour is worth on it.
    favour: f32,
}

/// The followers of one position, as the dragon and the fairy bear on them.
pub struct Exposure {
    has_dragon: bool,
    fairy_on_tile: bool,
    dragon: Option<Cell>,
    /// The chance that the dragon walks before a volcano takes it elsewhere.
    walks_from_here: f32,
    /// The chance that one of the walks after that eats a farmer.
    later_risk: f32,
    follower_worth: f32,
    fairy: Option<Cell>,
    fairy_follower: Option<Piece>,
    followers: Vec<Exposed>,
}

impl Exposure {
    /// `None` under rules with neither the dragon nor the fairy.
    pub fn new(rules: &Rules) -> Option<Self> {
        (rules.has(Part::Dragon) || rules.has(Part::Fairy)).then(|| Self {
            has_dragon: rules.has(Part::Dragon),
            fairy_on_tile: rules.options().fairy_on_tile,
            dragon: None,
            walks_from_here: 0.0,
            later_risk: 0.0,
            follower_worth: 0.0,
            fairy: None,
            fairy_follower: None,
            followers: Vec::new(),
        })
    }

    pub fn read(&mut self, state: &State, features: &EvalFeatures, odds: &Odds) {
        let (rules, time) = (state.rules(), odds.time);
        let walks = if self.has_dragon { odds.dragon_tiles() } else { 0 };
        self.walks_from_here = walks as f32 / (walks + odds.volcanoes()).max(1) as f32;
        self.later_risk = 1.0 - (1..walks).fold(1.0, |spared, _| spared * SPARED_BY_LATER_WALK);
        self.follower_worth = FOLLOWER * time.medium;
        (self.dragon, self.fairy) = (state.neutral(Neutral::Dragon), state.neutral(Neutral::Fairy));
        self.fairy_follower = state.fairy_follower();

        let turns = FAIRY_TURNS * time.short * odds.usual(rules.points(Basis::FairyTurn, false));
        let bonus = odds.usual(rules.points(Basis::FairyBonus, true));
        let at_end = if rules.options().fairy_at_end {
            FAIRY_STAYS_TO_THE_END * (1.0 - time.short)
        } else {
            0.0
        };
        self.followers.clear();
        for piece in state.pieces().filter(|piece| piece.figure.strength() > 0) {
            let Some(feature) = state.feature(piece.location) else { continue };
            let (kind, id) = (piece.location.spot.kind(), feature.id());
            let end = features.join_end(kind, id, odds);
            // Of several followers of one player on a feature, each carries a part of it.
            let (own, _) = end.strengths.against_rival(piece.player.index());
            let part = f32::from(piece.figure.strength()) / f32::from(own.max(1));
            let is_owner = end.strengths.owners().contains(piece.player);
            let promise = if is_owner { part * end.promise } else { 0.0 };
            let in_play = features.site(id).map_or(0.0, |place| {
                let site = &features.sites[place];
                if site.is_complete() { 1.0 } else { site.outlook.close_next }
            });
            self.followers.push(Exposed {
                piece,
                risk: self.risk(piece.location.cell, kind, promise),
                favour: turns + bonus * (in_play + at_end).min(FAIRY_STAYS_AT_MOST),
            });
        }
    }

    fn risk(&self, cell: Cell, kind: FeatureKind, promise: f32) -> f32 {
        let steps =
            |from: Cell| from.x.abs_diff(cell.x) as usize + from.y.abs_diff(cell.y) as usize;
        let reach = self.dragon.and_then(|from| REACH.get(steps(from))).unwrap_or(&0.0);
        let eaten = 1.0 - (1.0 - self.walks_from_here * reach) * (1.0 - self.later_risk);
        if kind == FeatureKind::Field {
            eaten * (promise - self.follower_worth).max(0.0)
        } else {
            eaten * STAY * promise
        }
    }

    /// What a new follower on a free feature can expect to lose of that feature's `promise`.
    pub fn risk_of_claim(&self, cell: Cell, kind: FeatureKind, promise: f32) -> f32 {
        if self.fairy == Some(cell) { 0.0 } else { self.risk(cell, kind, promise) }
    }

    pub fn add(&self, tally: &mut Tally) {
        self.add_with_fairy(tally, self.fairy, self.fairy_follower, 1.0);
    }

    /// The tally if the player had moved the fairy to their follower at `to` instead of passing.
    pub fn with_fairy(&self, mut tally: Tally, to: Location) -> Tally {
        let follower =
            self.followers.iter().map(|exposed| exposed.piece).find(|p| p.location == to);
        self.add_with_fairy(&mut tally, self.fairy, self.fairy_follower, -1.0);
        self.add_with_fairy(&mut tally, Some(to.cell), follower, 1.0);
        tally
    }

    fn add_with_fairy(
        &self,
        tally: &mut Tally,
        at: Option<Cell>,
        beside: Option<Piece>,
        sign: f32,
    ) {
        for &Exposed { piece, risk, favour } in &self.followers {
            let is_safe = at == Some(piece.location.cell);
            let is_favoured = if self.fairy_on_tile { is_safe } else { beside == Some(piece) };

            let risk = if is_safe { risk * GUARDED } else { risk };
            let favour = if is_favoured { favour } else { 0.0 };
            tally.points[piece.player.index()] += sign * (favour - risk);
        }
    }
}
