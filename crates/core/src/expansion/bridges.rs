//! The bridges of Bridges, Castles & Bazaars. Its [castles](super::castles) and
//! [bazaars](super::bazaar) have files of their own.
//!
//! A bridge is a straight road over two opposite field sides. A tile that has one lies on the table
//! as another face, whose last segment is the bridge.

use crate::bits::ones;
use crate::engine::{Pause, Position, Size, Step};
use crate::event::Log;
use crate::expansion::circus;
use crate::ids::{CellId, FaceId, KindId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{Action, Axis, Cell, Event, Part, Phase, PlayError, Refusal, Rotation, Side, Terrain};

/// Each player's bridges, and likewise castles, by the number of players.
pub(crate) const PIECES: [u8; MAX_PLAYERS] = [3, 3, 3, 3, 2, 2];

/// The one bridge that makes a placement legal.
#[derive(Clone, Copy)]
pub(crate) struct Needed {
    /// The neighbour that gets it, if not the new tile.
    neighbour: Option<CellId>,
    axis: Axis,
}

/// Whether the player on turn has a bridge left.
#[inline(always)]
pub(crate) fn has_one<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    position.plays(rules, Part::Bridges)
        && position.extras().bridges_left[position.ledger.on_turn.index()] > 0
}

/// The face that a tile on the table would have with a bridge, if it can take one. Both ends must
/// face empty cells.
#[inline]
fn with_bridge<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
    axis: Axis,
) -> Option<FaceId> {
    let (bare, ends) = (position.board.bare_sides(cell), 0b101 << axis as u8);
    let face =
        (bare & ends == ends).then(|| rules.deck.bridged(position.board.face(cell), axis))?;
    face.filter(|_| !circus::has_acrobats(position, rules, cell))
}

/// Adds the placements that one bridge mends: on the new tile, or on a neighbour whose field meets
/// a road of the new tile.
pub(crate) fn add_mended<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    word: usize,
    kind: KindId,
    allowed: &[u64; 4],
    cells: &mut [u64; 4],
) {
    let (board, edges) = (&position.board, rules.deck.kind(kind).edges);
    for face in
        Axis::ALL.iter().filter_map(|&axis| rules.deck.bridged(kind.face(Rotation::R0), axis))
    {
        let mended = board.frontier.matching_any(word, &rules.deck.face(face).edges, allowed);
        cells.iter_mut().zip(mended).for_each(|(cells, mended)| *cells |= mended);
    }
    // By rotation and side, the cells that would fit if the road on that side were a field.
    let (mut but_for_road, mut wanted) = ([[0; 4]; 4], [0; 4]);
    for road in (0..4).filter(|&side| edges[side] == Terrain::Road) {
        let mut as_field = edges;
        as_field[road] = Terrain::Field;
        let fitting = board.frontier.matching_any(word, &as_field, allowed);
        for (rotation, &cells) in fitting.iter().enumerate() {
            but_for_road[rotation][(road + rotation) % 4] = cells;
            wanted[(road + rotation) % 4] |= cells;
        }
    }
    for &side in Side::ALL {
        let mut mended = 0;
        for bit in ones(wanted[side.index()] & board.frontier.beside(word, side)) {
            let neighbour = board.neighbour(CellId(word * 64 + bit), side);
            mended |=
                u64::from(with_bridge(position, rules, neighbour, Axis::of(side)).is_some()) << bit;
        }
        for (cells, by_side) in cells.iter_mut().zip(&but_for_road) {
            *cells |= by_side[side.index()] & mended;
        }
    }
}

/// For a face that does not fit a cell, the bridge with which it would.
#[inline(always)]
pub(crate) fn needed<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
    face_id: FaceId,
) -> Option<Needed> {
    if !has_one(position, rules) {
        return None;
    }
    let (face, asked) = (rules.deck.face(face_id), position.board.ports(cell));
    let side = face.clash(asked)?;
    let axis = Axis::of(side);
    if face.edges[side.index()] == Terrain::Road {
        let neighbour = position.board.neighbour(cell, side);
        with_bridge(position, rules, neighbour, axis)?;
        face.clash(asked.without(side))
            .is_none()
            .then_some(Needed { neighbour: Some(neighbour), axis })
    } else {
        let bridged = rules.deck.face(rules.deck.bridged(face_id, axis)?);
        bridged.clash(asked).is_none().then_some(Needed { neighbour: None, axis })
    }
}

/// Builds the bridge that a legal placement needs, if any, and returns the face to be laid.
#[inline(always)]
pub(crate) fn mend<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    cell: CellId,
    face: FaceId,
) -> (FaceId, Option<Needed>) {
    let Some(bridge) = needed(position, rules, cell, face) else { return (face, None) };
    match bridge.neighbour {
        Some(neighbour) => {
            add_to_tile(position, rules, neighbour, bridge.axis);
            (face, Some(bridge))
        }
        None => (rules.deck.bridged(face, bridge.axis).unwrap_or(face), Some(bridge)),
    }
}

#[inline(never)]
fn add_to_tile<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    cell: CellId,
    axis: Axis,
) {
    let face = with_bridge(position, rules, cell, axis).expect("the bridge was checked");
    let (tile, bridged) = (position.tile_on(rules, cell), rules.deck.face(face));
    position.board.replace(cell, bridged, face, axis.ends());
    // The bridge's id was kept free. Its ends are new ports, and so are the field's halves there.
    for index in 0..bridged.count.into() {
        let (root, tracker) = (position.tracker.root(tile.id(index)), &mut position.tracker);
        let more = usize::from(bridged.port_counts[index] - tile.face.port_counts[index]);
        tracker.set(root, tracker.figures(root), tracker.open_ports(root) + more);
    }
}

fn pay_for<S: Size>(position: &mut Position<S>, cell: CellId, axis: Axis, log: &mut impl Log) {
    let player = position.ledger.on_turn;
    position.extras_mut().bridges_left[player.index()] -= 1;
    log.note(|| Event::BuiltBridge { player, cell: position.board.cell(cell), axis });
}

/// Each tile brings at most one bridge: the one that it needed, or else one by choice.
#[inline(always)]
pub(crate) fn pay_for_or_offer<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    needed: Option<Needed>,
    log: &mut impl Log,
) {
    if let Some(Needed { neighbour, axis }) = needed {
        pay_for(position, neighbour.unwrap_or(position.newest_cell()), axis, log);
    } else if has_one(position, rules) && has_optional(position, rules) {
        position.pause(Pause { phase: Phase::Bridge, decider: position.ledger.on_turn });
    }
}

/// The tiles that can take a bridge which is not needed.
#[inline(always)]
fn sites<S: Size>(position: &Position<S>, rules: &CompiledRules) -> impl Iterator<Item = CellId> {
    let cell = position.newest_cell();
    let sides =
        if rules.settings.bridge_beside { !position.board.bare_sides(cell) & 0xf } else { 0 };
    let beside = move |side| position.board.neighbour(cell, Side::from_index(side));
    ones(sides.into()).map(beside).chain([cell]).filter(move |_| has_one(position, rules))
}

#[inline(never)]
fn has_optional<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let takes = |cell, axis| with_bridge(position, rules, cell, axis).is_some();
    sites(position, rules).any(|cell| Axis::ALL.iter().any(|&axis| takes(cell, axis)))
}

pub(crate) fn answers<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    visit: &mut impl FnMut(Action),
) {
    for id in sites(position, rules) {
        for &axis in Axis::ALL {
            if with_bridge(position, rules, id, axis).is_some() {
                visit(Action::Bridge { cell: position.board.cell(id), axis });
            }
        }
    }
}

pub(crate) fn go_on_to_claim<S: Size>(position: &mut Position<S>) -> Option<Step> {
    position.ledger.phase = Phase::Claim;
    None
}

pub(crate) fn build_optional<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    cell: Cell,
    axis: Axis,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (id, action) = (position.check_tile(cell)?, Action::Bridge { cell, axis });
    Refusal::BridgeTooFar.unless(sites(position, rules).any(|site| site == id), action)?;
    Refusal::BridgeNeedsFields.unless(with_bridge(position, rules, id, axis).is_some(), action)?;
    add_to_tile(position, rules, id, axis);
    pay_for(position, id, axis, log);
    Ok(go_on_to_claim(position))
}
