//! Puts what the expansions after the dragon's have on the table, and in the players' hands.

use super::build::Builder;
use super::check::require;
use super::{Note, Progress, SetupError};
use crate::engine::{Flag, Size};
use crate::expansion::{barn, castles, circus, count, king, tower};
use crate::ids::{FaceId, KindId, SegmentId};
use crate::{
    Cell, Choice, Figure, Holdings, Location, Mark, Neutral, Part, Phase, PlayError, Player,
    Refusal, Spot,
};

fn refuse(cell: Cell, reason: &str) -> SetupError {
    SetupError::Building { cell, reason: reason.to_owned() }
}

impl<S: Size> Builder<'_, S> {
    /// The face of each tile, with its bridge.
    pub(super) fn faces(&self, kinds: &[KindId]) -> Result<Vec<FaceId>, SetupError> {
        let tiles = &self.setup.tiles;
        let mut faces: Vec<_> =
            tiles.iter().zip(kinds).map(|((_, at), kind)| kind.face(at.rotation)).collect();
        for &(cell, axis) in &self.setup.bridges {
            let index = tiles.iter().position(|(_, placement)| placement.cell == cell);
            let index = index.ok_or_else(|| refuse(cell, "there is no tile for the bridge"))?;
            let reason = if self.rules.has(Part::Bridges) {
                "a tile takes one bridge, between two opposite field sides"
            } else {
                "this game has no bridges"
            };
            faces[index] =
                self.rules.deck.bridged(faces[index], axis).ok_or_else(|| refuse(cell, reason))?;
        }
        Ok(faces)
    }

    /// Towers, castles, the count and the big top.
    pub(super) fn raise_buildings(&mut self) -> Result<(), SetupError> {
        self.raise_towers()?;
        self.raise_castles()?;
        let Self { setup, rules, position } = self;
        if let Some(quarter) = setup.count_quarter {
            require(count::centre(position).is_some(), "the count needs the City of Carcassonne")?;
            position.extras_mut().count = quarter;
        }
        if let Some(cell) = setup.big_top {
            let id = rules.require(Part::BigTop).and_then(|()| position.check_tile(cell));
            let id =
                id.map_err(|cause| SetupError::Neutral { neutral: Neutral::BigTop, cell, cause })?;
            if !position.shows(rules, id, Mark::Circus) {
                return Err(refuse(cell, "there is no circus for the big top"));
            }
            position.extras_mut().circus.big_top = Some(id.into());
        }
        for &animal in &setup.animals_shown {
            let is_left = rules.has(Part::BigTop) && position.extras_mut().circus.show(animal);
            require(is_left, &format!("the game has no more animals worth {animal}"))?;
        }
        if position.is_full() {
            let due: Vec<_> = position.completed_roots(rules).collect();
            let is_scored =
                |root: &SegmentId| position.is_complete(rules, *root) && !due.contains(root);
            for root in position.roots(rules).filter(is_scored).collect::<Vec<_>>() {
                king::raise_record(position, rules, root);
            }
        }
        Ok(())
    }

    fn raise_towers(&mut self) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        for &(cell, floors) in setup.towers.iter().filter(|&&(_, floors)| floors > 0) {
            let id = position
                .board
                .filled_id(cell)
                .filter(|&id| position.perch(rules, id, Spot::Tower).is_some());
            let id = id.ok_or_else(|| refuse(cell, Refusal::NoTower.explanation()))?;
            let towers = &mut position.extras_mut().towers;
            if towers.height(id) > 0 {
                return Err(refuse(cell, "the tower is listed twice"));
            }
            let below: usize = towers.built.iter().map(|(_, floors)| usize::from(floors)).sum();
            if below + usize::from(floors) > 2 * tower::MAX_FLOORS {
                return Err(refuse(cell, "the towers have more floors than any game"));
            }
            towers.set_height(id, floors);
        }
        Ok(())
    }

    fn raise_castles(&mut self) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        let held = setup
            .figures
            .iter()
            .map(|piece| piece.location)
            .filter(|at| matches!(at.spot, Spot::Castle(_)));
        for Location { cell, spot } in setup.castles.iter().copied().chain(held) {
            let spot = if let Spot::Castle(side) = spot { Spot::City(side) } else { spot };
            let root = position
                .segment_at(rules, Location { cell, spot })
                .map(|id| position.tracker.root(id));
            let root = root.filter(|&root| {
                rules.has(Part::Castles) && castles::has_shape(position, rules, root)
            });
            let root = root.ok_or_else(|| {
                refuse(cell, "a castle is a completed city of two caps, in a game that has castles")
            })?;
            if !castles::is_castle(position, root) {
                if position.extras().castles.len() == 2 * castles::MOST {
                    return Err(refuse(cell, "there are more castles than any game has"));
                }
                castles::fortify(position, rules, root);
            }
        }
        Ok(())
    }

    /// Whether a figure can stand on a segment or a perch.
    pub(super) fn check_place(
        &self,
        figure: Figure,
        at: Location,
        id: SegmentId,
    ) -> Result<(), PlayError> {
        let (position, rules) = (&*self.position, self.rules);
        let choice = Choice::Mount { figure, at };
        if at.spot == Spot::Tower {
            return tower::check_climber(position, rules, figure, at).map(drop);
        } else if at.spot == Spot::Acrobats {
            return circus::check_room(position, rules, figure, at.cell, choice).map(drop);
        } else if let Spot::Quarter(quarter) = at.spot {
            return Refusal::WrongQuarter.unless(
                count::takes(rules, quarter, figure),
                crate::Action::Enter { figure, quarter },
            );
        }
        position.check_segment(rules, figure, id)?;
        let is_on_corner = at.spot == Spot::Barn
            && barn::corner(position, rules, position.tracker.cell(id)).is_some();
        Refusal::BarnNeedsCorner
            .unless(figure != Figure::Barn || is_on_corner, Choice::Barn(at.cell))?;
        let root = position.tracker.root(id);
        let is_full_castle =
            castles::is_castle(position, root) && position.tracker.figures(root) > 0;
        Refusal::NotForFigures
            .unless(!is_full_castle && (figure == Figure::Barn || at.spot != Spot::Barn), choice)
    }

    pub(super) fn is_claim_due(&self) -> bool {
        matches!(
            self.setup.progress,
            Progress::Claim(_) | Progress::Paused { phase: Phase::Bridge, .. }
        )
    }

    /// They do until the turn is scored, and once the market has opened.
    pub(super) fn may_have_farmers_with_barns(&self) -> bool {
        self.is_unscored()
            || self.setup.ending.is_some()
            || self.setup.notes.contains(&Note::Flag(Flag::Closing))
    }

    /// All but tiles, which come from the deck.
    pub(super) fn hand_out_holdings(&mut self) -> Result<(), SetupError> {
        let (setup, players) = (self.setup, self.setup.rules.player_count());
        let is_one_each = setup.holdings.is_empty() || setup.holdings.len() == players;
        require(is_one_each, "there must be holdings for each player, or none")?;
        for (held, player) in setup.holdings.iter().zip(setup.rules.players()) {
            self.hand_out(player, held)
                .map_err(|reason| SetupError::Holdings { player, reason: reason.to_owned() })?;
        }
        if self.rules.has(Part::Abbey) {
            let tiles = setup.tiles.iter().map(|&(tile, _)| tile).chain(setup.hand);
            let taken = setup.notes.contains(&Note::Flag(Flag::AbbeyTaken));
            let played = tiles.filter(|&tile| setup.is_abbey(tile)).count() + usize::from(taken);
            let holders = &mut self.position.extras_mut().abbeys.holders;
            if played > 0 && setup.holdings.is_empty() && setup.ending.is_some() {
                // It no longer matters whose they were.
                *holders = Default::default();
            }
            require(
                played + holders.len() <= players,
                "each player has one abbey: say in the holdings who still has theirs",
            )?;
        }
        Ok(())
    }

    fn hand_out(&mut self, player: Player, held: &Holdings) -> Result<(), &'static str> {
        let Self { setup, rules, position } = self;
        let expect = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        if !position.is_full() {
            return expect(*held == Holdings::default(), "this game has none");
        }
        let (start, seat) = (rules.holdings(), player.index());
        let pieces = |held: &Holdings| [held.abbey.into(), held.floors, held.bridges, held.castles];
        let is_no_more =
            pieces(held).into_iter().zip(pieces(&start)).all(|(now, at_first)| now <= at_first);
        expect(
            is_no_more,
            "they have more abbeys, floors, bridges or castles than a player starts with",
        )?;
        expect(
            held.tile.is_none() || rules.has(Part::Bazaars),
            "a tile can only come from a bazaar",
        )?;
        expect(
            held.tile.is_none() || !setup.gone.contains(player),
            "a player who has left has no tile",
        )?;
        let has_shepherd =
            position.bystanders(Figure::Shepherd).any(|placed| placed.player == player);
        let extras = position.extras_mut();
        extras.abbeys.holders =
            extras.abbeys.holders.iter().filter(|&p| p != player || held.abbey).collect();
        extras.towers.floors_left[seat] = held.floors;
        (extras.bridges_left[seat], extras.castles_left[seat]) = (held.bridges, held.castles);
        for &sheep in &held.sheep {
            expect(has_shepherd, "sheep lie only with a shepherd on the table")?;
            expect(
                sheep > 0 && extras.tokens.in_bag(sheep) > 0,
                "the bag does not have these sheep",
            )?;
            extras.tokens.0[seat][usize::from(sheep)] += 1;
        }
        for &title in &held.titles {
            let earlier = extras.titles.holders[title as usize].replace(player);
            expect(
                rules.has(title.part()) && earlier.is_none(),
                "the game has no such title, or it is taken",
            )?;
        }
        for &(owner, figure) in &held.prisoners {
            let is_rival = owner != player && owner.index() < setup.rules.player_count();
            expect(
                rules.has(Part::Towers) && is_rival && figure.is_follower(),
                "only towers take prisoners, who are other players' followers",
            )?;
            expect(
                position.check_supply(rules, owner, figure).is_ok(),
                "a prisoner is one more than its owner has",
            )?;
            tower::imprison(position, player, owner, figure);
        }
        Ok(())
    }
}
