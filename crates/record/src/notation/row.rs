//! Puts the cells of a sheet's row in the order of the notation.

use carcassonne::Figure;

use super::cells::Cell;
use super::clean::kind;
use super::further;
use super::header::Header;
use super::lines::{Line, is_sheet_error};
use super::names::without_label;
use super::roles::{Role, is_nothing};
use super::roster::Mention;
use super::terms::Term;
use super::tokens::{Token, tokens};
use super::turn::{self, Typed};

pub(super) struct Row<'a> {
    pub line: &'a Line,
    /// One for each role, or fewer.
    pub cells: Vec<Cell>,
    pub roles: &'a [Role],
    /// Whether 90 may be written `90,0`.
    pub has_decimal_comma: bool,
}

impl Row<'_> {
    fn all(&self) -> impl Iterator<Item = (&Cell, Role)> {
        self.cells.iter().zip(self.roles.iter().copied())
    }

    fn cell(&self, wanted: Role) -> Option<&Cell> {
        self.all().find(|&(_, role)| role == wanted).map(|(cell, _)| cell)
    }

    fn words(&self, cell: &Cell) -> Vec<Token> {
        if is_sheet_error(&cell.text) {
            return vec![self.whole(cell)];
        }
        tokens(&cell.text, self.line.column + cell.offset)
    }

    /// The cell as one word, for the grammar to refuse.
    fn whole(&self, cell: &Cell) -> Token {
        Token::new(&cell.text, self.line.column + cell.offset, 0..0)
    }

    fn value(&self, role: Role) -> Vec<Token> {
        self.cell(role).map_or(Vec::new(), |cell| self.words(cell))
    }

    pub fn has_tile(&self, header: &Header) -> bool {
        matches!(&self.value(Role::Tile)[..], [tile] if turn::is_tile(tile, header))
    }

    /// Whether it has numbers for a cell or a rotation, whatever stands for its tile.
    pub fn has_placement(&self) -> bool {
        let places = |(cell, role): (&Cell, Role)| {
            role != Role::Tile && role.places_the_tile() && cell.text.contains(char::is_numeric)
        };
        self.value(Role::Tile).len() <= 1 && self.all().any(places)
    }

    pub fn is_unfilled(&self) -> bool {
        let is_spare = |(index, (cell, role)): (usize, (&Cell, Role))| {
            !cell.text.contains(char::is_alphanumeric)
                || (role == Role::Number && turn::turn_number(&cell.text).is_some())
                // Any text that stands alone lands in the first column.
                || (index > 0 && [Role::Player, Role::Tally, Role::Game].contains(&role))
        };
        self.cells.len() > 1 && self.all().enumerate().all(is_spare)
    }

    pub fn turn(&self, headings: &[String], header: &Header) -> Typed {
        let mut words = self.value(Role::Tile);
        if words.is_empty() {
            words.extend(self.cell(Role::Tile).map(|cell| self.whole(cell)));
        }
        words.extend(self.placement().into_iter().chain(self.decisions()));

        let mut typed = Typed::new(self.line, &words[..words.len().min(turn::LONGEST)], header);
        typed.rest.extend(self.value(Role::Scores).into_iter().take(turn::LONGEST));
        typed.number =
            self.value(Role::Number).iter().find_map(|word| turn::turn_number(&word.text));
        typed.who =
            self.cell(Role::Player).filter(|cell| !cell.text.is_empty()).map(|cell| Mention {
                text: without_label(&cell.text).to_owned(),
                line: self.line.number,
                column: self.line.column + cell.offset,
            });
        let number = |column: usize| self.words(self.cells.get(column)?).first()?.number();
        let tallies = (0..self.roles.len()).filter(|&column| self.roles[column] == Role::Tally);
        typed.tallies = tallies.map(|column| (headings[column].clone(), number(column))).collect();
        typed
    }

    fn placement(&self) -> Vec<Token> {
        let mut words = self.value(Role::Cell);
        words.extend(self.value(Role::SwappedCell).into_iter().rev());
        for role in [Role::X, Role::Y, Role::Rotation] {
            let Some(cell) = self.cell(role) else { continue };
            let mut value = self.words(cell);
            if self.has_decimal_comma && value.len() == 2 {
                value.pop_if(|decimals| decimals.number() == Some(0));
            }
            match &mut value[..] {
                // A gap must not let the next column move up.
                [] => value.push(self.whole(cell)),
                // Accountants' sheets write -1 so.
                [only] if cell.text.starts_with('(') && only.number().is_some() => {
                    only.text.insert(0, '-')
                }
                _ => {}
            }
            words.extend(value);
        }
        if !words.iter().any(Token::has_digit) {
            words.retain(|word| !word.text.is_empty() && !is_nothing(word));
        }
        words
    }

    /// The figure, the kind of feature and its side may each have a column, in any order.
    fn decisions(&self) -> Vec<Token> {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        enum Place {
            Figure,
            Feature,
            Other,
            /// By its place in the order of a turn.
            Keyword(usize),
        }
        let mut parts = Vec::new();
        for (cell, role) in self.all() {
            let value = self.words(cell);
            let Some(first) = value.first() else { continue };
            let is_no = value.len() == 1 && (is_nothing(first) || first.text == "0");
            if let Role::Flag(word) = role {
                parts.extend(
                    (!is_no && !first.is(Term::No))
                        .then(|| (Place::Figure, vec![first.reading(word)])),
                );
            } else if let (Role::Keyword(word), false) = (role, is_no) {
                let place =
                    further::keyword(word).map_or(Place::Other, |(at, _)| Place::Keyword(at));
                // "Yes" under `floor` is a floor on the new tile.
                let is_bare = word == "floor" && value.len() == 1 && first.is(Term::Yes);
                let is_repeated = first.text.eq_ignore_ascii_case(word);
                let value = &value[usize::from(is_bare || is_repeated)..];
                parts.push((place, [&[first.reading(word)], value].concat()));
            } else if role == Role::Choice && !is_no {
                let place = match kind(first) {
                    Some(_) => Place::Feature,
                    None if first.text.parse::<Figure>().is_ok() => Place::Figure,
                    None => Place::Other,
                };
                parts.push((place, value));
            }
        }
        // A "yes" beside a spot adds nothing.
        if parts.iter().any(|&(place, _)| place == Place::Feature) {
            parts.retain(|(_, value)| !matches!(&value[..], [only] if only.is(Term::Yes)));
        }
        parts.sort_by_key(|&(place, _)| place);
        parts.into_iter().flat_map(|(_, value)| value).collect()
    }
}
