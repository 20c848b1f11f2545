//! What a caller can choose about a game.

use std::collections::BTreeMap;

use crate::text::word_enum;
use crate::{Expansion, Figure, Part, Player, PointsTable, Rules, RulesError, Tile, TileKind};

word_enum! {
    /// A rule book. The two differ in the start tile, the number of followers and who starts.
    ///
    /// ```
    /// use carcassonne::{Options, Preset, TileKind};
    /// assert_eq!(Options::new(Preset::Basic, 2).build()?.start(), TileKind::U);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Preset as "a preset" {
        /// Start tile U; 7 followers each for two players and 8 for more; the seed says who starts.
        #[default]
        Basic = "basic",
        /// The boxed game: start tile D; 7 followers each; player 0 starts.
        Official = "official",
    }
}

word_enum! {
    /// Which boxes the tiles come from.
    ///
    /// ```
    /// assert_eq!("second".parse(), Ok(carcassonne::Edition::Second));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Edition as "an edition" {
        /// Those from 2000 on.
        #[default]
        First = "first",
        /// Those from 2014 on. They have gardens on the expansions' tiles too and another River,
        /// with which the start tile is left out.
        Second = "second",
    }
}

word_enum! {
    /// How farmers score at the end.
    ///
    /// ```
    /// assert_eq!("first-edition".parse(), Ok(carcassonne::FarmScoring::FirstEdition));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum FarmScoring as "a farm scoring" {
        /// Whoever has the most farmers on a field gets 3 for each completed city that it borders.
        #[default]
        Majority = "majority",
        /// Every farmer gets 3 for each completed city that its field borders.
        EachFarmer = "each-farmer",
        /// Each completed city pays 4, once, to whoever has the most farmers on all its fields.
        FirstEdition = "first-edition",
    }
}

word_enum! {
    /// Who wins when the best scores are equal.
    ///
    /// ```
    /// use carcassonne::{Game, Options, Player, Preset, Tie};
    /// let mut game = Game::new(Options::new(Preset::Official, 2).tie(Tie::LaterPlayer).build()?, 1);
    /// game.end_early()?;
    /// assert_eq!((game.scores(), game.winners()), (&[0, 0][..], Player::new(1).into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Tie as "a rule for ties" {
        /// They all win.
        #[default]
        Shared = "shared",
        /// Of those, the one whose first turn came last, as in tournaments.
        LaterPlayer = "later-player" | "later",
        /// Of those, the one whose first turn came first.
        EarlierPlayer = "earlier-player" | "earlier",
    }
}

word_enum! {
    /// What the king and the robber are worth. All but the first are house rules.
    ///
    /// ```
    /// use carcassonne::TitleScoring;
    /// assert_eq!("15-40".parse(), Ok(TitleScoring::Paired));
    /// assert_eq!([false, true].map(|both| TitleScoring::Paired.each(both)), [Some(15), Some(20)]);
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum TitleScoring as "a title scoring" {
        /// At the end, 1 for each completed city, or each completed road.
        #[default]
        Counted = "counted",
        /// At the end, 10 for each title.
        Fixed = "fixed" | "10-20",
        /// At the end, 15 for one title and 40 for both.
        Paired = "paired" | "15-40",
        /// 1 whenever a city or road is completed, to whoever held the title before that tile.
        Running = "running" | "continuously",
    }
}

/// A preset and the changes to it. [`Self::build`] checks them and gives [`Rules`]. Each field
/// has a method of the same name for chaining, and is stored under that name unless it has its
/// default value.
///
/// ```
/// use carcassonne::{Expansion, Options, Preset};
/// let rules = Options::new(Preset::Official, 6).expansions([Expansion::Inns]).followers(5).build()?;
/// assert_eq!(rules.deck_size(), 89);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rule book.
    pub preset: Preset,
    /// 1 to 5, or 6 with Inns & Cathedrals.
    pub players: usize,
    /// The expansions in use.
    pub expansions: Vec<Expansion>,
    /// Parts to use besides those of the expansions.
    pub enable: Vec<Part>,
    /// Parts to leave in the box.
    pub disable: Vec<Part>,
    /// Who starts, whatever the preset says.
    pub first_player: Option<Player>,
    /// How many ordinary followers each player has, up to [`Rules::MAX_FOLLOWERS`].
    pub followers: Option<usize>,
    /// Whether one of those followers marks the score and so stays off the table.
    pub score_marker: bool,
    /// The start tile. The standard deck has one fewer of it.
    pub start: Option<TileKind>,
    /// Whether followers may go on fields.
    pub farmers: bool,
    /// How farmers score.
    pub farm_scoring: FarmScoring,
    /// Whether a completed city of two tiles scores 2 points instead of 4.
    pub tiny_city: bool,
    /// Whether an unfinished road with an inn, or city with a cathedral, scores nothing.
    pub unfinished_penalty: bool,
    /// Tiles of your own. Their copies are added to the standard deck.
    pub tiles: Vec<Tile>,
    /// The whole deck, without the start tile, in place of the standard one. It may name any
    /// tile of the catalogue or of `tiles`.
    pub deck: Option<BTreeMap<TileKind, usize>>,
    /// Whether the princess must send a knight home whenever she can.
    pub forced_princess: bool,
    /// Whether the dragon walks after the turn is scored, instead of before.
    pub dragon_after_scoring: bool,
    /// Whether tiles with the dragon's mark cannot be drawn until a volcano is placed. Otherwise
    /// they are played as they come, and move no dragon until there is one.
    pub dragon_tiles_wait: bool,
    /// Whether the fairy favours every follower on her tile, instead of the one beside her.
    pub fairy_on_tile: bool,
    /// Whether the fairy's 3 points are given in final scoring too.
    pub fairy_at_end: bool,
    /// Who wins a tie.
    pub tie: Tie,
    /// What features are worth.
    pub points: PointsTable,
    /// Which boxes the tiles come from.
    pub edition: Edition,
    /// Whether each end of River II needs room ahead. Otherwise only a U-turn is forbidden.
    pub river_room: bool,
    /// Whether whoever places a lake with a volcano does nothing else in that turn, and plays again.
    pub lake_draws_again: bool,
    /// Whether the wagon moves on only to a feature that its own leads to, as in the first
    /// edition. Otherwise it goes to any on its tile or around it.
    pub wagon_connected: bool,
    /// Whether abbeys may still be played once the deck is empty.
    pub last_abbeys: bool,
    /// Whether the abbot may enter the cathedral quarter of Carcassonne.
    pub abbot_enters: bool,
    /// Whether followers may leave every quarter of Carcassonne at the end, as in the first
    /// edition. Otherwise only the market opens.
    pub all_quarters_open: bool,
    /// Whether a bridge that is not needed may also go on a tile that shares a side with the new one.
    pub bridge_beside: bool,
    /// Whether players bid for the tiles of a bazaar. Otherwise each in turn picks one for free.
    pub bazaar_bidding: bool,
    /// What the king and the robber are worth.
    pub title_scoring: TitleScoring,
    /// Figures of which each player has two, as from a second box, if the game has them at all.
    /// The plain follower, the abbot and the shepherd cannot be among them.
    pub doubled: Vec<Figure>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Preset::Basic, 2)
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty => $value:expr,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: $value, ..self }
        }
    )+};
}

pub(crate) use setters;

/// The counts of a tile that is named twice add up.
pub(crate) fn add_up(
    tiles: impl IntoIterator<Item = (TileKind, usize)>,
) -> BTreeMap<TileKind, usize> {
    let mut counts = BTreeMap::new();
    for (kind, count) in tiles {
        let total: &mut usize = counts.entry(kind).or_default();
        *total = total.saturating_add(count);
    }
    counts
}

impl Options {
    /// A preset with no changes.
    pub const fn new(preset: Preset, players: usize) -> Self {
        Self {
            preset,
            players,
            expansions: Vec::new(),
            enable: Vec::new(),
            disable: Vec::new(),
            first_player: None,
            followers: None,
            score_marker: false,
            start: None,
            farmers: true,
            farm_scoring: FarmScoring::Majority,
            tiny_city: false,
            unfinished_penalty: true,
            tiles: Vec::new(),
            deck: None,
            forced_princess: false,
            dragon_after_scoring: false,
            dragon_tiles_wait: true,
            fairy_on_tile: false,
            fairy_at_end: true,
            tie: Tie::Shared,
            points: PointsTable::BOXED,
            edition: Edition::First,
            river_room: true,
            lake_draws_again: false,
            wagon_connected: false,
            last_abbeys: true,
            abbot_enters: false,
            all_quarters_open: false,
            bridge_beside: false,
            bazaar_bidding: true,
            title_scoring: TitleScoring::Counted,
            doubled: Vec::new(),
        }
    }

    setters! {
        expansions: impl IntoIterator<Item = Expansion> => expansions.into_iter().collect(),
        enable: impl IntoIterator<Item = Part> => enable.into_iter().collect(),
        disable: impl IntoIterator<Item = Part> => disable.into_iter().collect(),
        first_player: Player => Some(first_player),
        followers: usize => Some(followers),
        score_marker: bool => score_marker,
        start: TileKind => Some(start),
        farmers: bool => farmers,
        farm_scoring: FarmScoring => farm_scoring,
        tiny_city: bool => tiny_city,
        unfinished_penalty: bool => unfinished_penalty,
        tiles: impl IntoIterator<Item = Tile> => tiles.into_iter().collect(),
        forced_princess: bool => forced_princess,
        dragon_after_scoring: bool => dragon_after_scoring,
        dragon_tiles_wait: bool => dragon_tiles_wait,
        fairy_on_tile: bool => fairy_on_tile,
        fairy_at_end: bool => fairy_at_end,
        tie: Tie => tie,
        points: PointsTable => points,
        edition: Edition => edition,
        river_room: bool => river_room,
        lake_draws_again: bool => lake_draws_again,
        wagon_connected: bool => wagon_connected,
        last_abbeys: bool => last_abbeys,
        abbot_enters: bool => abbot_enters,
        all_quarters_open: bool => all_quarters_open,
        bridge_beside: bool => bridge_beside,
        bazaar_bidding: bool => bazaar_bidding,
        title_scoring: TitleScoring => title_scoring,
        doubled: impl IntoIterator<Item = Figure> => doubled.into_iter().collect(),
    }

    /// Sets [`deck`](#structfield.deck). The counts of a tile that is named twice add up.
    #[must_use]
    pub fn deck(self, deck: impl IntoIterator<Item = (TileKind, usize)>) -> Self {
        Self { deck: Some(add_up(deck)), ..self }
    }

    /// Checks the options and prepares the tile tables.
    ///
    /// # Errors
    /// If a value is out of range or two options contradict each other.
    pub fn build(self) -> Result<Rules, RulesError> {
        super::cache::shared(self).map(Rules)
    }
}
