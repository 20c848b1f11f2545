//! What the page is told. The page's side is `web/protocol.d.ts`.
//!
//! Everything here is worked out from the position and the past, never from the deal.

mod art;
mod frame;
mod guide;
mod log;
mod moves;
pub mod words;

use carcassonne::{Game, Phase, Player};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{LEVELS, Seat, seat};
pub use art::Art;
pub use frame::Frame;
use frame::{Laid, Parts};
use log::{Entry, Outcome};
use moves::{ChoiceView, PlacementView};
pub use moves::{Suggestion, Verdict};

/// Enough colours for any game.
const SEATS: u8 = 6;

#[derive(Serialize)]
pub struct View {
    pub serial: u64,
    pub revision: u64,
    pub sitting: u64,
    pub warning: Option<String>,
    pub levels: Vec<Value>,
    pub colours: Vec<Value>,
    pub game: Option<GameView>,
}

impl View {
    pub fn of(game: Option<GameView>) -> Self {
        let levels = LEVELS.iter().map(|(name, bot)| json!({ "name": name, "bot": bot })).collect();
        let colours = (0..SEATS).map(|seat| carcassonne_render::colour(Player::new(seat)));
        let colours = colours.map(|one| json!({ "name": one.name, "hex": one.fill })).collect();
        Self { serial: 0, revision: 0, sitting: 0, warning: None, levels, colours, game }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    art: String,
    rules: String,
    seats: Vec<Seat>,
    tiles: Vec<Laid>,
    frame: Frame,
    log: Vec<Entry>,
    outcome: Option<Outcome>,
    review: Vec<Verdict>,
    phase: Phase,
    second_turn: bool,
    draws: Vec<usize>,
    placements: Vec<PlacementView>,
    choices: Vec<ChoiceView>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub thinking: bool,
    pub hinting: bool,
    pub reviewing: bool,
    pub hint: Option<Suggestion>,
}

impl GameView {
    pub fn new(game: &Game, seats: &[Seat], art: &str, review: &[Verdict]) -> Self {
        let (parts, rules) = (Parts::new(game), game.rules());
        let named = seat::titles(seats).into_iter().zip(seats);
        Self {
            art: art.to_owned(),
            rules: words::rules(rules),
            seats: named.map(|(name, seat)| Seat::new(name, seat.bot)).collect(),
            tiles: game
                .tiles()
                .map(|tile| Laid::new(rules, tile.tile(), tile.placement()))
                .collect(),
            frame: Frame::new(game),
            log: log::entries(game, &parts),
            outcome: Outcome::new(game, &parts, &seat::titles(seats)),
            review: review.to_vec(),
            phase: game.phase(),
            second_turn: game.is_second_turn(),
            draws: game.drawable().filter_map(|(tile, _)| rules.tile_index(tile)).collect(),
            placements: moves::placements(game),
            choices: moves::choices(game, &parts),
            can_undo: false,
            can_redo: false,
            thinking: false,
            hinting: false,
            reviewing: false,
            hint: None,
        }
    }
}
