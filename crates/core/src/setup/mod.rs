//! Any position, from what lies on the table.

mod build;
mod check;
mod error;
mod later;
mod notes;

use std::collections::BTreeMap;

pub use error::SetupError;
pub(crate) use notes::Note;

use crate::state::with_position;
use crate::{
    Axis, Cell, Ending, Goods, Holdings, Location, Neutral, Phase, Piece, Placement, Player,
    PlayerSet, Quarter, Rules, State, TileKind,
};

/// A position as people see it, with no history. [`Self::build`] checks it and gives a [`State`].
/// Each field has a method of the same name for chaining.
///
/// ```
/// use carcassonne::{Cell, Figure, Location, Piece, Player, Rules, Setup, TileKind};
/// let city = Location { cell: Cell::new(5, 4), spot: "city:S".parse()? };
/// let state = Setup::new(Rules::official(2)?)
///     .tiles([(TileKind::E, "5,3 180".parse()?), (TileKind::G, "5,4 90".parse()?)])
///     .figures([Piece::new(Player::new(1), Figure::Follower, city)])
///     .scores([10, 7])
///     .hand(TileKind::E)
///     .build()?;
/// assert_eq!((state.projected_scores(), state.tiles_left()), (vec![10, 9], 69));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The rules, which say which tiles and figures exist.
    pub rules: Rules,
    /// The tiles on the table, in any order and anywhere within [`Self::MAX_COORDINATE`]. The
    /// start tile is one like any other, and need not be among them.
    pub tiles: Vec<(TileKind, Placement)>,
    /// The players' figures. A tile may hold several.
    pub figures: Vec<Piece>,
    /// The tile that is drawn and waits to be placed. Without one, a draw is due.
    pub hand: Option<TileKind>,
    /// Whose turn it is.
    pub to_act: Player,
    /// Each player's points before any final scoring, or nothing if they are all 0. They count as
    /// [`ScoreKind::Carried`](crate::ScoreKind::Carried), or below 0 as paid.
    pub scores: Vec<i32>,
    /// The tiles still to be drawn, without the one in hand. By default these are all the others
    /// of the game, but for river tiles once the river cannot go on. If there are none, and none
    /// is in hand, the game is over and has its final scoring, or is in its
    /// [last steps](State::is_closing). Buried tiles are among these.
    pub remaining: Option<BTreeMap<TileKind, usize>>,
    /// Each player's tokens of the goods that anyone holds.
    pub goods: BTreeMap<Goods, Vec<u16>>,
    /// The dragon's cell. Without one it is off the table until the next volcano is placed.
    pub dragon: Option<Cell>,
    /// The fairy's cell.
    pub fairy: Option<Cell>,
    /// The follower that the fairy is beside. This also says where she is.
    pub fairy_follower: Option<Location>,
    /// Whether this is the second half of a builder's double turn.
    pub second_turn: bool,
    /// Who started the game, which decides a [tie](crate::Tie). By default, whom the rules name,
    /// or else player 0.
    pub first_player: Option<Player>,
    /// The players who have [left](State::leave).
    pub gone: PlayerSet,
    /// How the game has ended. Unless a player conceded, final scoring is added to the scores.
    pub ending: Option<Ending>,
    /// What each player has, or nothing if that is [what they start with](Rules::holdings).
    #[serde(default)]
    pub holdings: Vec<Holdings>,
    /// The towers that have floors, and how many.
    #[serde(default)]
    pub towers: Vec<(Cell, u8)>,
    /// The bridges.
    #[serde(default)]
    pub bridges: Vec<(Cell, Axis)>,
    /// The castles, each by one of its caps. One with a figure on a
    /// [`Spot::Castle`](crate::Spot::Castle) need not be listed.
    #[serde(default)]
    pub castles: Vec<Location>,
    /// The count's quarter, if not the one that he starts in.
    #[serde(default)]
    pub count_quarter: Option<Quarter>,
    /// The big top's cell.
    #[serde(default)]
    pub big_top: Option<Cell>,
    /// What the animals that are used up were worth.
    #[serde(default)]
    pub animals_shown: Vec<u8>,
    /// How many of the `remaining` tiles lie under hills.
    #[serde(default)]
    pub buried: usize,
    pub(crate) progress: Progress,
    #[serde(default)]
    pub(crate) notes: Vec<Note>,
}

/// How far the turn has come. Only [`State::to_setup`] gives anything but the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Progress {
    /// No tile is placed yet.
    #[default]
    Fresh,
    /// The same, but the player has had the fairy's point, with a tile that was discarded.
    Discarded,
    /// The tile on this cell is placed, and its figure is due.
    Claim(Cell),
    /// After the tile on this cell, the dragon is walking. Whose step it is follows from the
    /// path, unless a player has left.
    Dragon { tile: Cell, path: Vec<Cell>, earned_second_turn: bool, mover: Option<Player> },
    /// Another further decision is due: after the tile on this cell, or at the end of the game.
    Paused { tile: Option<Cell>, phase: Phase, decider: Player, earned_second_turn: bool },
}

impl Progress {
    /// The cell of the tile whose turn is under way.
    pub fn newest(&self) -> Option<Cell> {
        match *self {
            Self::Fresh | Self::Discarded => None,
            Self::Claim(tile) | Self::Dragon { tile, .. } => Some(tile),
            Self::Paused { tile, .. } => tile,
        }
    }
}

impl Setup {
    /// Some tile's `x` and `y` must both be no further from 0 than this.
    pub const MAX_COORDINATE: i32 = 10_000;
    /// The most points that a player can be given, or owe.
    pub const MAX_SCORE: u32 = 1 << 24;

    /// An empty table, with player 0 to draw.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            tiles: Vec::new(),
            figures: Vec::new(),
            hand: None,
            to_act: Player::new(0),
            scores: Vec::new(),
            remaining: None,
            goods: BTreeMap::new(),
            dragon: None,
            fairy: None,
            fairy_follower: None,
            second_turn: false,
            first_player: None,
            gone: PlayerSet::default(),
            ending: None,
            holdings: Vec::new(),
            towers: Vec::new(),
            bridges: Vec::new(),
            castles: Vec::new(),
            count_quarter: None,
            big_top: None,
            animals_shown: Vec::new(),
            buried: 0,
            progress: Progress::Fresh,
            notes: Vec::new(),
        }
    }

    crate::rules::setters! {
        tiles: impl IntoIterator<Item = (TileKind, Placement)> => tiles.into_iter().collect(),
        figures: impl IntoIterator<Item = Piece> => figures.into_iter().collect(),
        hand: TileKind => Some(hand),
        to_act: Player => to_act,
        scores: impl IntoIterator<Item = i32> => scores.into_iter().collect(),
        remaining: impl IntoIterator<Item = (TileKind, usize)> => Some(crate::rules::add_up(remaining)),
        goods: impl IntoIterator<Item = (Goods, Vec<u16>)> => goods.into_iter().collect(),
        dragon: impl Into<Cell> => Some(dragon.into()),
        fairy: impl Into<Cell> => Some(fairy.into()),
        fairy_follower: Location => Some(fairy_follower),
        second_turn: bool => second_turn,
        first_player: Player => Some(first_player),
        gone: PlayerSet => gone,
        ending: Ending => Some(ending),
        holdings: impl IntoIterator<Item = Holdings> => holdings.into_iter().collect(),
        towers: impl IntoIterator<Item = (Cell, u8)> => towers.into_iter().collect(),
        bridges: impl IntoIterator<Item = (Cell, Axis)> => bridges.into_iter().collect(),
        castles: impl IntoIterator<Item = Location> => castles.into_iter().collect(),
        count_quarter: Quarter => Some(count_quarter),
        big_top: impl Into<Cell> => Some(big_top.into()),
        animals_shown: impl IntoIterator<Item = u8> => animals_shown.into_iter().collect(),
        buried: usize => buried,
    }

    /// With the tiles row by row, and the figures in the order of their places.
    pub(crate) fn sorted(mut self) -> Self {
        self.tiles.sort_unstable_by_key(|(_, placement)| placement.cell);
        // The fairy's follower must stay the first on its spot.
        let hers =
            self.figures.iter().find(|piece| Some(piece.location) == self.fairy_follower).copied();
        self.figures.sort_unstable_by_key(|&piece| (piece.location, Some(piece) != hers, piece));
        self
    }
}

impl State {
    /// The position as a [`Setup`], to be changed or looked at. Built again, it is equal to this
    /// one, also in the middle of a turn.
    pub fn to_setup(&self) -> Setup {
        let ledger = self.ledger();
        let newest = self.last_tile().cell;
        let (phase, earned_second_turn) = (self.phase(), ledger.earned_second_turn);
        let is_before_draw = phase == Phase::Draw || (phase == Phase::Abbey && !self.is_closing());
        let progress = if is_before_draw && self.has_had_fairy_point() {
            Progress::Discarded
        } else if is_before_draw || ledger.has_tile_in_hand() || self.is_over() {
            Progress::Fresh
        } else if phase == Phase::Claim {
            Progress::Claim(newest)
        } else if phase == Phase::Dragon {
            let (path, mover) = (self.dragon_path(), self.decider_out_of_order());
            Progress::Dragon { tile: newest, path, earned_second_turn, mover }
        } else {
            let tile = Some(newest).filter(|_| !self.is_between_turns());
            Progress::Paused { tile, phase, decider: ledger.decider, earned_second_turn }
        };
        let mut scores = self.signed_scores();
        for score in self.final_scores_given() {
            for player in score.players.iter() {
                scores[player.index()] =
                    scores[player.index()].saturating_sub_unsigned(score.points);
            }
        }
        let mut figures: Vec<Piece> = self.pieces().collect();
        if let Some(hers) = self.fairy_follower() {
            // Of several figures on one spot, the first is taken for hers.
            let first = figures.iter().position(|piece| piece.location == hers.location);
            if let Some((first, own)) = first.zip(figures.iter().position(|&piece| piece == hers)) {
                figures.swap(first, own);
            }
        }
        let goods = Goods::ALL.iter().map(|&goods| (goods, self.goods(goods).to_vec()));
        let holdings: Vec<_> = self.rules().players().map(|player| self.holdings(player)).collect();
        let start = self.rules().holdings();
        Setup {
            rules: self.rules().clone(),
            tiles: self.tiles().map(|placed| (placed.tile(), placed.placement())).collect(),
            figures,
            hand: self.hand(),
            to_act: self.on_turn().unwrap_or_default(),
            scores,
            remaining: Some(self.remaining().collect()),
            goods: goods.filter(|(_, held)| held.iter().any(|&tokens| tokens > 0)).collect(),
            dragon: self.neutral(Neutral::Dragon),
            fairy: self.neutral(Neutral::Fairy),
            fairy_follower: self.fairy_follower().map(|piece| piece.location),
            second_turn: ledger.second_turn,
            first_player: self.tie_breaking_start(),
            gone: ledger.gone,
            ending: self.ending(),
            holdings: if holdings.iter().all(|held| *held == start) {
                Vec::new()
            } else {
                holdings
            },
            towers: self.towers(),
            bridges: self.bridges(),
            castles: self.castles(),
            count_quarter: self
                .count_quarter()
                .filter(|&quarter| quarter != crate::expansion::count::FIRST_QUARTER),
            big_top: self.neutral(Neutral::BigTop),
            animals_shown: self.animals_shown(),
            buried: self.buried(),
            progress,
            notes: self.notes(),
        }
    }

    /// An equal position that shows nothing of how this one was reached.
    pub(crate) fn without_history(&self) -> Self {
        self.to_setup().sorted().build_with_any_counts().expect("every position can be set up")
    }

    /// Whether a turn that would begin with the fairy's point has had it.
    fn has_had_fairy_point(&self) -> bool {
        use crate::expansion::dragon::earns_fairy_point;
        with_position!(&self.position, position => {
            earns_fairy_point(position, self.compiled()) && !position.neutrals.fairy_point_due
        })
    }
}
