//! What a picture of a position shows.

use carcassonne::{Auction, Cell, Location, Player, State, Title};
use serde::{Deserialize, Serialize};

use crate::svg::shorten;
use crate::{Suggestion, Token};

/// What [`position_svg`](crate::position_svg) draws besides the tiles and figures.
///
/// ```
/// use carcassonne_render::{View, position_svg};
/// let state = carcassonne::State::new(Default::default());
/// let view = View::default().names(["Ada", "Ben"]).coordinates(false);
/// assert!(position_svg(&state, &view).contains(">Ada<"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    /// The players' names in seat order. A player without one is called by colour.
    pub names: Vec<String>,
    /// The panel of scores, supplies and the tile in hand. On by default.
    pub panel: bool,
    /// The numbers of the columns and rows. On by default.
    pub coordinates: bool,
    /// The table top behind the tiles. On by default; without it the picture is transparent.
    pub background: bool,
    /// A frame round the newest tile. On by default.
    pub last_move: bool,
    /// The cells where the tile in hand fits. Off by default.
    pub legal_cells: bool,
    /// A segment whose whole feature is lit up. One that is not on the table is ignored.
    pub highlight: Option<Location>,
    /// The side of a cell in pixels, which sets the picture's `width` and `height`. 64 by default.
    pub cell_size: u16,
    /// Moves to show on the board and below it, numbered from 1. Only the first 12 are drawn, and
    /// one that is not legal is left out.
    pub advice: Vec<Suggestion>,
}

impl Default for View {
    fn default() -> Self {
        Self { panel: true, coordinates: true, background: true, last_move: true, ..Self::bare() }
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty),+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )+};
}

impl View {
    /// Only the tiles and figures, on nothing: the picture for a page that draws the rest itself.
    pub fn bare() -> Self {
        Self {
            names: Vec::new(),
            panel: false,
            coordinates: false,
            background: false,
            last_move: false,
            legal_cells: false,
            highlight: None,
            cell_size: 64,
            advice: Vec::new(),
        }
    }

    /// Sets [`names`](#structfield.names).
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets [`advice`](#structfield.advice), from moves, actions or suggestions with labels.
    #[must_use]
    pub fn advice(self, advice: impl IntoIterator<Item = impl Into<Suggestion>>) -> Self {
        Self { advice: advice.into_iter().map(Into::into).collect(), ..self }
    }

    setters!(
        panel: bool,
        coordinates: bool,
        background: bool,
        last_move: bool,
        legal_cells: bool,
        highlight: Option<Location>,
        cell_size: u16
    );

    /// The cells to mark as legal.
    pub(crate) fn legal(&self, state: &State) -> Vec<Cell> {
        let placements = if self.legal_cells { state.legal_placements() } else { Vec::new() };
        let mut cells: Vec<_> = placements.iter().map(|placement| placement.cell).collect();
        cells.dedup();
        cells
    }
}

/// How far the game has come, as a title and a detail.
pub(crate) fn status(state: &State) -> [String; 2] {
    let count = |n: usize, noun: &str| format!("{n} {noun}{}", if n == 1 { "" } else { "s" });
    if state.is_over() {
        return ["Final scores".to_owned(), format!("after {}", count(state.turn_count(), "turn"))];
    }
    [format!("Turn {}", state.turn_number()), format!("{} left", count(state.tiles_left(), "tile"))]
}

/// What has become of a player who has won or left.
pub(crate) fn fate(state: &State, player: Player) -> Option<&'static str> {
    let winners = state.winners();
    if winners.contains(player) {
        return Some(if winners.len() > 1 { "shares the win" } else { "wins" });
    }
    (!state.playing().contains(player)).then_some("has left")
}

/// What a player holds besides figures and goods, each with how many of it.
pub(crate) fn tokens(state: &State, player: Player) -> Vec<(Token, u8)> {
    let held = state.holdings(player);
    let title = |&title: &Title| match title {
        Title::King => (Token::King, 1),
        Title::Robber => (Token::Robber, 1),
        other => unreachable!("{other:?} has no token"),
    };
    let unused = [
        (Token::Abbey, held.abbey.into()),
        (Token::Floor, held.floors),
        (Token::Bridge, held.bridges),
        (Token::Castle, held.castles),
    ];
    let unused = unused.into_iter().filter(|&(_, count)| count > 0 && is_playing(state, player));
    unused.chain(held.titles.iter().map(title)).collect()
}

pub(crate) fn is_playing(state: &State, player: Player) -> bool {
    !state.is_over() && state.playing().contains(player)
}

/// How the bidding at a bazaar stands.
pub(crate) fn bidding(auction: &Auction, names: &[String]) -> String {
    let name = |player| shorten(&name_of(names, player), 12);
    match auction.bid {
        Some((player, points)) => format!("Bazaar: {} bids {points}", name(player)),
        None => "Bazaar".to_owned(),
    }
}

/// How far the dragon has still to go.
pub(crate) fn walk(state: &State) -> String {
    match state.dragon_steps_left() {
        1 => "The dragon has 1 step left".to_owned(),
        steps => format!("The dragon has {steps} steps left"),
    }
}

/// A player's name on one line, or the name of their colour.
pub(crate) fn name_of(names: &[String], player: Player) -> String {
    let name = one_line(names.get(player.index()).map_or("", String::as_str));
    if name.is_empty() { crate::colour(player).name.to_owned() } else { name }
}

/// Someone's text without the characters that break a line, steer a terminal or turn round the
/// text that follows.
pub(crate) fn one_line(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || steers(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
