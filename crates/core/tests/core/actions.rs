//! Every action that could be meant, and the same action under another name or on a turned table.

use carcassonne::{
    Action, Axis, Cell, Figure, HalfSide, Location, Mark, Part, Phase, Player, Quarter, Rotation,
    Rules, Side, Spot, State, Tile,
};

fn all_spots() -> Vec<Spot> {
    let mut spots = vec![Spot::Monastery, Spot::Garden, Spot::InnerField, Spot::SecondInnerField];
    spots.extend([Spot::Tower, Spot::Acrobats, Spot::Barn]);
    spots.extend(Side::ALL.iter().flat_map(|&s| [Spot::City(s), Spot::Road(s), Spot::Castle(s)]));
    spots.extend(HalfSide::ALL.iter().map(|&half| Spot::Field(half)));
    spots.extend(Quarter::ALL.iter().map(|&quarter| Spot::Quarter(quarter)));
    spots
}

/// The actions of a phase, legal or not, on these cells.
fn actions_of(phase: Phase, state: &State, cells: &[Cell]) -> Vec<Action> {
    let spots = all_spots();
    let places =
        || cells.iter().flat_map(|&cell| spots.iter().map(move |&spot| Location { cell, spot }));
    let figures = || Figure::ALL.iter().copied();
    let pieces = || places().flat_map(|at| figures().map(move |figure| (figure, at)));
    let seats = || (0..=state.rules().player_count() as u8).chain([255]).map(Player::new);
    let kinds =
        || Tile::catalogue().map(Tile::kind).chain(state.rules().tiles().iter().map(Tile::kind));
    let quarters = || Quarter::ALL.iter().copied();
    let mut actions = vec![Action::Decline(phase)];
    match phase {
        Phase::Draw => actions.extend(kinds().map(Action::Draw)),
        Phase::Place => {
            for &rotation in Rotation::ALL {
                actions.extend(cells.iter().map(|&cell| Action::place(cell, rotation)));
            }
            actions.push(Action::Discard);
        }
        Phase::Claim => {
            actions.extend([Action::Pass, Action::Recall]);
            for figure in figures() {
                actions.extend(spots.iter().map(|&spot| Action::Claim { figure, spot }));
            }
            actions.extend(places().flat_map(|at| [Action::Fairy(at), Action::Princess(at)]));
            for (figure, at) in pieces() {
                actions.extend([Action::Portal { figure, at }, Action::Mount { figure, at }]);
            }
            for &cell in cells {
                actions.extend([Action::Barn(cell), Action::Floor(cell), Action::Pyramid(cell)]);
            }
        }
        Phase::Dragon => actions.extend(Side::ALL.iter().map(|&side| Action::MoveDragon(side))),
        Phase::Abbey => actions.push(Action::TakeAbbey),
        Phase::Ransom => {
            for from in seats() {
                actions.extend(figures().map(|figure| Action::Ransom { figure, from }));
            }
        }
        Phase::Bridge => {
            for &axis in Axis::ALL {
                actions.extend(cells.iter().map(|&cell| Action::Bridge { cell, axis }));
            }
        }
        Phase::Capture => {
            for player in seats() {
                actions.extend(pieces().map(|(figure, at)| Action::Capture { player, figure, at }));
            }
        }
        Phase::Exchange => actions.extend(figures().map(Action::Exchange)),
        Phase::Flock => actions.extend([Action::ScoreFlock, Action::GrowFlock]),
        Phase::Sheep => actions.extend((0..9).chain([255]).map(Action::Sheep)),
        Phase::Castle => actions.extend(places().map(Action::Castle)),
        Phase::Exit => actions.extend(pieces().map(|(figure, at)| Action::Exit { figure, at })),
        Phase::Wagon => actions.extend(places().map(Action::Wagon)),
        Phase::Animal => actions.extend((0..9).chain([255]).map(Action::Animal)),
        Phase::Enter => {
            for figure in figures() {
                actions.extend(quarters().map(|quarter| Action::Enter { figure, quarter }));
            }
        }
        Phase::Count => actions.extend(quarters().map(Action::MoveCount)),
        Phase::Bazaar => actions.extend(kinds().map(Action::Reveal)),
        Phase::Auction => actions.extend(kinds().map(Action::Auction)),
        Phase::Bid => actions.extend((0..Rules::MAX_BID + 2).chain([u16::MAX]).map(Action::Bid)),
        Phase::Trade => actions.extend([Action::Sell, Action::Buy]),
        Phase::Over => {}
        _ => unimplemented!("{phase}"),
    }
    actions
}

/// Every action of the phase that is due, legal or not, and a few of every other phase.
pub fn conceivable_actions(state: &State) -> Vec<Action> {
    let mut cells: Vec<Cell> = state.tiles().map(|placed| placed.cell).collect();
    cells.extend(state.open_cells());
    let beyond = Cell::new(state.bounds().max.x + 1, state.bounds().max.y + 1);
    cells.extend([beyond, Cell::new(i32::MIN, i32::MIN), Cell::new(i32::MAX, i32::MAX)]);
    let mut actions = actions_of(state.phase(), state, &cells);
    for &phase in Phase::ALL {
        actions.extend(actions_of(phase, state, &cells[..1]).into_iter().take(3));
    }
    actions
}

/// The action with its location changed, if it has one.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "a missed location fails the tests that call this"
)]
fn relocated(action: Action, to: impl Fn(Location) -> Location) -> Action {
    match action {
        Action::Fairy(at) => Action::Fairy(to(at)),
        Action::Princess(at) => Action::Princess(to(at)),
        Action::Castle(at) => Action::Castle(to(at)),
        Action::Wagon(at) => Action::Wagon(to(at)),
        Action::Portal { figure, at } => Action::Portal { figure, at: to(at) },
        Action::Mount { figure, at } => Action::Mount { figure, at: to(at) },
        Action::Exit { figure, at } => Action::Exit { figure, at: to(at) },
        Action::Capture { player, figure, at } => Action::Capture { player, figure, at: to(at) },
        other => other,
    }
}

/// The spelling of an action that the list of legal ones uses.
#[expect(clippy::wildcard_enum_match_arm, reason = "the others have no other spelling")]
pub fn usual(state: &State, action: Action) -> Action {
    let usual_place = |Location { cell, spot }| {
        let mut segments = state.tile_at(cell).into_iter().flat_map(|at| at.segments().to_vec());
        Location { cell, spot: segments.find(|s| s.is_named(spot)).map_or(spot, |s| s.spot()) }
    };
    let newest = state.last_tile();
    let has_portal = newest.design.has_mark(Mark::Portal) && state.rules().has(Part::Portals);
    match relocated(action, usual_place) {
        Action::Place(at) => {
            let tile = state.hand().and_then(|tile| state.rules().tile(tile));
            let rotation = tile.map_or(at.rotation, |tile| tile.usual_rotation(at.rotation));
            Action::place(at.cell, rotation)
        }
        Action::Claim { figure, spot } => {
            Action::Claim { figure, spot: usual_place(Location { cell: newest.cell, spot }).spot }
        }
        // An acrobat goes through a portal by `mount`.
        Action::Portal { figure, at }
            if at.cell == newest.cell
                && has_portal
                && figure.is_follower()
                && at.spot != Spot::Acrobats =>
        {
            Action::Claim { figure, spot: at.spot }
        }
        Action::Castle(at) => {
            let caps = state.feature(at).into_iter().flat_map(|city| city.segments());
            let mut new = caps.filter(|&(cell, _)| cell == newest.cell);
            Action::Castle(new.next().map_or(at, |(cell, cap)| Location { cell, spot: cap.spot() }))
        }
        Action::Mount { figure, at } if (at.cell, at.spot) == (newest.cell, Spot::Acrobats) => {
            Action::Claim { figure, spot: at.spot }
        }
        Action::Fairy(at @ Location { spot: Spot::City(side), .. })
            if state.feature(at).is_some_and(|city| city.is_castle()) =>
        {
            Action::Fairy(Location { spot: Spot::Castle(side), ..at })
        }
        other => other,
    }
}

/// A place once the table has turned a quarter. A barn's corner then belongs to the next cell.
pub fn turned_place(Location { cell, spot }: Location) -> Location {
    let cell = cell.rotated(Rotation::R90);
    let cell = if spot == Spot::Barn { cell.neighbour(Side::East) } else { cell };
    Location { cell, spot: spot.rotated(Rotation::R90) }
}

pub fn turned_axis(axis: Axis) -> Axis {
    if axis == Axis::NorthSouth { Axis::EastWest } else { Axis::NorthSouth }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "a missed cell fails the test that calls this")]
pub fn turned_action(action: Action) -> Action {
    let turn = Rotation::R90;
    match action {
        Action::Place(at) => Action::place(at.cell.rotated(turn), at.rotation.then(turn)),
        Action::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(turn) },
        Action::MoveDragon(side) => Action::MoveDragon(side.rotated(turn)),
        Action::Barn(cell) => Action::Barn(turned_place(Location { cell, spot: Spot::Barn }).cell),
        Action::Floor(cell) => Action::Floor(cell.rotated(turn)),
        Action::Pyramid(cell) => Action::Pyramid(cell.rotated(turn)),
        Action::Bridge { cell, axis } => {
            Action::Bridge { cell: cell.rotated(turn), axis: turned_axis(axis) }
        }
        other => relocated(other, turned_place),
    }
}
