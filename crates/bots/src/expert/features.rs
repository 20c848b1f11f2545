//! A position as the evaluation sees it: sites, farms and the joins between them.
//!
//! After a placement, only what lies near the new tile is read again.

use carcassonne::{Cell, Feature, FeatureId, FeatureKind, Figure, Part, Rules, Side, State};

use super::farm::{Farm, OpenCities};
use super::join::{Join, JoinEnd};
use super::site::{Area, Site};
use super::term::{Strengths, Term};
use super::unseen::Odds;
use crate::play::{has_full_turns, seats};
use crate::unknown;

/// A figure on a field.
#[derive(Clone, Copy)]
struct Farmer {
    /// The field's id when the figure was read. The field may have merged since.
    field: FeatureId,
    seat: u8,
    figure: Figure,
}

pub struct EvalFeatures {
    /// Every city, every unfinished road, and the monasteries and gardens that matter.
    pub sites: Vec<Site>,
    /// From this index on, the sites were read for this position and have no output yet.
    pub fresh: usize,
    /// The fields that have a farmer or border a city.
    pub farms: Vec<Farm>,
    farmers: Vec<Farmer>,
    /// One for each cell and pair of ports.
    joins: Vec<Join>,
    /// One for each pair of features of which one is claimed, or may be in this turn.
    pairs: Vec<Join>,
    /// By feature id, an index into `sites` or `farms`. It is never cleared: an entry counts only if
    /// what it points to has the id.
    places: Vec<u16>,
    /// How many figures were on the table at the last whole reading.
    figures: usize,
    has_full_turns: bool,
}

/// The feature that an id of this position, or of an earlier one, belongs to by now.
#[inline(always)]
fn current(state: &State, id: FeatureId) -> Feature<'_> {
    state.feature_by_id(id).expect("the id comes from this game")
}

impl EvalFeatures {
    pub fn new(rules: &Rules) -> Self {
        let (sites, farms, farmers) = (Vec::new(), Vec::new(), Vec::new());
        let places = vec![0; rules.feature_id_limit()];
        let has_full_turns = has_full_turns(rules);
        Self {
            sites,
            fresh: 0,
            farms,
            farmers,
            joins: Vec::new(),
            pairs: Vec::new(),
            places,
            figures: 0,
            has_full_turns,
        }
    }

    /// Reads a whole position.
    #[inline(always)]
    pub fn read(&mut self, state: &State, odds: &Odds) {
        self.sites.clear();
        (self.fresh, self.figures) = (0, state.pieces().len());
        for feature in state.features() {
            self.add_site(state, &feature, odds, false);
        }
        self.read_farmers(state);
        self.joins.clear();
        for cell in state.open_cells() {
            Join::find(state, cell, odds, &mut self.joins);
        }
        self.gather_farms(state);
        self.gather_pairs(&[]);
    }

    #[inline(always)]
    fn read_farmers(&mut self, state: &State) {
        self.farmers.clear();
        for piece in state.pieces().filter(|piece| piece.location.spot.kind() == FeatureKind::Field)
        {
            let field = state.feature(piece.location).map(|field| field.id());
            let (seat, figure) = (piece.player.index() as u8, piece.figure);
            self.farmers.extend(field.map(|field| Farmer { field, seat, figure }));
        }
    }

    /// Reads the position that follows `before` when a tile goes on `cell` and the player passes.
    /// The `claimable` features are read closely enough to try a figure on them. Those in `distant`
    /// are the ones among them that a portal leads to.
    #[inline(always)]
    pub fn follow(
        &mut self,
        before: &Self,
        state: &State,
        cell: Cell,
        odds: &Odds,
        claimable: &[FeatureId],
        distant: &[FeatureId],
    ) {
        let changed = Area::around(cell);
        // A barn or a challenge sends figures home from afar.
        let lost_figures = self.has_full_turns && state.pieces().len() != before.figures;
        let is_stale = |site: &&Site| {
            site.watches.meets(&changed)
                || distant.contains(&site.id)
                || (lost_figures && !site.strengths.is_free())
        };
        self.sites.clear();
        self.sites.extend(before.sites.iter().filter(|site| !is_stale(site)));
        self.fresh = self.sites.len();
        for (place, site) in self.sites.iter().enumerate() {
            self.places[site.id.index()] = place as u16;
        }
        let stale = before.sites.iter().filter(is_stale).map(|site| site.id);
        let others = stale.chain(distant.iter().copied()).map(|id| current(state, id));
        for feature in state.features_on(cell).chain(others) {
            if self.site(feature.id()).is_none() {
                self.add_site(state, &feature, odds, claimable.contains(&feature.id()));
            }
        }
        if lost_figures {
            self.read_farmers(state);
        } else {
            self.farmers.clone_from(&before.farmers);
        }
        self.joins.clear();
        for join in &before.joins {
            let ends = join.ends.map(|id| current(state, id).id());
            let distance = (join.cell.x - cell.x).abs() + (join.cell.y - cell.y).abs();
            // Those beside the new tile are found anew below.
            if distance > 1 && ends[0] != ends[1] {
                self.joins.push(Join { ends, ..*join });
            }
        }
        for &side in Side::ALL {
            Join::find(state, cell.neighbour(side), odds, &mut self.joins);
        }
        self.gather_farms(state);
        self.gather_pairs(claimable);
    }

    #[inline(always)]
    fn add_site(&mut self, state: &State, feature: &Feature, odds: &Odds, claimable: bool) {
        let matters = match feature.kind() {
            FeatureKind::Field => false,
            FeatureKind::City => true,
            // While the dragon walks, a completed road still has its followers.
            FeatureKind::Road => claimable || feature.open_edges() > 0 || feature.is_claimed(),
            FeatureKind::Monastery | FeatureKind::Garden => claimable || feature.is_claimed(),
            _ => unknown(feature.kind()),
        };
        if matters {
            self.places[feature.id().index()] = self.sites.len() as u16;
            self.sites.push(Site::read(state, feature, odds, claimable));
        }
    }

    /// The index of a feature in `sites`.
    #[inline(always)]
    pub fn site(&self, id: FeatureId) -> Option<usize> {
        let place = usize::from(self.places[id.index()]);
        self.sites.get(place).is_some_and(|site| site.id == id).then_some(place)
    }

    #[inline(always)]
    fn farm(&self, id: FeatureId) -> Option<usize> {
        let place = usize::from(self.places[id.index()]);
        self.farms.get(place).is_some_and(|farm| farm.id == id).then_some(place)
    }

    /// The index of a field in `farms`, to which it is added if need be.
    #[inline(always)]
    pub fn ensure_farm(&mut self, state: &State, id: FeatureId) -> usize {
        let field = current(state, id);
        self.farm(field.id()).unwrap_or_else(|| {
            self.places[field.id().index()] = self.farms.len() as u16;
            self.farms.push(Farm::new(field.id(), field.open_edges()));
            self.farms.len() - 1
        })
    }

    #[inline(always)]
    fn gather_farms(&mut self, state: &State) {
        self.farms.clear();
        if !state.rules().options().farmers {
            return;
        }
        let mut number = 0;
        for place in 0..self.sites.len() {
            let site = &self.sites[place];
            if site.kind != FeatureKind::City {
                continue;
            }
            let (open, complete) = (OpenCities::of(site), site.is_complete());
            for index in 0..site.fields().len() {
                let farm = self.ensure_farm(state, self.sites[place].fields()[index]);
                self.farms[farm].border(number, complete, &open);
            }
            number += 1;
        }
        for index in 0..self.farmers.len() {
            let Farmer { field, seat, figure } = self.farmers[index];
            let place = self.ensure_farm(state, field);
            let farm = &mut self.farms[place];
            farm.strengths = farm.strengths.with(seat.into(), figure.strength());
            farm.pigs |= u8::from(figure == Figure::Pig) << seat;
            farm.has_barn |= figure == Figure::Barn;
        }
        if state.rules().has(Part::Hills) {
            for farm in &mut self.farms {
                farm.strengths = farm.strengths.with_hills(&current(state, farm.id));
            }
        }
    }

    #[inline(always)]
    fn gather_pairs(&mut self, claimable: &[FeatureId]) {
        self.pairs.clear();
        for join in &self.joins {
            let in_play = |id| !self.strengths(join.kind, id).is_free() || claimable.contains(&id);
            if !in_play(join.ends[0]) && !in_play(join.ends[1]) {
                continue;
            }
            // A farmer who is joined to a barn wins no field, but goes home.
            let has_barn = |id| self.farm(id).is_some_and(|place| self.farms[place].has_barn);
            if self.has_full_turns && join.ends.into_iter().any(has_barn) {
                continue;
            }
            let ends = [join.ends[0].min(join.ends[1]), join.ends[0].max(join.ends[1])];
            match self.pairs.iter_mut().find(|pair| pair.ends == ends) {
                Some(pair) => {
                    pair.joining |= join.joining;
                    pair.fitting |= join.fitting;
                }
                None => self.pairs.push(Join { ends, ..*join }),
            }
        }
    }

    #[inline(always)]
    fn strengths(&self, kind: FeatureKind, id: FeatureId) -> Strengths {
        let strengths = if kind == FeatureKind::Field {
            self.farm(id).map(|place| self.farms[place].strengths)
        } else {
            self.site(id).map(|place| self.sites[place].strengths)
        };
        strengths.unwrap_or_default()
    }

    /// A feature as one end of a join. One that was too slight to be read is worth nothing.
    #[inline(always)]
    pub fn join_end(&self, kind: FeatureKind, id: FeatureId, odds: &Odds) -> JoinEnd {
        let end = if kind == FeatureKind::Field {
            self.farm(id).map(|place| {
                let Farm { strengths, completed, open, .. } = self.farms[place];
                let worth = odds.farm_rate * completed.count_ones() as f32;
                let promise = worth + odds.farm_rate * open.expected_cities;
                JoinEnd { strengths, worth, promise, close: 0.0, cities: completed }
            })
        } else {
            self.site(id).map(|place| {
                let Site { strengths, worth, full_worth, outlook, .. } = self.sites[place];
                let promise = worth + (full_worth - worth) * outlook.close;
                JoinEnd { strengths, worth, promise, close: outlook.close, cities: 0 }
            })
        };
        end.unwrap_or_default()
    }

    /// The terms of all joins, or of those that have one feature at an end.
    #[inline(always)]
    pub fn join_terms(&self, odds: &Odds, only: Option<FeatureId>, mut visit: impl FnMut(&Term)) {
        for pair in self.pairs.iter().filter(|pair| only.is_none_or(|id| pair.ends.contains(&id))) {
            let one = self.join_end(pair.kind, pair.ends[0], odds);
            let other = self.join_end(pair.kind, pair.ends[1], odds);
            for (ours, theirs) in [(&one, &other), (&other, &one)] {
                if theirs.promise > 0.0 || !theirs.strengths.is_free() {
                    for seat in seats(ours.strengths.owners()) {
                        visit(&pair.term(seat, ours, theirs, odds));
                    }
                }
            }
        }
    }
}
