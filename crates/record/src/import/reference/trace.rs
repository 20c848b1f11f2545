//! Plays a game again, to work out the values of each turn.

use std::collections::BTreeSet;

use carcassonne::{Action, Decision, Event, Game, Phase, Player, State, TileKind, WrittenTurn};

use super::entry::Entry;
use super::facts::Wanted;
use super::step::Further;
use crate::totals::{Totals, numbers};

/// A game as the reference format has it, with every value that is wanted.
pub(super) struct Trace {
    /// One for what came before the first draw, and one for each tile drawn.
    pub entries: Vec<Entry>,
    /// The steps after the last of them.
    pub end: Vec<Further>,
}

struct Tracer {
    state: State,
    wanted: Wanted,
    trace: Trace,
    /// The decisions since the last draw.
    decisions: Vec<Decision>,
    /// How many of them are the last entry's. The others are steps of the next, or of the end.
    own: usize,
    /// Whose turn the last entry is.
    player: Option<Player>,
}

impl Trace {
    pub fn of(game: &Game, wanted: Wanted) -> Self {
        let trace = Self { entries: vec![Entry::default()], end: Vec::new() };
        let state = game.opening();
        let player = state.on_turn();
        let mut tracer = Tracer { state, wanted, trace, decisions: Vec::new(), own: 0, player };
        tracer.trace.entries[0].facts.note_after(&tracer.state, wanted);
        for turn in game.written_turns() {
            let draw = turn.tile.map(|tile| Decision::Play(Action::Draw(tile)));
            draw.into_iter().for_each(|draw| tracer.skip_to(draw));
            if turn.discarded && tracer.state.hand().is_some() {
                tracer.skip_to(Action::Discard.into());
            }
            turn.decisions.into_iter().for_each(|decision| tracer.skip_to(decision));
        }
        tracer.close_entry();
        let (mut trace, totals) = (tracer.trace, Totals::of(game));
        for (drawn, entry) in trace.entries.iter_mut().enumerate() {
            if entry.is_placed() || drawn == 0 {
                entry.facts.scores = Some(numbers(totals.after(drawn)));
            }
        }
        trace
    }
}

const REPLAYED: &str = "the game has been played with these decisions";

impl Tracer {
    fn entry(&mut self) -> &mut Entry {
        self.trace.entries.last_mut().expect("there is one before the first draw")
    }

    /// Follows a decision, after those that it implies, which written turns leave out.
    fn skip_to(&mut self, decision: Decision) {
        while let (Some(action), phase) = (decision.action(), self.state.phase())
            && phase != action.phase()
        {
            let takes = phase == Phase::Abbey && action == Action::Draw(TileKind::ABBEY);
            self.play(if takes { Action::TakeAbbey } else { Action::Decline(phase) });
        }
        self.follow(decision);
    }

    fn follow(&mut self, decision: Decision) {
        match decision {
            Decision::Play(Action::Draw(tile)) => {
                self.close_entry();
                let mut entry = Entry::default();
                entry.facts.steps = std::mem::take(&mut self.trace.end);
                self.trace.entries.push(entry);
                self.note_player();
                self.state.apply(decision).expect(REPLAYED);
                let discarded = self.state.hand().is_none();
                let entry = self.entry();
                (entry.tile, entry.discarded) = (Some(tile), discarded);
                entry.facts.placements = discarded.then_some(0);
            }
            Decision::Play(action) => self.play(action),
            // The format has no step for this. So the turn goes in words, with all since its draw.
            Decision::Leave(_) => {
                self.state.apply(decision).expect(REPLAYED);
                self.decisions.push(decision);
                self.own = self.decisions.len();
                self.trace.end.clear();
                self.note_position();
            }
            Decision::EndEarly | Decision::Concede(_) => {}
            unknown => unimplemented!("the reference format has no word for {unknown:?}"),
        }
    }

    fn note_player(&mut self) {
        let (player, second) = (self.state.on_turn(), self.state.is_second_turn());
        self.player = player;
        let facts = &mut self.entry().facts;
        (facts.player, facts.second) = (player.map(Player::index), Some(second));
    }

    fn note_position(&mut self) {
        let is_first = self.trace.entries.len() == 1;
        if let Some(entry) = self.trace.entries.last_mut().filter(|e| is_first || e.is_placed()) {
            entry.facts.note_after(&self.state, self.wanted);
        }
    }

    fn play(&mut self, action: Action) {
        let (state, phase, tiles_left) = (&self.state, self.state.phase(), self.state.tiles_left());
        let is_own = !state.is_between_turns() || state.hand().is_some();
        let step = Further::of(state, action).map(|step| Further {
            player: if phase.is_chance() { self.player } else { state.to_act() }.map(Player::index),
            options: Some(options(state)),
            ..step
        });
        if phase == Phase::Place {
            let placements = state.legal_placements().len();
            let moves = self.wanted.moves.then(|| state.legal_moves().len());
            self.note_player();
            let facts = &mut self.entry().facts;
            (facts.placements, facts.moves) = (Some(placements), moves);
        } else if phase == Phase::Claim && self.wanted.details {
            self.entry().facts.choices = Some(options(&self.state));
        }
        let mut events = Vec::new();
        self.state.play_logged(action, &mut events).expect(REPLAYED);
        self.decisions.push(action.into());
        if !is_own {
            return self.trace.end.extend(step);
        }
        self.own = self.decisions.len();
        let entry = self.entry();
        entry.note(action);
        entry.discarded |= action == Action::Discard;
        step.into_iter().for_each(|step| add(&mut entry.facts.steps, step));
        if phase == Phase::Place {
            entry.facts.steps.extend(steps_without_a_pause(&events, tiles_left));
        }
        self.note_position();
    }

    /// Puts the last entry in words too, if its keys cannot tell it.
    fn close_entry(&mut self) {
        let mut turn = WrittenTurn::continued(self.decisions.drain(..).take(self.own));
        self.own = 0;
        let entry = self.entry();
        let is_told = (entry.is_placed() || entry.discarded)
            && turn.actions().count() == turn.decisions.len();
        if !is_told && !turn.decisions.is_empty() {
            // A tile that was given up has its discard among the decisions.
            let is_given_up = turn.decisions.contains(&Action::Discard.into());
            (turn.tile, turn.discarded) = (entry.tile, entry.discarded && !is_given_up);
            entry.written = Some(turn);
        }
    }
}

/// The distinct answers to a decision, or all that chance draws from.
fn options(state: &State) -> usize {
    if state.phase() == Phase::Bazaar {
        return state.tiles_left();
    } else if state.phase().is_chance() {
        return state.chances().map(|(_, count)| count).sum();
    } else if state.phase() == Phase::Bid {
        return 2;
    } else if state.phase() == Phase::Abbey {
        return 1 + state.placements_of(TileKind::ABBEY).len();
    }
    // One action sends the fairy to a spot, however many kinds of follower the player has there.
    let answers = |action: &Action| {
        let Action::Fairy(at) = *action else { return 1 };
        let own = state.pieces().filter(|p| p.location == at && Some(p.player) == state.on_turn());
        let kinds = own.map(|piece| piece.figure).filter(|figure| figure.is_follower());
        kinds.collect::<BTreeSet<_>>().len()
    };
    state.legal_actions().iter().map(answers).sum()
}

/// The tiles of a bazaar are one step, and so are an auction and its opening bid.
fn add(steps: &mut Vec<Further>, step: Further) {
    match steps.last_mut() {
        Some(last) if last.is(&["auction"]) && last.bid.is_none() && step.is(&["bid"]) => {
            last.bid = step.bid
        }
        Some(Further { tiles: Some(tiles), .. }) if step.is(&["bazaar"]) => {
            tiles.extend(step.tiles.into_iter().flatten());
            tiles.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        }
        _ => steps.push(step),
    }
}

/// A hill, whose tile the engine does not know, and a bridge that the placement needs.
fn steps_without_a_pause(events: &[Event], tiles_left: usize) -> Vec<Further> {
    let (mut hill, mut bridge) = (None, None);
    for event in events {
        let player = event.player().map(Player::index);
        if let Event::Buried { .. } = event {
            hill = Some(Further { player, options: Some(tiles_left), ..Further::new("hill") });
        } else if let Event::BuiltBridge { cell, axis, .. } = *event {
            let on = Further::on("bridge", cell);
            bridge = Some(Further { dir: Some(axis), player, options: Some(1), ..on });
        }
    }
    hill.into_iter().chain(bridge).collect()
}
