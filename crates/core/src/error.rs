//! Why an action is refused.

use crate::{
    Action, Cell, FeatureKind, Figure, Location, Part, Phase, Player, Refusal, Side, Spot, Terrain,
    TileKind,
};

/// An action that breaks a rule. The game is left as it was.
///
/// ```
/// use carcassonne::{Action, Game, Rotation, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let error = game.play(Action::place((0, -1), Rotation::R0)).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "at (0, -1) the tile's south side is field, but its neighbour at (0, 0) shows city",
/// );
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlayError {
    /// Nothing can be played after the end.
    #[error("the game is over")]
    GameOver,
    /// Another kind of decision is due.
    #[error("\"{action}\" cannot be played now: {}", .phase.demand())]
    WrongPhase {
        /// What was tried.
        action: Action,
        /// What is due.
        phase: Phase,
    },
    /// The game has no such tile.
    #[error("this game has no tile called {tile}")]
    UnknownTile {
        /// The name.
        tile: TileKind,
    },
    /// All copies of the tile have been drawn.
    #[error("no {tile} is left: the deck had {copies}")]
    TileUsedUp {
        /// The tile.
        tile: TileKind,
        /// How many the deck had.
        copies: usize,
    },
    /// The river's tiles come first, and its lake last of those.
    #[error("{tile} cannot be drawn yet: the river's tiles come first, then its lake")]
    RiverFirst {
        /// The tile.
        tile: TileKind,
    },
    /// A tile lies there already.
    #[error("there is already a tile at {cell}")]
    CellTaken {
        /// The cell.
        cell: Cell,
    },
    /// The cell shares no side with a tile.
    #[error("{cell} shares no side with a tile on the table")]
    NotAdjacent {
        /// The cell.
        cell: Cell,
    },
    /// A side differs from the neighbour's.
    #[error(
        "at {cell} the tile's {} side is {ours}, but its neighbour at {} shows {theirs}",
        .side.word(), .cell.neighbour(*.side)
    )]
    EdgeMismatch {
        /// Where the tile was to go.
        cell: Cell,
        /// The side of the new tile.
        side: Side,
        /// What the new tile shows there.
        ours: Terrain,
        /// What the neighbour shows.
        theirs: Terrain,
    },
    /// A river tile was placed away from the river's end.
    #[error("a river tile must continue the river at {mouth}, not lie at {cell}")]
    RiverNotContinued {
        /// Where the tile was to go.
        cell: Cell,
        /// Where the river flows to.
        mouth: Cell,
    },
    /// The river would bend the same way twice in a row.
    #[error("at {cell} the river would bend the same way as on the tile before")]
    RiverUTurn {
        /// Where the tile was to go.
        cell: Cell,
    },
    /// The tile has no such segment.
    #[error("as it lies at {cell}, {tile} has no {spot}")]
    NoSuchSpot {
        /// The tile just placed.
        tile: TileKind,
        /// Its cell.
        cell: Cell,
        /// The spot asked for.
        spot: Spot,
    },
    /// The rules have no such figure.
    #[error("this game is played without the {}", .figure.noun())]
    FigureNotInGame {
        /// The figure.
        figure: Figure,
    },
    /// The player has none of that figure in hand.
    #[error("{player} has no {} in hand", .figure.noun())]
    NoneInSupply {
        /// The player.
        player: Player,
        /// The figure.
        figure: Figure,
    },
    /// The rules have no farmers.
    #[error("this game is played without farmers")]
    NoFarmers,
    /// That figure never goes on that kind of feature.
    #[error("the {} cannot go on a {kind}", .figure.noun())]
    WrongFeature {
        /// The figure.
        figure: Figure,
        /// The kind of feature.
        kind: FeatureKind,
    },
    /// The feature has a follower on it.
    #[error("that {kind} is already held by the follower at {holder}")]
    Occupied {
        /// The kind of feature.
        kind: FeatureKind,
        /// Where one of its followers stands.
        holder: Cell,
    },
    /// A builder or pig needs its owner's follower on the feature.
    #[error("the {figure} needs a follower of {player} on that {kind}")]
    NeedsFollower {
        /// The player.
        player: Player,
        /// The figure.
        figure: Figure,
        /// The kind of feature.
        kind: FeatureKind,
    },
    /// The builder cannot go on a feature that the tile has just completed.
    #[error("the builder cannot go on a {kind} that is complete")]
    AlreadyComplete {
        /// The kind of feature.
        kind: FeatureKind,
    },
    /// There is no abbot to take back.
    #[error("the abbot of {player} is not on the table")]
    AbbotNotPlaced {
        /// The player.
        player: Player,
    },
    /// The new tile completes the abbot's feature, so it scores in the usual way.
    #[error("the abbot at {cell} is surrounded: it scores 9 and comes home without a recall")]
    AbbotSurrounded {
        /// Where the abbot stands.
        cell: Cell,
    },
    /// The player has no seat in this game.
    #[error("this game has no {player}")]
    NoSuchPlayer {
        /// The player.
        player: Player,
    },
    /// A tile with the dragon's mark waits for the first volcano.
    #[error("{tile} cannot be drawn yet: tiles with the dragon wait until a volcano is placed")]
    VolcanoFirst {
        /// The tile.
        tile: TileKind,
    },
    /// The rules do not have the part that the action needs.
    #[error("this game is played without the {part}")]
    PartNotInGame {
        /// The part.
        part: Part,
    },
    /// The action names a cell that has no tile.
    #[error("there is no tile at {cell}")]
    NoTileAt {
        /// The cell.
        cell: Cell,
    },
    /// No figure may go on the dragon's tile.
    #[error("no figure may go on the tile at {cell}: the dragon is there")]
    DragonOnTile {
        /// Where the dragon is.
        cell: Cell,
    },
    /// The dragon never enters a tile twice in one walk.
    #[error("the dragon has already been on {cell} in this walk")]
    DragonHasBeen {
        /// Where it was to go.
        cell: Cell,
    },
    /// The dragon never enters the fairy's tile.
    #[error("the dragon cannot enter {cell}: the fairy is there")]
    FairyBarsDragon {
        /// Where it was to go.
        cell: Cell,
    },
    /// The fairy goes only beside a follower of the player's own.
    #[error(
        "the fairy goes beside one of the player's own followers, and {player} has none on {at}"
    )]
    FairyNeedsFollower {
        /// The player.
        player: Player,
        /// The place that was named.
        at: Location,
    },
    /// The fairy has to move.
    #[error("the fairy is already with the follower on {at}")]
    FairyAlreadyThere {
        /// The place that was named.
        at: Location,
    },
    /// The new tile does not show the princess.
    #[error("the tile at {cell} does not show the princess")]
    NoPrincess {
        /// The new tile's cell.
        cell: Cell,
    },
    /// The princess acts only in her own city.
    #[error("the princess acts only in her own city, and {at} is no part of it")]
    NotPrincessCity {
        /// The place that was named.
        at: Location,
    },
    /// There is no follower for the princess to send home.
    #[error("there is no knight on {at} for the princess to send home")]
    NoKnight {
        /// The place that was named.
        at: Location,
    },
    /// Under these rules the princess must send a knight home when she can.
    #[error("the princess on the tile at {cell} must send a knight of her city home")]
    PrincessForced {
        /// The new tile's cell.
        cell: Cell,
    },
    /// The new tile does not show a portal.
    #[error("the tile at {cell} does not show a portal")]
    NoPortal {
        /// The new tile's cell.
        cell: Cell,
    },
    /// Only followers go through a portal.
    #[error("only followers go through a portal, not the {figure}")]
    PortalNeedsFollower {
        /// The figure.
        figure: Figure,
    },
    /// A portal does not lead to a completed feature on another tile.
    #[error("a portal cannot lead to {at}: that {} is complete", .at.spot.kind())]
    PortalToCompleted {
        /// The place that was named.
        at: Location,
    },
    /// The player is no longer in the game.
    #[error("{player} has already left the game")]
    AlreadyLeft {
        /// The player.
        player: Player,
    },
    /// Somebody has to play on.
    #[error("{player} is the last player in the game and cannot give it up: end it instead")]
    LastPlayer {
        /// The player.
        player: Player,
    },
    /// A rule of an expansion forbids the action.
    #[error("\"{action}\" is not allowed: {}", .reason.explanation())]
    Refused {
        /// What was tried.
        action: Action,
        /// The rule.
        reason: Refusal,
    },
}
