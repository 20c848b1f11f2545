//! A position as the evaluation sees it: sites, farms and the pairs of them.
//!
//! After a placement, only what lies near the new tile is read again.

use carcassonne::{Cell, Feature, FeatureId, FeatureKind, Figure, Rules, State};

use super::area::Area;
use super::farm::{Farm, OpenCities};
use super::join::{Join, OpenCells, current};
use super::pair::{End, Pair};
use super::site::{Lists, Site};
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

/// Where a feature is among a position's sites or farms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Site(usize),
    Farm(usize),
}

pub struct EvalFeatures {
    /// Every city, every unfinished road, and the monasteries and gardens that matter.
    pub sites: Vec<Site>,
    /// From this index on, the sites were read for this position and have no output yet.
    pub fresh: usize,
    /// The fields that have a figure, a city or a gap, or may be claimed.
    pub farms: Vec<Farm>,
    pub cells: OpenCells,
    lists: Lists,
    farmers: Vec<Farmer>,
    /// Those in which a feature is claimed, or may be in this turn.
    pairs: Vec<([Place; 2], Pair)>,
    /// What may be claimed in this turn.
    claimable: Vec<FeatureId>,
    /// By feature id, an index into `sites` or `farms`. It is never cleared: an entry counts only if
    /// what it points to has the id.
    places: Vec<u16>,
    /// How many figures were on the table at the last whole reading.
    figures: usize,
    has_full_turns: bool,
}

impl EvalFeatures {
    pub fn new(rules: &Rules) -> Self {
        Self {
            sites: Vec::new(),
            fresh: 0,
            farms: Vec::new(),
            cells: OpenCells::default(),
            lists: Lists::default(),
            farmers: Vec::new(),
            pairs: Vec::new(),
            claimable: Vec::new(),
            places: vec![0; rules.feature_id_limit()],
            figures: 0,
            has_full_turns: has_full_turns(rules),
        }
    }

    /// Reads the sites of a whole position. Once they have their outputs, [`Self::gather`] is due.
    #[inline(always)]
    pub fn read(&mut self, state: &State, odds: &Odds) {
        self.sites.clear();
        self.lists.fields.clear();
        self.claimable.clear();
        (self.fresh, self.figures) = (0, state.pieces().len());
        for feature in state.features() {
            self.add_site(state, &feature, odds);
        }
        self.read_farmers(state);
        self.cells.read(state, odds);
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

    /// [`Self::read`] for the position that follows `before` when a tile goes on `cell` and the
    /// player passes. The `claimable` features are read closely enough to try a figure on them.
    /// Those in `distant` are the ones among them that a portal leads to.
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
            site.watches.meets(changed)
                || distant.contains(&site.id)
                || (lost_figures && !site.strengths.is_free())
        };
        claimable.clone_into(&mut self.claimable);
        self.lists.fields.clone_from(&before.lists.fields);
        self.sites.clear();
        for site in before.sites.iter().filter(|site| !is_stale(site)) {
            self.places[site.id.index()] = self.sites.len() as u16;
            self.sites.push(*site);
        }
        self.fresh = self.sites.len();
        let stale = before.sites.iter().filter(is_stale).map(|site| site.id);
        let others = stale.chain(distant.iter().copied()).map(|id| current(state, id));
        for feature in state.features_on(cell).chain(others) {
            if self.site(feature.id()).is_none() {
                self.add_site(state, &feature, odds);
            }
        }
        if lost_figures {
            self.read_farmers(state);
        } else {
            self.farmers.clone_from(&before.farmers);
        }
        self.cells.follow(&before.cells, state, cell, odds);
    }

    #[inline(always)]
    fn add_site(&mut self, state: &State, feature: &Feature, odds: &Odds) {
        let claimable = self.claimable.contains(&feature.id());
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
            self.sites.push(Site::read(state, feature, odds, claimable, &mut self.lists));
        }
    }

    /// The index of a feature in `sites`.
    #[inline(always)]
    pub fn site(&self, id: FeatureId) -> Option<usize> {
        let place = usize::from(self.places[id.index()]);
        self.sites.get(place).is_some_and(|site| site.id == id).then_some(place)
    }

    /// The index of a feature in `farms`.
    #[inline(always)]
    pub fn farm(&self, id: FeatureId) -> Option<usize> {
        let place = usize::from(self.places[id.index()]);
        self.farms.get(place).is_some_and(|farm| farm.id == id).then_some(place)
    }

    /// `None` if the feature was too slight to be read.
    #[inline(always)]
    pub fn place(&self, id: FeatureId) -> Option<Place> {
        self.site(id).map(Place::Site).or_else(|| self.farm(id).map(Place::Farm))
    }

    #[inline(always)]
    pub fn end(&self, place: Place, odds: &Odds) -> End {
        match place {
            Place::Site(site) => End::of_site(&self.sites[site]),
            Place::Farm(farm) => End::of_farm(&self.farms[farm], odds),
        }
    }

    /// The index of a field in `farms`, to which it is added if need be.
    #[inline(always)]
    fn ensure_farm(&mut self, state: &State, id: FeatureId) -> usize {
        let id = current(state, id).id();
        self.farm(id).unwrap_or_else(|| {
            self.places[id.index()] = self.farms.len() as u16;
            self.farms.push(Farm::new(id));
            self.farms.len() - 1
        })
    }

    /// Replaces `farms` with the indices of those beside a site.
    #[inline(always)]
    pub fn farms_beside(&self, state: &State, site: usize, farms: &mut Vec<usize>) {
        farms.clear();
        for &id in &self.lists.fields[self.sites[site].fields()] {
            let farm = self.farm(current(state, id).id());
            farms.extend(farm.filter(|farm| !farms.contains(farm)));
        }
    }

    /// Works out the farms and the pairs, which depend on the sites' outputs.
    #[inline(always)]
    pub fn gather(&mut self, state: &State, odds: &Odds) {
        self.farms.clear();
        if state.rules().options().farmers {
            self.gather_farms(state, odds);
        }
        self.gather_pairs();
    }

    #[inline(always)]
    fn gather_farms(&mut self, state: &State, odds: &Odds) {
        // The completed cities and the others are numbered apart.
        let mut numbers = [0; 2];
        for place in 0..self.sites.len() {
            let city = &self.sites[place];
            if city.kind != FeatureKind::City {
                continue;
            }
            let number = &mut numbers[usize::from(city.is_complete())];
            let open =
                if city.is_complete() { OpenCities::default() } else { OpenCities::of(city) };
            for index in city.fields() {
                let farm = self.ensure_farm(state, self.lists.fields[index]);
                self.farms[farm].border(&self.sites[place], *number, &open);
            }
            *number += 1;
        }
        for index in 0..self.cells.reaches.len() {
            let (field, reach) = self.cells.reaches[index];
            let farm = self.ensure_farm(state, field);
            self.farms[farm].gaps |= reach & self.cells.frontier.live;
        }
        for index in 0..self.claimable.len() {
            if self.site(self.claimable[index]).is_none() {
                self.ensure_farm(state, self.claimable[index]);
            }
        }
        for index in 0..self.farmers.len() {
            let Farmer { field, seat, figure } = self.farmers[index];
            let place = self.ensure_farm(state, field);
            let farm = &mut self.farms[place];
            farm.strengths = farm.strengths.with(seat.into(), figure.strength());
            farm.pigs |= u8::from(figure == Figure::Pig) << seat;
            farm.has_barn |= figure == Figure::Barn;
        }
        if odds.rules.has_hills {
            for farm in self.farms.iter_mut().filter(|farm| !farm.strengths.is_free()) {
                farm.strengths = farm.strengths.with_hills(&current(state, farm.id));
            }
        }
    }

    #[inline(always)]
    fn strengths(&self, place: Place) -> Strengths {
        match place {
            Place::Site(site) => self.sites[site].strengths,
            Place::Farm(farm) => self.farms[farm].strengths,
        }
    }

    #[inline(always)]
    fn gather_pairs(&mut self) {
        self.pairs.clear();
        for &Join { joining, fitting, ends: [a, b], .. } in &self.cells.joins {
            let ids = [a.min(b), a.max(b)];
            if let Some((_, pair)) = self.pairs.iter_mut().find(|(_, pair)| pair.ids == ids) {
                pair.joining |= joining;
                pair.fitting |= fitting;
                continue;
            }
            let Some((a, b)) = self.place(ids[0]).zip(self.place(ids[1])) else { continue };
            let in_play =
                |id, place| !self.strengths(place).is_free() || self.claimable.contains(&id);
            // A farmer who is joined to a barn wins no field, but goes home.
            let has_barn = |place| matches!(place, Place::Farm(farm) if self.farms[farm].has_barn);
            if (in_play(ids[0], a) || in_play(ids[1], b)) && !has_barn(a) && !has_barn(b) {
                self.pairs.push(([a, b], Pair { joining, fitting, ids }));
            }
        }
    }

    /// The terms of all pairs, or of those that have one feature at an end.
    #[inline(always)]
    pub fn pair_terms(&self, odds: &Odds, only: Option<Place>, mut visit: impl FnMut(&Term)) {
        for &([a, b], ref pair) in &self.pairs {
            let is_free = |place| self.strengths(place).is_free();
            let adds_nothing = |place| {
                matches!(place, Place::Farm(farm) if !self.farms[farm].borders_city())
                    && is_free(place)
            };
            if only.is_some_and(|only| only != a && only != b)
                || (is_free(a) && is_free(b))
                || adds_nothing(a)
                || adds_nothing(b)
            {
                continue;
            }
            let (a, b) = (self.end(a, odds), self.end(b, odds));
            for (ours, theirs) in [(&a, &b), (&b, &a)] {
                for seat in seats(ours.strengths.owners()) {
                    visit(&pair.term(seat, ours, theirs, self.cells.frontier.easy, odds));
                }
            }
        }
    }
}
