//! Reads the line of one turn.

use carcassonne::{Choice, FeatureKind, Figure, Placement, Tile, TileKind};

use super::tokens::{Token, scores, tokens};
use crate::RecordError;
use crate::script::{Act, Origin, Script, Step};
use crate::words::quoted;

const DISCARD: [&str; 2] = ["discard", "discarded"];
/// In bytes. Nobody types a longer name on every line.
const LONGEST_NAME: usize = 200;

fn is_tile(token: &Token, script: &Script) -> bool {
    let own = |kind| script.options.tiles.iter().any(|tile| tile.kind() == kind);
    token.text.parse().is_ok_and(|kind| Tile::standard(kind).is_some() || own(kind))
}

/// The words after the turn's number, and that number.
fn numbered(words: &[Token]) -> (&[Token], Option<i64>) {
    match words {
        [word, number, rest @ ..] if word.is(&["turn", "move"]) && number.number().is_some() => {
            (rest, number.number())
        }
        [number, rest @ ..] if number.number().is_some() => (rest, number.number()),
        _ => (words, None),
    }
}

/// Whether a line before the first turn is meant as one, even if wrongly, and not as a title.
pub(super) fn resembles(words: &[Token], script: &Script) -> bool {
    let is_placement = |three: &[Token]| {
        let near = |token: &Token| token.number().is_some_and(|n| n.unsigned_abs() < 500);
        near(&three[0]) && near(&three[1]) && three[2].is(&["0", "90", "180", "270"])
    };
    let has_digit = |token: &&Token| token.text.contains(|c: char| c.is_ascii_digit());
    let has_spot =
        |two: &[Token]| format!("{}:{}", two[0].text, two[1].text).parse::<Choice>().is_ok();
    let opens_with_tile = match numbered(words).0 {
        [tile, rest @ ..] if is_tile(tile, script) => {
            let digits = rest.iter().take(3).filter(has_digit).count();
            digits >= rest.len().min(2) || rest[0].is(&DISCARD) || rest.windows(2).any(has_spot)
        }
        _ => false,
    };
    opens_with_tile || words.windows(3).any(is_placement)
}

/// Reads `[number] [player] tile [x y rotation [choice] | discard] [scores]`, and gives the
/// step and its number.
pub(super) fn read(
    words: &[Token],
    line: usize,
    script: &Script,
) -> Result<(Step, Option<i64>), RecordError> {
    let end = words.last().map_or(1, |last| last.column + last.text.chars().count());
    let (rest, number) = numbered(words);
    let (rest, player) = player(rest, script);
    let mut cursor = Cursor { rest, line, end };
    let mut origin = Origin { line, tile: cursor.column(), placement: end, choice: end };
    let tile: TileKind = cursor.take("a tile's name, such as K", |text| text.parse().ok())?;
    origin.placement = cursor.column();
    let act = if cursor.rest.is_empty() {
        Act::Hold
    } else if cursor.skip(&DISCARD) {
        Act::Discard
    } else {
        let x = cursor.take("the cell's x, as in 2,-1", |text| text.parse().ok())?;
        let y = cursor.take("the cell's y, as in 2,-1", |text| text.parse().ok())?;
        let rotation = cursor.take("a rotation: 0, 90, 180 or 270", |text| {
            text.trim_start_matches(['R', 'r']).parse().ok()
        })?;
        origin.choice = cursor.column();
        Act::Place(Placement::new((x, y), rotation), cursor.choice()?)
    };
    let mut step = Step { origin: Some(origin), ..Step::new(tile, act) };
    step.recorded.player = player;
    if !cursor.rest.is_empty() {
        let players = script.options.players;
        let scores = scores(cursor.rest).filter(|scores| scores.len() == players);
        let what = format!("the scores of the {players} players, or a comment after #");
        step.recorded.scores = Some(scores.ok_or_else(|| cursor.expected(&what))?);
    }
    Ok((step, number))
}

/// The words after a player's name, if one stands before the tile, and that player's seat.
fn player<'a>(words: &'a [Token], script: &Script) -> (&'a [Token], Option<usize>) {
    let after = |name: &String| {
        let name = (name.len() <= LONGEST_NAME).then(|| tokens(name, 1))?;
        let (start, rest) = words.split_at_checked(name.len())?;
        let same =
            start.iter().zip(&name).all(|(a, b)| a.text.to_lowercase() == b.text.to_lowercase());
        (same && !name.is_empty() && is_tile(rest.first()?, script)).then_some(rest)
    };
    let mut seats =
        script.names.iter().enumerate().filter_map(|(seat, name)| Some((after(name)?, seat)));
    match (seats.next(), seats.next()) {
        (Some((rest, seat)), namesake) => (rest, namesake.is_none().then_some(seat)),
        (None, _) => (words, None),
    }
}

struct Cursor<'a> {
    rest: &'a [Token],
    line: usize,
    /// The column after the last word.
    end: usize,
}

impl Cursor<'_> {
    fn column(&self) -> usize {
        self.rest.first().map_or(self.end, |token| token.column)
    }

    fn expected(&self, what: &str) -> RecordError {
        let found = self.rest.first().map_or("the end of the line".into(), |t| quoted(&t.text));
        RecordError::syntax(format!("found {found}, but expected {what}"))
            .at(self.line, self.column())
    }

    fn next_if<T>(&mut self, parse: impl FnOnce(&Token) -> Option<T>) -> Option<T> {
        let (first, rest) = self.rest.split_first()?;
        parse(first).inspect(|_| self.rest = rest)
    }

    fn take<T>(
        &mut self,
        what: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, RecordError> {
        self.next_if(|token| parse(&token.text)).ok_or_else(|| self.expected(what))
    }

    fn skip(&mut self, words: &[&str]) -> bool {
        self.next_if(|token| token.is(words).then_some(())).is_some()
    }

    fn choice(&mut self) -> Result<Option<Choice>, RecordError> {
        let is_score = |token: &Token| token.text.starts_with(|c: char| c.is_ascii_digit());
        if self.rest.first().is_none_or(is_score) || self.skip(&["pass", "none", "-"]) {
            return Ok(Some(Choice::Pass));
        } else if self.skip(&["recall"]) {
            return Ok(Some(Choice::Recall));
        } else if self.skip(&["?"]) {
            return Ok(None);
        }
        let figure = self.next_if(|token| token.text.parse().ok()).unwrap_or(Figure::Follower);
        self.skip(&["follower", "meeple"]);
        let column = self.column();
        let spots = "a spot such as city:N, road:E, field:NNW or monastery";
        let kind: FeatureKind = self.take(spots, |text| text.parse().ok())?;
        let text = match kind {
            FeatureKind::Monastery | FeatureKind::Garden => kind.to_string(),
            _ => format!("{kind}:{}", self.next_if(|t| Some(t.text.clone())).unwrap_or_default()),
        };
        let spot = text.parse().map_err(|error| RecordError::from(error).at(self.line, column))?;
        Ok(Some(Choice::Claim { figure, spot }))
    }
}
