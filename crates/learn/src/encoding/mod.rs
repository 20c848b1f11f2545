//! Positions and actions as numbers.

mod stored;

use std::sync::Arc;

use carcassonne::{Action, Cell, Choice, Part, Phase, Player, Rotation, Rules, State, Tie};

use crate::actions::{Numbering, Space};
use crate::cache::Cache;
use crate::codes::Seats;
use crate::error::{check_length, check_range};
use crate::extras::{Scene, Writer};
use crate::frame::OpenCells;
use crate::layout;
use crate::planes::{Groups, PlaneCache};
use crate::tables::{TableCache, Tables};
use crate::window::Window;
use crate::{Block, LearnError, extras, ledger, parts, upheaval};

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
    /// What writes each of the last blocks.
    extras: Vec<Writer>,
    groups: Groups,
    has_upheavals: bool,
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
        let laid = State::new(rules.clone()).bounds();
        laid.width().max(laid.height()) + rules.deck_size() + 2
    }

    fn new(rules: Rules, planes: Option<usize>) -> Self {
        let (more, extras): (Vec<_>, _) = extras::of(&rules, planes.is_none()).into_iter().unzip();
        let blocks = layout::one_after_another([layout::drafts(&rules, planes), more].concat());
        let (space, has_upheavals) = (Space::new(&rules, planes), upheaval::can_happen(&rules));
        let groups = Groups::of(&rules);
        let plan = Plan { rules, planes, blocks, space, extras, groups, has_upheavals };
        Self { plan: Arc::new(plan), rotation: Rotation::R0 }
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

    /// The parts of a mask, in order: `place`, `choice`, and those of the rules' expansions.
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
        self.check_observer(observer)?;
        self.check_rules(state)?;
        self.check_fit(state)?;
        let mut legal = Vec::new();
        self.placements_to_draw(state, &mut legal);
        observation.fill(0);
        self.update(state, observer, &legal, &mut self.cache(), observation)
    }

    /// Every legal decision with its number, in the order of [`State::legal_actions`]. Empty if
    /// chance decides or the game is over.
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
    /// As for [`Self::legal_actions`], and if the action is illegal or chance's.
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
        self.check_rules(state)?;
        let open = OpenCells::of(state, self.rotation);
        Ok(self
            .window(&open)?
            .map(|window| open.frame.locate(window.corner).rotated(self.rotation)))
    }

    pub(crate) fn check_observer(&self, observer: Player) -> Result<(), LearnError> {
        let is_seated = observer.index() < self.rules().player_count();
        if is_seated { Ok(()) } else { Err(LearnError::NoSuchPlayer { player: observer }) }
    }

    /// Accepts rules that differ only in what does not shape the encoding, such as who starts.
    pub(crate) fn check_rules(&self, state: &State) -> Result<(), LearnError> {
        let (ours, theirs) = (self.rules(), state.rules());
        let same = ours == theirs
            || ((ours.player_count(), ours.start()) == (theirs.player_count(), theirs.start())
                && ours.tiles() == theirs.tiles()
                && ours.deck().eq(theirs.deck())
                && parts::are_alike(ours, theirs)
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

    fn window(&self, open: &OpenCells) -> Result<Option<Window>, LearnError> {
        self.size().map(|size| Window::around(open, size)).transpose()
    }

    fn numbered(
        &self,
        state: &State,
        legal: &[Action],
    ) -> Result<Vec<(usize, Action)>, LearnError> {
        self.check_rules(state)?;
        // Only placements and planes need the open cells, which take long to list.
        let open = if self.size().is_some() || state.hand().is_some() {
            OpenCells::of(state, self.rotation)
        } else {
            OpenCells::unlisted(state, self.rotation)
        };
        let mut numbered = Vec::with_capacity(legal.len());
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

    pub(crate) fn cache(&self) -> Cache {
        match self.size() {
            None => Cache::Compact(TableCache::new(self.rotation, self.rules())),
            Some(_) => Cache::Planes(PlaneCache::new(self.rotation)),
        }
    }

    /// Lists those of the legal actions that an observation shows.
    pub(crate) fn placements_to_draw(&self, state: &State, legal: &mut Vec<Action>) {
        legal.clear();
        if self.size().is_some() && state.phase() == Phase::Place {
            state.legal_actions_into(legal);
        }
    }

    /// Like [`Self::update`], and also writes the mask that goes with the cache. `legal` is the
    /// state's legal actions, and `visit` gets each with its number.
    #[inline]
    pub(crate) fn refresh(
        &self,
        state: &State,
        observer: Player,
        legal: &[Action],
        cache: &mut Cache,
        Row { observation, mask }: Row<'_>,
        mut visit: impl FnMut(usize, Action),
    ) -> Result<(), LearnError> {
        self.update(state, observer, legal, cache, observation)?;
        match cache {
            Cache::Compact(tables) => {
                mask.fill(false);
                self.numbering(state, &tables.open)?.each(legal, |index, action| {
                    mask[index] = true;
                    visit(index, action);
                });
            }
            Cache::Planes(PlaneCache { open, in_mask, .. }) => {
                in_mask.drain(..).for_each(|index| mask[index as usize] = false);
                self.numbering(state, open)?.each(legal, |index, action| {
                    mask[index] = true;
                    in_mask.push(index as u32);
                    visit(index, action);
                });
            }
        }
        Ok(())
    }

    /// The same for a caller who has not listed the legal actions. `legal` is scratch.
    #[inline]
    pub(crate) fn show(
        &self,
        state: &State,
        observer: Player,
        legal: &mut Vec<Action>,
        cache: &mut Cache,
        row: Row<'_>,
    ) -> Result<(), LearnError> {
        // With bridges a discard may be legal too.
        let has_only_placements = state.phase() == Phase::Place && !self.rules().has(Part::Bridges);
        if !(has_only_placements && self.size().is_none() && self.rotation == Rotation::R0) {
            state.legal_actions_into(legal);
            return self.refresh(state, observer, legal, cache, row, |_, _| {});
        }
        // To sort the placements and number them one by one would take a quarter of a step.
        self.update(state, observer, &[], cache, row.observation)?;
        row.mask.fill(false);
        let (open, by_row) = (cache.open(), row.mask.as_chunks_mut().0);
        let origin = open.frame.origin;
        state.for_each_legal_cell(
            #[inline(always)]
            |Cell { x, y }, rotations| {
                if let Ok(row) = open.find(Cell::new(x - origin.x, y - origin.y)) {
                    by_row[row] = rotations;
                }
            },
        );
        Ok(())
    }

    /// Brings up to date the observation that a cache last wrote, of an earlier position of the
    /// same game. Planes show the placements among `legal`.
    pub(crate) fn update(
        &self,
        state: &State,
        observer: Player,
        legal: &[Action],
        cache: &mut Cache,
        observation: &mut [i16],
    ) -> Result<(), LearnError> {
        let seats = Seats::new(self.rules(), observer);
        if self.plan.has_upheavals && cache.start_over_if_upset(state) {
            observation.fill(0);
        }
        let (counts, mut rest) = layout::split(self.blocks(), observation);
        match cache {
            Cache::Compact(cache) => {
                let tables;
                (tables, rest) = layout::split(&self.blocks()[counts.len()..], rest);
                let mut tables = Tables::new(tables, self.rules().player_count());
                // A position can be set up with more figures than play puts out.
                let (pieces, room) = (state.pieces().len(), tables.room_for_pieces());
                check_range("the number of figures on the table", pieces, 0, room)?;
                cache.catch_up(state, seats, &mut tables);
            }
            Cache::Planes(cache) => {
                let planes;
                ([planes], rest) = layout::split(&self.blocks()[counts.len()..], rest);
                let layout = (self.size().unwrap_or_default(), &self.plan.groups);
                cache.catch_up(state, seats, legal, layout, planes)?;
            }
        }
        ledger::write(state, seats, counts);
        if !rest.is_empty() {
            let (frame, window) = (cache.open().frame, self.window(cache.open())?);
            let (scene, writers) = (Scene { state, seats, frame, window }, &self.plan.extras);
            rest.fill(0);
            let blocks = &self.blocks()[self.blocks().len() - writers.len()..];
            for (block, write) in blocks.iter().zip(writers) {
                write(&scene, rest.split_off_mut(..block.range.len()).unwrap_or_default());
            }
        }
        Ok(())
    }
}
