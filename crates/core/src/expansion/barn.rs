//! The barn of Abbey & Mayor. It stands on a corner for good, and its field's farmers are scored at
//! once. It goes by the field's segment on the tile to the south-east of that corner.

use crate::bits::ones;
use crate::engine::{Flag, Payee, Pick, PlacedFigure, Position, Size};
use crate::event::Log;
use crate::ids::{CellId, SegmentId};
use crate::rules::CompiledRules;
use crate::{Basis, Cell, Choice, Figure, Occasion, Part, PlayError, Refusal, Side};

/// For each city, to farmers who come to a barn that is already there.
pub(crate) const JOINED_POINTS: u32 = 1;

/// Whether a field has a barn.
#[inline(always)]
pub(crate) fn is_on<S: Size>(position: &Position<S>, root: SegmentId) -> bool {
    position.bystanders(Figure::Barn).any(|barn| position.feature_of(barn) == root)
}

/// The field on the north-west corner of a cell, if four tiles meet there with nothing but field.
pub(crate) fn corner<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
) -> Option<SegmentId> {
    let field = |cell, after| {
        let tile = position.board.is_filled(cell).then(|| position.tile_on(rules, cell))?;
        Some(tile.id(tile.face.corner_field(after)?))
    };
    let own = field(cell, Side::North)?;
    let others = [(-1, 0, Side::East), (-1, -1, Side::South), (0, -1, Side::West)];
    let has_field = |(dx, dy, after)| field(position.board.nearby(cell, dx, dy), after).is_some();
    others.into_iter().all(has_field).then_some(own)
}

/// The corners of the newest tile that could take a barn.
#[inline(always)]
fn new_corners<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = SegmentId> {
    let (cell, face) = (position.newest_cell(), position.newest_tile(rules).face);
    // By the side that follows a corner clockwise, the way to the cell that names the corner.
    const STEPS: [(i32, i32); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];
    // A quick first test: both sides at the corner have a neighbour.
    let bare = u64::from(position.board.bare_sides(cell));
    ones(!(bare | bare << 1 | bare >> 3) & 0xf).filter_map(move |after| {
        face.corner_field(Side::from_index(after))?;
        let (dx, dy) = STEPS[after % 4];
        corner(position, rules, position.board.nearby(cell, dx, dy))
    })
}

#[inline(always)]
pub(crate) fn for_each_pick<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    visit: &mut impl FnMut(Pick),
) {
    if position.ledger.in_supply(Figure::Barn) {
        for field in new_corners(position, rules) {
            if !is_on(position, position.tracker.root(field)) {
                visit(Pick::Bystander(Figure::Barn, field));
            }
        }
    }
}

pub(crate) fn check<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
) -> Result<Pick, PlayError> {
    position.check_supply(rules, position.ledger.on_turn, Figure::Barn)?;
    let is_named = |&field: &SegmentId| position.board.cell(position.tracker.cell(field)) == cell;
    let field = new_corners(position, rules).find(is_named);
    let field = field.ok_or_else(|| Refusal::BarnNeedsCorner.of(Choice::Barn(cell)))?;
    Refusal::BarnOnField
        .unless(!is_on(position, position.tracker.root(field)), Choice::Barn(cell))?;
    Ok(Pick::Bystander(Figure::Barn, field))
}

pub(crate) fn note_placed<S: Size>(position: &mut Position<S>, figure: Figure) {
    position.extras_mut().set(Flag::NewBarn, figure == Figure::Barn);
}

/// The fields that this turn scores, each with whether its barn was there before: that of a new
/// barn, and any that the tile has joined to farmers. One with two barns comes twice.
pub(crate) fn fields_due<S: Size>(
    position: &Position<S>,
) -> impl Iterator<Item = (SegmentId, bool)> {
    let has_new = position.extras().is(Flag::NewBarn);
    position.bystanders(Figure::Barn).filter_map(move |barn| {
        // The four tiles under an earlier barn were there before the newest.
        let is_under = |&(dx, dy): &(i32, i32)| {
            position.board.nearby(position.cell_of(barn), dx, dy) == position.newest_cell()
        };
        let is_old = !(has_new && [(0, 0), (-1, 0), (0, -1), (-1, -1)].iter().any(is_under));
        let root = position.feature_of(barn);
        (!is_old || position.tracker.figures(root) > 0).then_some((root, is_old))
    })
}

#[inline(always)]
pub(crate) fn score_farmers<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) {
    if position.plays(rules, Part::Barn) {
        let with_farmers = |position: &Position<S>| {
            fields_due(position).find(|&(root, _)| position.tracker.figures(root) > 0)
        };
        let has_farmers = |barn| position.tracker.figures(position.feature_of(barn)) > 0;
        // Most turns get no further than this quick test.
        let is_due = position.bystanders(Figure::Barn).any(has_farmers);
        while is_due && let Some((root, joined)) = with_farmers(position) {
            position.pay_all(rules, Occasion::InPlay, log, |position, give| {
                position.pay_field(rules, root, position.harvest(rules, root), joined, give);
            });
            position.pay_bonuses_and_return(rules, root, Occasion::InPlay, log);
        }
        position.extras_mut().set(Flag::NewBarn, false);
    }
}

/// At the end each barn scores in full, whatever else is on its field, but a player's two on one
/// field score once. Herds add nothing.
pub(crate) fn pay_barns<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut dyn Payee,
) {
    let barns = position.bystanders(Figure::Barn);
    let claim = |barn: PlacedFigure<S>| (barn.player, position.feature_of(barn));
    for (index, barn) in barns.clone().enumerate() {
        if barns.clone().take(index).any(|earlier| claim(earlier) == claim(barn)) {
            continue;
        }
        let (harvest, at) =
            (position.harvest(rules, position.feature_of(barn)), Some(barn.segment()));
        give(barn.player.into(), Basis::Barn { cities: harvest.cities }, at);
        if harvest.castles > 0 {
            give(barn.player.into(), Basis::FieldCastles { castles: harvest.castles }, at);
        }
    }
}
