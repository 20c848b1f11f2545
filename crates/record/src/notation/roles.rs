//! What a column of a sheet holds, by its heading or else by its values.

use super::chars::{folded, plain};
use super::clean::kind;
use super::further;
use super::header::Header;
use super::terms::{Meanings, Term};
use super::tokens::{Token, scores};
use super::turn;

/// In bytes. A longer heading is prose.
const LONGEST_HEADING: usize = 80;
/// The most columns that are kept as tallies. No game has half as many players.
const MAX_TALLIES: usize = 12;

/// What a column holds. The first eight are in the order of the notation.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Role {
    Number,
    Player,
    Tile,
    Cell,
    X,
    Y,
    Rotation,
    Choice,
    SwappedCell,
    /// Yes or no: whether the turn has this word.
    Flag(&'static str),
    /// What follows this word in the turn.
    Keyword(&'static str),
    Scores,
    /// Numbers that never go down, which may be one player's scores.
    Tally,
    Game,
    Remark,
    Unknown,
}

const ROLES: [(Term, Role); 14] = [
    (Term::X, Role::X),
    (Term::Y, Role::Y),
    (Term::Tile, Role::Tile),
    (Term::Rotation, Role::Rotation),
    (Term::Turn, Role::Number),
    (Term::Player, Role::Player),
    (Term::Players, Role::Player),
    (Term::Who, Role::Player),
    (Term::Cell, Role::Cell),
    (Term::SwappedCell, Role::SwappedCell),
    (Term::Choice, Role::Choice),
    (Term::Discard, Role::Flag("discard")),
    (Term::Game, Role::Game),
    (Term::Remark, Role::Remark),
];

impl Role {
    pub fn of(heading: &str) -> Self {
        if heading.len() > LONGEST_HEADING {
            return Self::Unknown;
        }
        let named = |text: &str| {
            let word = folded(text);
            let keyword = further::keyword(&word).map(|(_, keyword)| keyword);
            let meanings = Meanings::of(&word);
            let role =
                ROLES.into_iter().find(|&(term, _)| meanings.has(term)).map(|(_, role)| role);
            role.or(keyword.map(Self::Keyword))
                .or((word == "recall").then_some(Self::Flag("recall")))
        };
        let words =
            || heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let bare: Vec<_> = words().filter(|word| !Term::Qualifier.is(word)).collect();
        // "Meeple spot" says one thing twice, and "tile rotation" is no tile.
        let roles: Vec<_> = bare.iter().map(|word| named(word)).collect();
        let compound = match roles[..] {
            [Some(Self::Tile | Self::Cell), last @ Some(Self::X | Self::Y | Self::Rotation)] => {
                last
            }
            [Some(first), Some(last)] if first == last => Some(first),
            _ => None,
        };
        let is_sign = heading.chars().map(plain).eq(['#']);
        let role = named(heading).or_else(|| named(&bare.concat())).or(compound);
        role.unwrap_or(if is_sign { Self::Number } else { Self::Unknown })
    }

    pub fn places_the_tile(self) -> bool {
        (Self::Tile..=Self::Rotation).contains(&self) || self == Self::SwappedCell
    }
}

/// The role of a column whose heading is a word with several uses. `values` are the words of
/// its cells that are not empty.
pub(super) fn checked(
    roles: &[Role],
    column: usize,
    values: &[Vec<Token>],
    header: &Header,
) -> Role {
    let (role, has) = (roles[column], |role| roles.contains(&role));
    let has_twin = roles.iter().filter(|&&own| own == role).count() > 1;
    let has_x_and_y = has(Role::X) && has(Role::Y);
    let is_numeric = values.iter().all(|value| value[0].has_digit());
    let is_side = |value: &[Token]| value[0].text.len() <= 3;
    let is_misnamed = match role {
        // "Position" may be that of the figure.
        Role::Cell if !is_numeric && values.iter().all(|v| is_choice(v) || is_side(v)) => {
            return Role::Choice;
        }
        Role::Number | Role::Player if roles[..column].contains(&role) => return Role::Remark,
        Role::Number => !is_numeric,
        Role::Tile => has_twin && !values.iter().any(|value| turn::is_tile(&value[0], header)),
        Role::Cell | Role::SwappedCell => has_x_and_y,
        Role::X | Role::Y => !has_x_and_y,
        // "Followers" may count those that are left.
        Role::Choice => is_numeric && values.iter().any(|value| value[0].number() > Some(1)),
        // These may count something, where their decisions need more than a number.
        Role::Keyword("count" | "castle" | "bridge" | "floor" | "wagon" | "barn" | "ransom") => {
            values.iter().all(|value| value.len() == 1 && value[0].number().is_some())
        }
        Role::Player
        | Role::Rotation
        | Role::Flag(_)
        | Role::Keyword(_)
        | Role::Scores
        | Role::Tally
        | Role::Game
        | Role::Remark
        | Role::Unknown => false,
    };
    if is_misnamed { Role::Unknown } else { role }
}

/// The role of a column whose heading is not known, and its name if it bears on the moves.
pub(super) fn guessed(
    roles: &[Role],
    column: usize,
    heading: &str,
    values: &[Vec<Token>],
    header: &Header,
) -> (Role, Option<&'static str>) {
    let is = |role, fits: &dyn Fn(&[Token]) -> bool| {
        !roles.contains(&role) && values.iter().all(|value| fits(value))
    };
    let is_angle = |value: &[Token]| matches!(value, [only] if ["0", "90", "180", "270"].contains(&&*only.text));
    let has_spot = values.iter().flatten().any(|word| kind(word).is_some());
    let is_score = Term::Score.occurs_in(heading);
    let numbers: Option<Vec<_>> =
        values.iter().map(|value| value[0].number().filter(|_| value.len() == 1)).collect();
    let counts_rows =
        |numbers: &[i64]| numbers.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]));
    let tallies = roles.iter().filter(|&&role| role == Role::Tally).count();
    match numbers {
        _ if values.is_empty() => (Role::Unknown, None),
        _ if is(Role::Tile, &|value| value.len() == 1 && turn::is_tile(&value[0], header)) => {
            (Role::Tile, Some("tile"))
        }
        _ if !is_score && is(Role::Rotation, &is_angle) => {
            (Role::Rotation, Some("clockwise rotation"))
        }
        _ if has_spot && is(Role::Choice, &is_choice) => (Role::Choice, Some("figure")),
        _ if is(Role::Player, &|value| header.roster.knows(&value[0].text)) => {
            (Role::Player, Some("player"))
        }
        _ if is_score && is(Role::Scores, &|value| scores(value).is_some_and(|n| n.len() > 1)) => {
            (Role::Scores, None)
        }
        Some(numbers) if column == 0 && counts_rows(&numbers) => (Role::Remark, None),
        Some(numbers) if numbers.is_sorted() && tallies < MAX_TALLIES => (Role::Tally, None),
        _ => (Role::Unknown, None),
    }
}

/// Whether a cell's word says that there is nothing. `N` may be a side, and `0` is a value.
pub(super) fn is_nothing(word: &Token) -> bool {
    let is_no = word.is(Term::No) && !["n", "N", "0"].contains(&&*word.text);
    word.text == "-" || word.is(Term::Pass) || is_no
}

fn is_choice(value: &[Token]) -> bool {
    value
        .iter()
        .take(2)
        .any(|word| kind(word).is_some() || is_nothing(word) || word.text == "recall")
}
