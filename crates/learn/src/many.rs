//! The observations of many positions in one call.

use carcassonne::{Action, Phase, Player, State};
use carcassonne_bots::Answer;

use crate::cache::Cache;
use crate::encoding::Row;
use crate::error::check_memory;
use crate::{Encoding, LearnError};

/// A position's compact observation, from which those of the positions that follow it take a
/// fraction of the time. Planes are drawn anew each time, so for them it is empty.
pub(crate) struct Snapshot {
    observation: Vec<i16>,
    cache: Cache,
}

impl Snapshot {
    pub fn of(encoding: &Encoding, state: &State) -> Result<Self, LearnError> {
        encoding.check_rules(state)?;
        encoding.check_fit(state)?;
        let (mut observation, mut cache) = (Vec::new(), encoding.cache());
        if encoding.size().is_none() {
            observation.resize(encoding.observation_size(), 0);
            let observer = state.to_act().unwrap_or_default();
            encoding.update(state, observer, &[], &mut cache, &mut observation)?;
        }
        Ok(Self { observation, cache })
    }

    /// Writes the row of a position that has been played on from this one, and visits its legal
    /// actions with their numbers.
    #[inline]
    pub fn show_later(
        &self,
        encoding: &Encoding,
        later: &State,
        observer: Player,
        legal: &[Action],
        row: Row<'_>,
        visit: impl FnMut(usize, Action),
    ) -> Result<(), LearnError> {
        if self.observation.is_empty() {
            row.observation.fill(0);
            row.mask.fill(false);
        } else {
            row.observation.copy_from_slice(&self.observation);
        }
        encoding.refresh(later, observer, legal, &mut self.cache.clone(), row, visit)
    }
}

impl Encoding {
    /// All that the player to act can do, and one after another the observations of what each
    /// leads to, from that player's seat and before any chance. When a tile is to be placed they are
    /// the [moves](State::legal_moves) and any discard, and else the single actions. Chance has none.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// use carcassonne_learn::Encoding;
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
    /// let encoding = Encoding::compact(game.rules().clone());
    /// let (moves, observations) = encoding.afterstates(&game)?;
    /// let score = encoding.block("players").unwrap().range.start;
    /// let rows = observations.chunks(encoding.observation_size());
    /// let (best, _) = moves.iter().zip(rows).max_by_key(|(_, row)| row[score]).unwrap();
    /// assert_eq!(best.to_string(), "0,-1 180 city:S");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules do not belong, any of them outgrows the planes, or there is no room for them.
    pub fn afterstates(&self, state: &State) -> Result<(Vec<Answer>, Vec<i16>), LearnError> {
        let answers: Vec<Answer> = if state.phase() == Phase::Place {
            let discard = state.canonical_action(Action::Discard).ok().map(Answer::from);
            state.legal_moves().into_iter().map(Answer::from).chain(discard).collect()
        } else {
            self.legal_actions(state)?.into_iter().map(|(_, action)| action.into()).collect()
        };
        let (before, mover) = (Snapshot::of(self, state)?, state.to_act().unwrap_or_default());
        let mut observations = zeros(answers.len(), self.observation_size())?;
        let (mut after, mut mask) = (state.clone(), vec![false; self.action_count()]);
        for (answer, observation) in
            answers.iter().zip(observations.chunks_mut(self.observation_size()))
        {
            after.clone_from(state);
            answer.play_on_state(&mut after)?;
            // No tile is in hand, so the planes show no legal placements.
            let row = Row { observation, mask: &mut mask };
            before.show_later(self, &after, mover, &[], row, |_, _| {})?;
        }
        Ok((answers, observations))
    }

    /// The observations of positions one after another, each as `observer` sees it. With `None`
    /// that is its player to act, or the first player once the game is over.
    ///
    /// # Errors
    /// As for [`Self::observe`], in a [`LearnError::InPosition`]; or if there is no room for them.
    pub fn observe_many(
        &self,
        states: &[State],
        observer: Option<Player>,
    ) -> Result<Vec<i16>, LearnError> {
        each_row(states, self.observation_size(), |state, row| {
            self.observe_into(state, observer.or(state.to_act()).unwrap_or_default(), row)
        })
    }

    /// The masks of positions one after another.
    ///
    /// # Errors
    /// As for [`Self::mask`], in a [`LearnError::InPosition`]; or if there is no room for them.
    pub fn mask_many(&self, states: &[State]) -> Result<Vec<bool>, LearnError> {
        each_row(states, self.action_count(), |state, row| {
            self.legal_actions(state)?.into_iter().for_each(|(index, _)| row[index] = true);
            Ok(())
        })
    }
}

pub(crate) fn zeros<T: Clone + Default>(rows: usize, width: usize) -> Result<Vec<T>, LearnError> {
    check_memory(rows.saturating_mul(width).saturating_mul(size_of::<T>()))?;
    Ok(vec![T::default(); rows * width])
}

fn each_row<T: Clone + Default>(
    states: &[State],
    width: usize,
    write: impl Fn(&State, &mut [T]) -> Result<(), LearnError>,
) -> Result<Vec<T>, LearnError> {
    let mut rows = zeros(states.len(), width)?;
    for (position, (state, row)) in states.iter().zip(rows.chunks_mut(width)).enumerate() {
        write(state, row).map_err(|error| error.in_position(position))?;
    }
    Ok(rows)
}
