//! Board Game Arena's numbers for tiles and spots, which CarcassonneLab shares.

use carcassonne::{Choice, HalfSide, Rotation, Side, Spot, TileKind};

use crate::{RecordError, RecordErrorKind};

pub(super) struct Design {
    pub tile: TileKind,
    /// The highest id among its copies. Ids run on from one design to the next.
    last_id: i64,
    /// Our rotation of the tile as the site draws it unturned.
    unturned: Rotation,
    /// The spots by `pos`, from 1, at our rotation 0. `None` is a number that is not used.
    spots: &'static [Option<Spot>],
}

macro_rules! designs {
    (@spot -) => { None };
    (@spot m) => { Some(Spot::Monastery) };
    (@spot (c $side:ident)) => { Some(Spot::City(Side::$side)) };
    (@spot (r $side:ident)) => { Some(Spot::Road(Side::$side)) };
    (@spot $half:ident) => { Some(Spot::Field(HalfSide::$half)) };
    ($($tile:ident $last_id:literal $unturned:ident [$($spot:tt)+])+) => {
        [$(Design {
            tile: TileKind::$tile,
            last_id: $last_id,
            unturned: Rotation::$unturned,
            spots: &[$(designs!(@spot $spot)),+],
        }),+]
    };
}

/// By `type`, from 1. A bare half side is a field.
const DESIGNS: [Design; 24] = designs! {
    T 1 R0 [(r South) (c North) Ssw Sse]
    S 3 R0 [(r South) (c North) Ssw Sse]
    N 6 R0 [(c North) Ene]
    M 8 R0 [(c North) Ene]
    P 11 R0 [(r East) (c North) Ene Ese]
    O 13 R0 [(r East) (c North) Ene Ese]
    G 14 R0 [(c East) Nnw Sse]
    F 16 R0 [(c East) Nnw Sse]
    I 18 R270 [(c East) (c North) Sse]
    H 21 R90 [(c West) (c East) Nnw]
    E 26 R0 [(c North) Ene]
    K 29 R0 [(r South) (c North) Ene Ssw]
    J 32 R0 [(r East) (c North) Ene Ese]
    L 35 R0 [(r West) (r East) (r South) (c North) Ene Ssw Ese]
    D 39 R0 [(r East) (c North) Ene Ese]
    U 47 R0 [(r North) - Nnw Nne]
    V 56 R0 [(r South) Nnw Ssw]
    W 60 R0 [(r West) (r East) (r South) Nnw Ssw Ese]
    X 61 R0 [(r West) (r East) (r South) (r North) Nnw Nne Ese Ssw]
    B 65 R0 [m Nnw]
    A 67 R0 [m (r South) Nnw]
    C 68 R0 [(c North)]
    R 71 R0 [(c North) Sse]
    Q 72 R0 [(c North) Sse]
};

fn beyond_the_base_game(what: &str, number: i64) -> RecordError {
    if number < 1 {
        return RecordError::syntax(format!("there is no tile {what} {number}"));
    }
    let name = format!("an expansion on Board Game Arena (tile {what} {number})");
    RecordErrorKind::Unsupported(vec![name]).into()
}

impl Design {
    pub fn of_type(number: i64) -> Result<&'static Self, RecordError> {
        let found = (1..).zip(&DESIGNS).find(|&(own, _)| own == number);
        found.map(|(_, design)| design).ok_or_else(|| beyond_the_base_game("type", number))
    }

    pub fn of_id(id: i64) -> Result<&'static Self, RecordError> {
        let found = DESIGNS.iter().find(|design| (1..=design.last_id).contains(&id));
        found.ok_or_else(|| beyond_the_base_game("id", id))
    }

    /// Our rotation for the site's `ori`.
    pub fn rotation(&self, ori: usize) -> Result<Rotation, RecordError> {
        let turned = Rotation::ALL.get(ori.wrapping_sub(1));
        let turned =
            turned.ok_or_else(|| RecordError::syntax(format!("`ori` is 1 to 4, not {ori}")))?;
        Ok(turned.then(self.unturned))
    }

    /// A follower on the site's `pos` of the tile at our rotation.
    pub fn follower(&self, pos: usize, rotation: Rotation) -> Result<Choice, RecordError> {
        let spot = self.spots.get(pos.wrapping_sub(1)).copied().flatten();
        let spot =
            spot.ok_or_else(|| RecordError::syntax(format!("{} has no `pos` {pos}", self.tile)))?;
        Ok(Choice::follower(spot.rotated(rotation)))
    }
}
