//! The observations of one position after another.

use carcassonne::{Action, Placement, Player, Rules, State, TileKind};

use crate::cache::Cache;
use crate::{Encoding, LearnError};

/// An [`Encoding`] that remembers its last observation. It takes any position, and gives what
/// [`Encoding::observe`] gives; for a later position of the same game it writes only what has
/// changed, which is several times as fast.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_learn::{Encoder, Encoding};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// let encoding = Encoding::compact(game.rules().clone());
/// let mut encoder = Encoder::new(encoding.clone());
/// while let Some(player) = game.to_act() {
///     assert_eq!(encoder.observe(&game, player)?, encoding.observe(&game, player)?);
///     game.play(game.legal_actions()[0])?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Encoder {
    encoding: Encoding,
    cache: Cache,
    /// Empty until it is first written, and after a failure.
    observation: Vec<i16>,
    /// All that the cache takes for granted: the rules, and the tiles in the order of placing.
    rules: Rules,
    tiles: Vec<(TileKind, Placement)>,
    legal: Vec<Action>,
}

impl Encoder {
    /// An encoder that has seen nothing yet.
    pub fn new(encoding: Encoding) -> Self {
        let (cache, rules) = (encoding.cache(), encoding.rules().clone());
        let (observation, tiles, legal) = Default::default();
        Self { encoding, cache, observation, rules, tiles, legal }
    }

    /// The position as a player sees it.
    ///
    /// # Errors
    /// As for [`Encoding::observe`].
    pub fn observe(&mut self, state: &State, observer: Player) -> Result<&[i16], LearnError> {
        self.encoding.check_observer(observer)?;
        let mut tiles = state.tiles().map(|placed| (placed.tile(), placed.placement()));
        let mut observation = std::mem::take(&mut self.observation);
        let is_later = !observation.is_empty()
            && self.rules == *state.rules()
            && self.tiles.iter().all(|&known| tiles.next() == Some(known));
        if !is_later {
            self.encoding.check_rules(state)?;
            self.rules = state.rules().clone();
            self.tiles.clear();
            self.cache.clear();
            observation.clear();
            observation.resize(self.encoding.observation_size(), 0);
        }
        let new = state.tiles().skip(self.tiles.len());
        self.tiles.extend(new.map(|placed| (placed.tile(), placed.placement())));
        self.cache.doubt_pieces();
        self.encoding.placements_to_draw(state, &mut self.legal);
        self.encoding.update(state, observer, &self.legal, &mut self.cache, &mut observation)?;
        self.observation = observation;
        Ok(&self.observation)
    }
}

impl std::fmt::Debug for Encoder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Encoder").field("encoding", &self.encoding).finish_non_exhaustive()
    }
}
