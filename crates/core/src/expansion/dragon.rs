//! The Princess & the Dragon: volcanoes and the dragon, the fairy, the princess, and portals.
//!
//! Only size classes with long turns play these rules. The calls that every turn makes test that
//! constant first, so they vanish from the base game.

use std::ops::ControlFlow;

use crate::bits::ones;
use crate::engine::{Award, Pause, Payee, Pick, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::{castles, sheep};
use crate::ids::{CellId, Packed, SegmentId};
use crate::rules::CompiledRules;
use crate::{
    Action, Basis, Cell, Event, Figure, Location, Mark, Neutral, Occasion, Part, Phase, PlayError,
    Player, PlayerSet, Refusal, Removal, Side, Spot,
};

/// At the start of a turn, for a follower beside the fairy.
pub(crate) const FAIRY_TURN_POINTS: u32 = 1;
/// When the feature of such a follower is scored, with or without the majority.
pub(crate) const FAIRY_BONUS_POINTS: u32 = 3;
/// The steps of the dragon's walk.
pub(crate) const STEPS: usize = 6;

type PackedCell = Packed<u16, CellId>;

/// The dragon's walk so far.
#[derive(Clone, Copy)]
struct Walk {
    /// The cells that it has been on, its first and its present one too. The rest are no tile's.
    path: [PackedCell; (STEPS + 1).next_power_of_two()],
    /// How many those are: 0 unless the dragon is walking.
    length: u8,
    /// A bit for each side across which it can step next.
    open_sides: u8,
    /// Whose step is next. If they have left, it falls to the player after them.
    mover: Player,
}

impl Walk {
    const NONE: Self =
        Self { path: [PackedCell::ZERO; 8], length: 0, open_sides: 0, mover: Player::new(0) };

    #[inline(always)]
    fn extend(&mut self, cell: PackedCell) {
        self.path[usize::from(self.length)] = cell;
        self.length += 1;
    }

    /// With no early exit, this is one vector compare.
    #[inline(always)]
    fn has_entered(&self, cell: PackedCell) -> bool {
        self.path.iter().fold(false, |found, &other| found | (other == cell))
    }
}

/// The figures that belong to nobody.
#[derive(Clone, Copy)]
pub(crate) struct Neutrals<S: Size> {
    pub dragon: Option<PackedCell>,
    walk: Walk,
    pub fairy: Option<PackedCell>,
    /// The follower that she was put beside, until it leaves the table.
    pub fairy_follower: Option<PlacedFigure<S>>,
    /// Whether the player on turn gets her point with their first draw.
    pub fairy_point_due: bool,
}

impl<S: Size> Neutrals<S> {
    pub const OFF_THE_TABLE: Self = Self {
        dragon: None,
        walk: Walk::NONE,
        fairy: None,
        fairy_follower: None,
        fairy_point_due: false,
    };

    pub fn path(&self) -> impl Iterator<Item = CellId> + Clone + use<S> {
        self.walk.path.into_iter().take(self.walk.length.into()).map(Packed::get)
    }

    /// Puts the dragon on a cell, as part of a walk.
    #[inline(always)]
    fn enter(&mut self, cell: PackedCell) {
        self.dragon = Some(cell);
        self.walk.extend(cell);
    }

    /// Drops what belongs to a turn that the end of the game has cut short.
    #[inline(always)]
    pub fn forget_turn(&mut self) {
        if S::LONG_TURNS {
            (self.walk, self.fairy_point_due) = (Walk::NONE, false);
        }
    }
}

fn note_move<S: Size>(position: &Position<S>, neutral: Neutral, to: CellId, log: &mut impl Log) {
    let player = position.ledger.actor();
    log.note(|| Event::NeutralMoved { player, neutral, to: position.board.cell(to) });
}

// The dragon

/// No figure may go on the dragon's tile.
#[inline(always)]
pub(crate) fn is_on<S: Size>(position: &Position<S>, cell: CellId) -> bool {
    S::LONG_TURNS && position.neutrals.dragon == Some(cell.into())
}

pub(crate) fn check_away<S: Size>(position: &Position<S>, cell: CellId) -> Result<(), PlayError> {
    if is_on(position, cell) {
        Err(PlayError::DragonOnTile { cell: position.board.cell(cell) })
    } else {
        Ok(())
    }
}

/// A figure on the dragon's tile that it eats: any but a barn and a follower in a castle.
#[inline(always)]
fn prey<S: Size>(position: &Position<S>) -> Option<PlacedFigure<S>> {
    let is_prey = |&placed: &PlacedFigure<S>| {
        is_on(position, position.cell_of(placed))
            && !castles::is_castle(position, position.feature_of(placed))
    };
    position.figures.iter().find(is_prey).or_else(|| sheep::shepherd_with_dragon(position))
}

/// A volcano takes the dragon at once, and lets the tiles that waited for it into the deck.
#[inline(always)]
pub(crate) fn land_on_volcano<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) {
    if S::LONG_TURNS && rules.settings.dragon.dragon && position.newest_shows(rules, Mark::Volcano)
    {
        position.neutrals.dragon = Some(position.ledger.newest_cell);
        position.ledger.stages.release_held();
        note_move(position, Neutral::Dragon, position.newest_cell(), log);
    }
}

/// The same release for a position that is set up.
pub(crate) fn release_tiles_if_landed<S: Size>(position: &mut Position<S>, rules: &CompiledRules) {
    let is_volcano = |cell| position.tile_on(rules, cell).face.marks.contains(Mark::Volcano);
    if position.neutrals.dragon.is_some() || position.board.filled_cells().any(is_volcano) {
        position.ledger.stages.release_held();
    }
}

/// The step of a turn at which the dragon walks.
pub(crate) fn walking_step(rules: &CompiledRules) -> Step {
    let late = rules.settings.dragon.after_scoring;
    if late { Step::DragonAfterScoring } else { Step::DragonBeforeScoring }
}

/// After a tile with the dragon's mark, the players move it in turn until its walk is over.
#[inline(always)]
pub(crate) fn walk<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    step: Step,
) -> ControlFlow<Pause> {
    if !(S::LONG_TURNS
        && position.neutrals.dragon.is_some()
        && step == walking_step(rules)
        && position.newest_shows(rules, Mark::Dragon))
    {
        return ControlFlow::Continue(());
    }
    ask_for_step(position, rules)
}

#[inline(never)]
fn ask_for_step<S: Size>(position: &mut Position<S>, rules: &CompiledRules) -> ControlFlow<Pause> {
    if let (0, Some(start)) = (position.neutrals.walk.length, position.neutrals.dragon) {
        position.neutrals.enter(start);
        position.neutrals.walk.mover = position.ledger.on_turn;
    }
    let steps_taken = usize::from(position.neutrals.walk.length) - 1;
    let bit = |&side: &Side| u8::from(step_across(position, rules, side).1) << side.index();
    let open_sides = if steps_taken < STEPS { Side::ALL.iter().map(bit).sum() } else { 0 };
    if open_sides == 0 {
        position.neutrals.walk = Walk::NONE;
        return ControlFlow::Continue(());
    }
    position.neutrals.walk.open_sides = open_sides;
    let (ledger, mover) = (&position.ledger, position.neutrals.walk.mover);
    let decider = if ledger.gone.contains(mover) { ledger.player_after(mover) } else { mover };
    ControlFlow::Break(Pause { phase: Phase::Dragon, decider })
}

/// Puts a position that is set up in the middle of a walk, if the path is legal, ends where the
/// dragon is, and can go on. Unless a `mover` is given, the players have moved it in turn.
pub(crate) fn restore_walk<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    path: &[Cell],
    mover: Option<Player>,
) -> Option<Pause> {
    let end = position.neutrals.dragon.filter(|_| path.len() <= STEPS)?;
    let start = position.board.filled_id(*path.first()?)?.into();
    position.neutrals.enter(start);
    for pair in path.windows(2) {
        let side = Side::ALL.iter().find(|&&side| pair[0].neighbour(side) == pair[1])?;
        position.neutrals.enter(check_step(position, rules, *side).ok()?.into());
    }
    let ledger = &position.ledger;
    let in_turn = path[1..].iter().fold(ledger.on_turn, |player, _| ledger.player_after(player));
    position.neutrals.walk.mover = mover.unwrap_or(in_turn);
    let pause = walk(position, rules, walking_step(rules)).break_value();
    pause.filter(|_| position.neutrals.dragon == Some(end))
}

/// The sides across which the dragon can step.
pub(crate) fn steps<S: Size>(position: &Position<S>) -> impl Iterator<Item = Side> {
    ones(position.neutrals.walk.open_sides.into()).map(Side::from_index)
}

/// The cell across a side of the dragon's, and whether it may step there: onto a tile that it has
/// not been on in this walk, and that has no fairy. None of that can be predicted, hence the `&`.
#[inline(always)]
fn step_across<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    side: Side,
) -> (CellId, bool) {
    let neutrals = &position.neutrals;
    let to = position.board.neighbour(neutrals.dragon.unwrap_or_default().get(), side);
    let is_open = position.board.is_filled(to)
        & !neutrals.walk.has_entered(to.into())
        & (neutrals.fairy.unwrap_or_default() != to.into());
    (to, is_open && !is_walled_off(position, rules, to))
}

/// Only the tiles inside Carcassonne have no segment.
#[inline(always)]
pub(crate) fn is_walled_off<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
) -> bool {
    position.is_full() && position.tile_on(rules, cell).face.count == 0
}

#[inline(always)]
pub(crate) fn check_step<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    side: Side,
) -> Result<CellId, PlayError> {
    let (to, is_open) = step_across(position, rules, side);
    if is_open {
        return Ok(to);
    }
    // Every cell beside a tile has an id.
    let cell = position.board.cell(to);
    Err(if !position.board.is_filled(to) {
        PlayError::NoTileAt { cell }
    } else if position.neutrals.walk.has_entered(to.into()) {
        PlayError::DragonHasBeen { cell }
    } else if is_walled_off(position, rules, to) {
        Refusal::InsideCarcassonne.of(Action::MoveDragon(side))
    } else {
        PlayError::FairyBarsDragon { cell }
    })
}

/// The dragon steps onto a tile, and the figures there go home.
pub(crate) fn step<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    to: CellId,
    log: &mut impl Log,
) {
    position.neutrals.enter(to.into());
    position.neutrals.walk.mover = position.ledger.player_after(position.ledger.decider);
    note_move(position, Neutral::Dragon, to, log);
    // One at a time, since a follower can take a builder or pig with it.
    while let Some(eaten) = prey(position) {
        position.remove_figure(rules, eaten, Removal::Dragon, log);
    }
}

// The fairy

/// Whether a figure has the fairy's favour: it is the follower that she was put beside, or, where
/// she goes on a tile, any follower on that tile.
#[inline(always)]
pub(crate) fn is_favoured<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    placed: PlacedFigure<S>,
) -> bool {
    if rules.settings.dragon.fairy_on_tile {
        let is_her_tile = position.neutrals.fairy == Some(position.cell_of(placed).into());
        placed.figure.is_follower() && is_her_tile
    } else {
        position.neutrals.fairy_follower == Some(placed)
    }
}

/// The figures that have her favour.
#[inline(always)]
fn favoured<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = PlacedFigure<S>> {
    // Her one follower is known without a search.
    let on_tile = rules.settings.dragon.fairy_on_tile;
    let known = position.neutrals.fairy_follower.as_slice();
    let candidates = if on_tile { position.figures.items() } else { known };
    candidates
        .iter()
        .copied()
        .filter(move |&placed| !on_tile || is_favoured(position, rules, placed))
}

/// Whether the turn begins with the fairy's point. A builder's second turn does not.
#[inline(always)]
pub(crate) fn earns_fairy_point<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    !position.ledger.second_turn
        && favoured(position, rules).any(|placed| placed.player == position.ledger.on_turn)
}

/// Notes that point for the player whose turn begins.
#[inline(always)]
pub(crate) fn owe_fairy_point<S: Size>(position: &mut Position<S>, rules: &CompiledRules) {
    if S::LONG_TURNS && position.neutrals.fairy.is_some() {
        position.neutrals.fairy_point_due = earns_fairy_point(position, rules);
    }
}

/// Pays that point. It waits for the draw, so that the scores between turns hold only whole turns.
#[inline(always)]
pub(crate) fn pay_fairy_point<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) {
    if S::LONG_TURNS && std::mem::take(&mut position.neutrals.fairy_point_due) {
        let player = position.ledger.on_turn;
        let follower = favoured(position, rules).find(|placed| placed.player == player);
        let (owner, segment) = (PlayerSet::only(player), follower.map(PlacedFigure::segment));
        let award = Award::new(rules, owner, Basis::FairyTurn, Occasion::TurnStart, segment);
        position.pay(rules, award, log);
    }
}

/// Pays her bonus when a feature, a castle or a pyramid is scored in play. A recalled abbot gets none.
#[inline(always)]
pub(crate) fn pay_fairy_bonus<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    occasion: Occasion,
    log: &mut impl Log,
) {
    if S::LONG_TURNS && position.neutrals.fairy.is_some() && occasion != Occasion::Recalled {
        let nth_on_feature = |position: &Position<S>, n| {
            favoured(position, rules).filter(|&placed| position.feature_of(placed) == root).nth(n)
        };
        let mut paid = 0;
        while let Some(placed) = nth_on_feature(position, paid) {
            let (owner, segment) = (PlayerSet::only(placed.player), Some(placed.segment()));
            position.pay(
                rules,
                Award::new(rules, owner, Basis::FairyBonus, occasion, segment),
                log,
            );
            paid += 1;
        }
    }
}

/// Pays it for the features that are scored at the end, whatever they are worth.
#[inline(always)]
pub(crate) fn pay_final_fairy_bonus<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut impl Payee,
) {
    if S::LONG_TURNS && rules.settings.dragon.fairy_at_end {
        let is_acrobat =
            |placed: PlacedFigure<S>| position.spot(rules, placed.segment()) == Spot::Acrobats;
        let is_scored = |&placed: &PlacedFigure<S>| {
            position.is_scored_at_end(rules, placed) || is_acrobat(placed)
        };
        for placed in favoured(position, rules).filter(is_scored) {
            give(PlayerSet::only(placed.player), Basis::FairyBonus, Some(placed.segment()));
        }
    }
}

/// When her follower leaves the table she stays on the tile, beside nobody.
#[inline(always)]
pub(crate) fn leave_fairy_behind<S: Size>(position: &mut Position<S>) {
    if S::LONG_TURNS
        && let Some(follower) = position.neutrals.fairy_follower
    {
        position.neutrals.fairy_follower = position.figures.iter().find(|&p| p == follower);
    }
}

/// She may go to any follower of the player's that she does not favour already.
#[inline(always)]
pub(crate) fn fairy_pick<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    index: usize,
) -> Option<Pick> {
    let placed = position.figures.get(index);
    let is_ours = placed.player == position.ledger.on_turn && placed.figure.is_follower();
    (is_ours && !is_favoured(position, rules, placed)).then_some(Pick::Fairy(index))
}

#[inline(always)]
pub(crate) fn fairy_picks<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = Pick> {
    let has_fairy = S::LONG_TURNS && rules.settings.dragon.fairy;
    let figures = if has_fairy { position.figures.items().len() } else { 0 };
    (0..figures).filter_map(|index| fairy_pick(position, rules, index))
}

/// How many of those there are, without a search.
#[inline(always)]
pub(crate) fn count_fairy_picks<S: Size>(position: &Position<S>, rules: &CompiledRules) -> usize {
    if !(S::LONG_TURNS && rules.settings.dragon.fairy) {
        return 0;
    }
    if position.is_full() {
        // A follower that is not in its supply may be a prisoner.
        return fairy_picks(position, rules).count();
    }
    let player = position.ledger.on_turn;
    let count = position.followers_out(rules, player)
        - favoured(position, rules).filter(|placed| placed.player == player).count();
    // It counts too many only where two followers that are alike were set up on one spot.
    debug_assert!(count >= fairy_picks(position, rules).count());
    count
}

pub(crate) fn check_fairy<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    at: Location,
) -> Result<Pick, PlayError> {
    rules.require(Part::Fairy)?;
    let (segment, player) = (position.check_location(rules, at)?, position.ledger.on_turn);
    let is_there =
        |p: PlacedFigure<S>| p.segment() == segment && p.player == player && p.figure.is_follower();
    // Of several on one spot, the kind that sorts first, so that their order does not matter.
    let there = position.figures.iter().enumerate().filter(|&(_, placed)| is_there(placed));
    let others = there.clone().filter(|&(_, placed)| !is_favoured(position, rules, placed));
    match others.min_by_key(|&(_, placed)| placed.figure) {
        Some((index, _)) => Ok(Pick::Fairy(index)),
        None if there.count() > 0 => Err(PlayError::FairyAlreadyThere { at }),
        None => Err(PlayError::FairyNeedsFollower { player, at }),
    }
}

pub(crate) fn move_fairy<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    follower: usize,
    log: &mut impl Log,
) {
    let follower = position.figures.get(follower);
    let cell = position.cell_of(follower);
    position.neutrals.fairy = Some(cell.into());
    position.neutrals.fairy_follower = (!rules.settings.dragon.fairy_on_tile).then_some(follower);
    note_move(position, Neutral::Fairy, cell, log);
}

// The princess

/// Whether a feature is a city that the newest tile shows the princess in.
fn has_princess<S: Size>(position: &Position<S>, rules: &CompiledRules, root: SegmentId) -> bool {
    let tile = position.newest_tile(rules);
    tile.ids(tile.face.princesses).any(|city| position.tracker.root(city) == root)
}

/// She may send home any follower in her city, the player's own too.
#[inline(always)]
pub(crate) fn for_each_knight<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    mut visit: impl FnMut(Pick),
) {
    if S::LONG_TURNS
        && rules.settings.dragon.princess
        && !position.newest_tile(rules).face.princesses.is_empty()
    {
        for (index, placed) in position.figures.iter().enumerate() {
            let root = position.feature_of(placed);
            if placed.figure.is_follower() && has_princess(position, rules, root) {
                visit(Pick::Princess(index));
            }
        }
    }
}

/// Where she is forced, sending a knight home is the only choice as long as there is one.
#[inline(always)]
pub(crate) fn princess_must_act<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let mut has_knight = false;
    if S::LONG_TURNS && rules.settings.dragon.forced_princess {
        for_each_knight(position, rules, |_| has_knight = true);
    }
    has_knight
}

#[inline(always)]
pub(crate) fn check_princess_obeyed<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    pick: Pick,
) -> Result<(), PlayError> {
    if princess_must_act(position, rules) && !matches!(pick, Pick::Princess(_)) {
        return Err(PlayError::PrincessForced {
            cell: position.board.cell(position.newest_cell()),
        });
    }
    Ok(())
}

pub(crate) fn check_princess<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    at: Location,
) -> Result<Pick, PlayError> {
    rules.require(Part::Princess)?;
    if position.newest_tile(rules).face.princesses.is_empty() {
        return Err(PlayError::NoPrincess { cell: position.board.cell(position.newest_cell()) });
    }
    let segment = position.check_location(rules, at)?;
    if !has_princess(position, rules, position.tracker.root(segment)) {
        return Err(PlayError::NotPrincessCity { at });
    }
    let is_there = |p: PlacedFigure<S>| p.segment() == segment && p.figure.is_follower();
    position.figures.iter().position(is_there).map(Pick::Princess).ok_or(PlayError::NoKnight { at })
}

pub(crate) fn send_knight_home<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    knight: usize,
    log: &mut impl Log,
) {
    position.remove_figure(rules, position.figures.get(knight), Removal::Princess, log);
}

// Portals

/// Through a portal a follower goes on any tile, as it would on the new one. On other tiles its
/// feature must not be complete.
pub(crate) fn check_portal<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    at: Location,
) -> Result<Pick, PlayError> {
    rules.require(Part::Portals)?;
    if !position.newest_shows(rules, Mark::Portal) {
        return Err(PlayError::NoPortal { cell: position.board.cell(position.newest_cell()) });
    }
    if !figure.is_follower() {
        return Err(PlayError::PortalNeedsFollower { figure });
    }
    let cell = position.tracker.cell(position.check_location(rules, at)?);
    let segment = position.check_claim(rules, figure, cell, at)?;
    if cell != position.newest_cell() && position.is_complete(rules, position.tracker.root(segment))
    {
        return Err(PlayError::PortalToCompleted { at });
    }
    Ok(Pick::Claim(figure, segment))
}

#[inline(always)]
pub(crate) fn is_portal_open<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    S::LONG_TURNS && rules.settings.dragon.portals && position.newest_shows(rules, Mark::Portal)
}

/// The kinds of follower that the player can send through a portal now.
#[inline(always)]
pub(crate) fn portal_figures<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = Figure> + Clone {
    let is_open = is_portal_open(position, rules)
        && !princess_must_act(position, rules)
        && !super::river::draws_again(position, rules);
    let figures = if is_open { Figure::ALL } else { &[] };
    figures.iter().copied().filter(|&f| f.is_follower() && position.ledger.in_supply(f))
}

/// The segments of a tile to which a portal leads such a follower. On the new tile it needs none.
pub(crate) fn portal_segments<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    cell: CellId,
) -> impl Iterator<Item = SegmentId> {
    let free = position.claimable(rules, figure, cell).keep_if(cell != position.newest_cell());
    let is_unfinished = |&id: &SegmentId| !position.is_complete(rules, position.tracker.root(id));
    position.tile_on(rules, cell).ids(free).filter(is_unfinished)
}

#[inline(always)]
pub(crate) fn for_each_portal<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    mut visit: impl FnMut(Pick),
) {
    for figure in portal_figures(position, rules) {
        for cell in position.board.filled_cells() {
            portal_segments(position, rules, figure, cell)
                .for_each(|id| visit(Pick::Claim(figure, id)));
        }
    }
}

// All of them

/// Whether the newest tile brings choices of its own, with the princess or a portal.
#[inline(always)]
pub(crate) fn adds_picks<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let face = position.newest_tile(rules).face;
    S::LONG_TURNS && (!face.princesses.is_empty() || face.marks.contains(Mark::Portal))
}

/// The tile that the dragon shares with the fairy, if no game can bring that about. She comes to
/// its tile only for a follower whom it has spared, in a castle.
pub(crate) fn barred_cell<S: Size>(position: &Position<S>) -> Option<CellId> {
    let cell = position.neutrals.fairy?.get();
    (is_on(position, cell) && !castles::stands_on(position, cell)).then_some(cell)
}

/// Nothing that it eats shares the dragon's tile, a walk is known only while it lasts, and the fairy's
/// follower stands on her tile.
pub(crate) fn is_consistent<S: Size>(position: &Position<S>) -> bool {
    let neutrals = &position.neutrals;
    let is_with_fairy = |follower| {
        position.figures.iter().any(|placed| placed == follower)
            && neutrals.fairy == Some(position.cell_of(follower).into())
    };
    let walking = position.ledger.phase == Phase::Dragon;
    prey(position).is_none()
        && barred_cell(position).is_none()
        && neutrals.path().last() == neutrals.dragon.map(Packed::get).filter(|_| walking)
        && neutrals.fairy_follower.is_none_or(is_with_fairy)
}
