//! Positions and actions as numbers.

mod stored;

use std::sync::Arc;

use carcassonne::{Action, Cell, Choice, Part, Player, Rotation, Rules, State, Tie};

use crate::actions::{Numbering, Space};
use crate::cache::{ObservationCache, Tables};
use crate::codes::{FIGURES, Seats};
use crate::error::{check_length, check_range};
use crate::frame::OpenCells;
use crate::layout;
use crate::planes::Canvas;
use crate::window::Window;
use crate::{Block, LearnError, extras, ledger};

/// The parts that bring blocks or planes of their own.
const SHAPING_PARTS: [Part; 4] = [Part::Dragon, Part::Fairy, Part::Princess, Part::Portals];

/// A way to write the positions and actions of one set of rules as numbers. Cheap to clone.
///
/// An observation is a vector of `i16` of fixed length, made of named [`Block`]s. It is worked
/// out from a [`State`], so it cannot give away the order of the deck. An action is a number
/// below [`Self::action_count`]: the placements, the [choices](Self::choices), and then the other
/// [blocks](Self::action_blocks).
/// `docs/encodings.md` describes every entry.
///
/// ```
/// use carcassonne::{Game, Player, Rules};
/// use carcassonne_learn::Encoding;
/// let mut game = Game::new(Rules::official(2)?, 1);
/// let encoding = Encoding::compact(game.rules().clone());
///
/// let observation = encoding.observe(&game, Player::new(0))?;
/// let remaining = &observation[encoding.block("remaining").unwrap().range.clone()];
/// assert_eq!(remaining.iter().sum::<i16>(), 70);
///
/// let mask = encoding.mask(&game)?;
/// let first = mask.iter().position(|&legal| legal).unwrap();
/// game.play(encoding.decode(&game, first)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Encoding {
    plan: Arc<Plan>,
    rotation: Rotation,
}

#[derive(Debug)]
struct Plan {
    rules: Rules,
    planes: Option<usize>,
    blocks: Vec<Block>,
    space: Space,
}

impl PartialEq for Encoding {
    fn eq(&self, other: &Self) -> bool {
        (self.rules(), self.size(), self.rotation) == (other.rules(), other.size(), other.rotation)
    }
}

impl Eq for Encoding {}

/// One position's part of the arrays of many.
pub(crate) struct Row<'a> {
    pub observation: &'a mut [i16],
    pub mask: &'a mut [bool],
}

impl Encoding {
    /// The version of the encodings. Within a version, no number ever changes its meaning.
    pub const VERSION: u32 = 1;

    /// Tables of tiles, open cells, segments, features and pieces, which lose nothing of any
    /// position. A placement is `4 * row + rotation`, by the row of its cell in `cells`.
    pub fn compact(rules: Rules) -> Self {
        Self::new(rules, None)
    }

    /// Planes of `size` by `size` cells with the board in their middle. A placement is its index
    /// in four such planes, one for each rotation. A board that outgrows them is never cut: it
    /// gives [`LearnError::BoardTooLarge`], which cannot happen at [`Self::full_size`].
    ///
    /// ```
    /// # use carcassonne::Rules;
    /// # use carcassonne_learn::Encoding;
    /// let encoding = Encoding::planes(Rules::official(2)?, 31)?;
    /// assert_eq!(encoding.block("planes").unwrap().shape, [100, 31, 31]);
    /// assert_eq!(encoding.action_count(), 4 * 31 * 31 + 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless `size` is from 3 to 2 more than [`Rules::MAX_TILES`].
    pub fn planes(rules: Rules, size: usize) -> Result<Self, LearnError> {
        check_range("the size of the planes", size, 3, Rules::MAX_TILES + 2)?;
        Ok(Self::new(rules, Some(size)))
    }

    /// The size of planes that no game under these rules can outgrow.
    pub fn full_size(rules: &Rules) -> usize {
        rules.deck_size() + 3
    }

    fn new(rules: Rules, planes: Option<usize>) -> Self {
        let (blocks, space) = (layout::blocks(&rules, planes), Space::new(&rules, planes));
        Self { plan: Arc::new(Plan { rules, planes, blocks, space }), rotation: Rotation::R0 }
    }

    /// The same encoding of a table that is turned further clockwise, for augmentation. Its
    /// observations and numbers are those of the turned table; the [`Action`]s that it takes and
    /// gives are still those of the game.
    ///
    /// ```
    /// # use carcassonne::{Game, Rotation, Rules, TileKind};
    /// # use carcassonne_learn::Encoding;
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::C])?;
    /// let upright = Encoding::compact(game.rules().clone());
    /// let north = "0,-1 0".parse()?;
    /// assert_eq!(upright.encode(&game, north)?, 0); // the first of four open cells
    /// assert_eq!(upright.rotated(Rotation::R180).encode(&game, north)?, 12); // the last
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        Self { plan: Arc::clone(&self.plan), rotation: self.rotation.then(rotation) }
    }

    /// The rules that it was made for.
    pub fn rules(&self) -> &Rules {
        &self.plan.rules
    }

    /// The size of the planes, or `None` if the encoding is compact.
    pub fn size(&self) -> Option<usize> {
        self.plan.planes
    }

    /// How the table is turned.
    pub fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// The parts of an observation, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.plan.blocks
    }

    /// The block of this name.
    pub fn block(&self, name: &str) -> Option<&Block> {
        self.blocks().iter().find(|block| block.name == name)
    }

    /// The length of an observation.
    pub fn observation_size(&self) -> usize {
        self.blocks().last().map_or(0, |block| block.range.end)
    }

    /// The length of a mask.
    pub fn action_count(&self) -> usize {
        self.plan.space.count
    }

    /// The parts of a mask, in order: `place`, `choice`, and under rules that have them `dragon`,
    /// `fairy`, `princess` and `portal`.
    pub fn action_blocks(&self) -> &[Block] {
        &self.plan.space.blocks
    }

    /// What the numbers after the placements stand for, with spots as they lie on the turned table.
    pub fn choices(&self) -> &[Choice] {
        &self.plan.space.choices
    }

    /// The position as a player sees it: that player is seat 0, the next one seat 1.
    ///
    /// # Errors
    /// If the rules or the observer do not belong, or the board has outgrown the planes.
    pub fn observe(&self, state: &State, observer: Player) -> Result<Vec<i16>, LearnError> {
        let mut observation = vec![0; self.observation_size()];
        self.observe_into(state, observer, &mut observation)?;
        Ok(observation)
    }

    /// Like [`Self::observe`], into a slice of [`Self::observation_size`].
    ///
    /// # Errors
    /// Also if the slice has another length. It is then unchanged.
    pub fn observe_into(
        &self,
        state: &State,
        observer: Player,
        observation: &mut [i16],
    ) -> Result<(), LearnError> {
        check_length("entries of an observation", self.observation_size(), observation.len())?;
        if observer.index() >= self.rules().player_count() {
            return Err(LearnError::NoSuchPlayer { player: observer });
        }
        self.check_rules(state)?;
        if self.size().is_some() {
            return self.draw(
                state,
                observer,
                &self.open_cells(state)?,
                &self.mask(state)?,
                observation,
            );
        }
        observation.fill(0);
        self.update(state, observer, &mut self.cache(), observation)
    }

    /// Every legal decision with its number, in the order of [`State::legal_actions`]. Empty if
    /// a draw is due or the game is over.
    ///
    /// # Errors
    /// If the rules do not belong, or the board has outgrown the planes.
    pub fn legal_actions(&self, state: &State) -> Result<Vec<(usize, Action)>, LearnError> {
        self.numbered(state, &state.legal_actions())
    }

    /// For each number, whether it stands for a legal action.
    ///
    /// # Errors
    /// As for [`Self::legal_actions`].
    pub fn mask(&self, state: &State) -> Result<Vec<bool>, LearnError> {
        let mut mask = vec![false; self.action_count()];
        self.legal_actions(state)?.into_iter().for_each(|(index, _)| mask[index] = true);
        Ok(mask)
    }

    /// The number of a legal action. Look-alike rotations share a number, and so do the names
    /// of a segment.
    ///
    /// # Errors
    /// As for [`Self::legal_actions`], and if the action is illegal or a draw.
    pub fn encode(&self, state: &State, action: Action) -> Result<usize, LearnError> {
        self.check_rules(state)?;
        let number =
            self.numbered(state, &[state.canonical_action(action)?])?.pop().map(|(index, _)| index);
        number.ok_or(LearnError::NotADecision { action })
    }

    /// The legal action that a number stands for.
    ///
    /// # Errors
    /// As for [`Self::legal_actions`], and if the number is not in the mask.
    pub fn decode(&self, state: &State, index: usize) -> Result<Action, LearnError> {
        let found = self.legal_actions(state)?.into_iter().find(|legal| legal.0 == index);
        found.map(|legal| legal.1).ok_or(LearnError::NotInMask { index, phase: state.phase() })
    }

    /// The cell in the first row and column of the planes, on the turned table. `None` if the
    /// encoding is compact.
    ///
    /// # Errors
    /// As for [`Self::legal_actions`].
    pub fn corner(&self, state: &State) -> Result<Option<Cell>, LearnError> {
        let open = self.open_cells(state)?;
        Ok(self
            .window(&open)?
            .map(|window| open.frame.locate(window.corner).rotated(self.rotation)))
    }

    /// Accepts rules that differ only in what does not shape the encoding, such as who starts.
    pub(crate) fn check_rules(&self, state: &State) -> Result<(), LearnError> {
        let (ours, theirs) = (self.rules(), state.rules());
        let same = ours == theirs
            || ((ours.player_count(), ours.start()) == (theirs.player_count(), theirs.start())
                && ours.tiles() == theirs.tiles()
                && ours.deck().eq(theirs.deck())
                && FIGURES.iter().all(|&f| ours.figure_count(f) == theirs.figure_count(f))
                && SHAPING_PARTS.iter().all(|&part| ours.has(part) == theirs.has(part))
                && (ours.options().tie == Tie::Shared) == (theirs.options().tie == Tie::Shared));
        if same { Ok(()) } else { Err(LearnError::OtherRules) }
    }

    /// Whether the board fits on the planes, if there are any.
    #[inline]
    pub(crate) fn check_fit(&self, state: &State) -> Result<(), LearnError> {
        let Some(size) = self.size() else { return Ok(()) };
        // The open cells reach one further than the tiles on each side.
        let bounds = state.bounds();
        let needed = bounds.width().max(bounds.height()) + 2;
        if needed > size { Err(LearnError::BoardTooLarge { needed, size }) } else { Ok(()) }
    }

    fn open_cells(&self, state: &State) -> Result<OpenCells, LearnError> {
        self.check_rules(state)?;
        Ok(OpenCells::of(state, self.rotation))
    }

    fn window(&self, open: &OpenCells) -> Result<Option<Window>, LearnError> {
        self.size().map(|size| Window::around(open, size)).transpose()
    }

    fn numbered(
        &self,
        state: &State,
        legal: &[Action],
    ) -> Result<Vec<(usize, Action)>, LearnError> {
        let (open, mut numbered) = (self.open_cells(state)?, Vec::with_capacity(legal.len()));
        self.numbering(state, &open)?.each(legal, |index, action| numbered.push((index, action)));
        Ok(numbered)
    }

    #[inline]
    pub(crate) fn numbering<'a>(
        &'a self,
        state: &'a State,
        open: &'a OpenCells,
    ) -> Result<Numbering<'a>, LearnError> {
        Ok(Numbering::new(&self.plan.space, state, open, self.window(open)?))
    }

    pub(crate) fn cache(&self) -> ObservationCache {
        ObservationCache::new(self.rotation, self.rules().deck_size() + 1)
    }

    /// Brings up to date the observation that a cache last wrote, of an earlier position of the
    /// same game, and writes the mask. `legal` is the state's legal actions, and `visit` gets each
    /// with its number.
    #[inline]
    pub(crate) fn refresh(
        &self,
        state: &State,
        observer: Player,
        legal: &[Action],
        cache: &mut ObservationCache,
        row: Row<'_>,
        mut visit: impl FnMut(usize, Action),
    ) -> Result<(), LearnError> {
        match self.size() {
            None => self.update(state, observer, cache, row.observation)?,
            Some(_) => cache.open = OpenCells::of(state, self.rotation),
        }
        let numbering = self.numbering(state, &cache.open)?;
        row.mask.fill(false);
        numbering.each(legal, |index, action| {
            row.mask[index] = true;
            visit(index, action);
        });
        self.draw(state, observer, &cache.open, row.mask, row.observation)
    }

    /// Brings up to date the compact observation that a cache last wrote.
    pub(crate) fn update(
        &self,
        state: &State,
        observer: Player,
        cache: &mut ObservationCache,
        observation: &mut [i16],
    ) -> Result<(), LearnError> {
        let seats = Seats::new(self.rules(), observer);
        let ([game, players, remaining, tables @ ..], rest) =
            layout::split::<8>(self.blocks(), observation);
        let mut tables = Tables::new(tables, self.rules().player_count());
        // Play puts out one figure a tile at most, but a position can be set up with more.
        check_range(
            "the number of figures on the table",
            state.pieces().len(),
            0,
            tables.room_for_pieces(),
        )?;
        ledger::write(state, seats, [game, players, remaining]);
        cache.catch_up(state, seats, &mut tables);
        if !rest.is_empty() {
            extras::write(state, seats, true, rest);
        }
        Ok(())
    }

    /// Writes an observation with planes.
    fn draw(
        &self,
        state: &State,
        observer: Player,
        open: &OpenCells,
        mask: &[bool],
        observation: &mut [i16],
    ) -> Result<(), LearnError> {
        let Some(window) = self.window(open)? else { return Ok(()) };
        let seats = Seats::new(self.rules(), observer);
        let ([game, players, remaining, planes], rest) = layout::split(self.blocks(), observation);
        ledger::write(state, seats, [game, players, remaining]);
        Canvas { planes, window, frame: open.frame }.draw(state, seats, open, mask);
        extras::write(state, seats, false, rest);
        Ok(())
    }
}
