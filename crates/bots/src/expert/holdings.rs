//! What players hold off the table: abbeys, floors, bridges, castles, prisoners and titles. The
//! networks learned on the base game, so these values are fixed guesses, in points.

use carcassonne::{Basis, FeatureKind, Part, Rules, State, Title};

use super::term::Tally;
use super::unseen::Odds;
use crate::play::contenders;
use crate::unknown;

/// What each is worth while there is time to use it. A bot spends one only for more.
const ABBEY: f32 = 7.0;
const FLOOR: f32 = 2.0;
const BRIDGE: f32 = 1.5;
const CASTLE: f32 = 1.0;
/// A prisoner counts as this much of one that is ransomed, so a ransom is paid just when the
/// follower is worth it.
const RANSOMED: f32 = 0.3;
const RANSOM: u32 = 3;
/// The cities, and the roads, that are completed for each tile that is played.
const COMPLETIONS: f32 = 0.13;
/// The tiles of a record that stands for a base game's length as often as not.
const LASTING_RECORD: f32 = 7.0;

/// Whether the rules have anything that [`add`] values.
pub fn apply(rules: &Rules) -> bool {
    let parts = [Part::Abbey, Part::Towers, Part::Bridges, Part::Castles, Part::King, Part::Robber];
    parts.into_iter().any(|part| rules.has(part))
}

pub fn add(tally: &mut Tally, state: &State, odds: &Odds) {
    let (time, turns) = (odds.time, state.tiles_left() as f32 / contenders(state).count() as f32);
    let has_last_abbey = state.rules().options().last_abbeys && !state.is_closing();
    let abbey = ABBEY * if has_last_abbey { 0.7 + 0.3 * time.medium } else { time.short };
    // Only so many can still be used, at one in so many turns.
    let usable = |count: u8, turns_for_each: f32| f32::from(count).min(turns / turns_for_each);
    for player in state.playing().iter() {
        let (holdings, seat) = (state.holdings(player), player.index());
        tally.points[seat] += abbey * f32::from(u8::from(holdings.abbey))
            + FLOOR * usable(holdings.floors, 3.0)
            + BRIDGE * usable(holdings.bridges, 4.0)
            + CASTLE * usable(holdings.castles, 10.0);
        for (owner, figure) in holdings.prisoners {
            let (ransomed, owner) = (RANSOMED * time.medium, owner.index());
            tally.points[seat] += ransomed * odds.usual(RANSOM);
            tally.points[owner] -= ransomed * odds.usual(RANSOM);
            super::extras::add_to_supply(tally, owner, figure, ransomed, odds);
        }
        for title in holdings.titles {
            tally.points[seat] += title_worth(state, title, odds);
        }
    }
}

/// What a title will pay, by the chance that its record stands. If it falls, anyone may take it.
fn title_worth(state: &State, title: Title, odds: &Odds) -> f32 {
    let (kind, each) = match title {
        Title::King => (FeatureKind::City, Basis::King { cities: 1 }),
        Title::Robber => (FeatureKind::Road, Basis::Robber { roads: 1 }),
        _ => unknown(title),
    };
    let completed = state.features().filter(|f| f.kind() == kind && f.is_complete()).count();
    let count = completed as f32 + COMPLETIONS * state.tiles_left() as f32;
    let weakness = LASTING_RECORD / state.record(title).max(1) as f32;
    let stands = 1.0 / (1.0 + odds.time.long * weakness * weakness * weakness);
    stands * count * odds.usual(state.rules().points(each, true))
}
