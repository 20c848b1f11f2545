//! The last lines: `end`, `ended: early`, `conceded: Bob` and `final: 81 77`.

use super::field::Field;
use super::lines::Line;
use super::names::in_quotes;
use super::roster::{Mention, Roster};
use super::tally::Tally;
use super::terms::Term;
use super::tokens::{Token, without};
use crate::RecordError;
use crate::script::{Claim, End, Script};

pub(super) enum Ending {
    /// Final scoring, after the whole deck if discards can account for what is missing.
    End,
    Early,
    /// By this player, or else by the one whose turn it is.
    Conceded(Option<Mention>),
    Final {
        scores: Tally,
        line: usize,
        column: usize,
    },
}

impl Ending {
    /// What a line says of the end, if anything. Above the turns, "Final" may start a title.
    pub fn of(
        line: &Line,
        field: &Field,
        words: &[Token],
        started: bool,
    ) -> Result<Option<Self>, RecordError> {
        let words = &words[..words.len().min(40)];
        let text = |words: &[Token]| text(line, words);
        let mention = |words: &[Token]| Mention::of(&line.text, line.number, words);
        let key = |term: Term| {
            (1..=words.len().min(3)).rev().find(|&length| term.is(text(&words[..length])))
        };
        let verb = (1..words.len()).find(|&at| Term::Concede.is(text(&words[at..])));

        Ok(Some(if Term::End.is(text(words)) || (started && Term::Final.is(text(words))) {
            Self::End
        } else if key(Term::End).is_some_and(|at| text(&words[at..]).eq_ignore_ascii_case("early"))
        {
            Self::Early
        } else if let Some(at) = key(Term::Concede) {
            let name = in_quotes(&field.value).map(|(name, _)| name);
            let who = mention(without(&words[at..], "by"))
                .map(|who| Mention { text: name.unwrap_or(who.text), ..who });
            Self::Conceded(who)
        } else if let Some(at) = verb.filter(|_| !field.marked) {
            Self::Conceded(mention(&words[..at]))
        } else if let Some(at) = key(Term::Final) {
            let column = line.column + field.offset;
            match Tally::of(&line.text, line.number, &words[at..]) {
                Some(scores) if started || field.marked || scores.is_of_several() => {
                    Self::Final { scores, line: line.number, column }
                }
                _ if started => {
                    return Err(RecordError::syntax("expected the scores of the players")
                        .at(line.number, column));
                }
                _ => return Ok(None),
            }
        } else {
            return Ok(None);
        }))
    }

    /// The player in `Bob leaves` or `left: Bob`, after which the others play on.
    pub fn leaver(line: &Line, words: &[Token]) -> Option<Mention> {
        let words = &words[..words.len().min(40)];
        let name = (1..words.len()).find_map(|at| {
            let (left, right) = words.split_at(at);
            let by_key = Term::Leave.is(text(line, left)).then_some(right);
            by_key.or(Term::Leave.is(text(line, right)).then_some(left))
        })?;
        Mention::of(&line.text, line.number, name)
    }

    pub fn apply(self, script: &mut Script, roster: &Roster) -> Result<(), RecordError> {
        match self {
            Self::End => (script.end, script.omits_discards) = (End::Scored, true),
            Self::Early => script.end = End::Early,
            Self::Conceded(who) => {
                script.end = End::Conceded(who.map(|who| roster.player(&who, true)).transpose()?);
            }
            Self::Final { scores, line, column } => {
                let players = roster.count();
                let totals = scores.by_seat(roster)?.ok_or_else(|| {
                    RecordError::syntax(format!("expected the scores of the {players} players"))
                        .at(line, column)
                })?;
                if script.end == End::Unsaid {
                    (script.end, script.omits_discards) = (End::Scored, true);
                }
                (script.claims, script.claims_line) = (vec![Claim::Final(totals)], Some(line));
            }
        }
        Ok(())
    }
}

/// Some words of a line, as they were typed.
fn text<'a>(line: &'a Line, words: &[Token]) -> &'a str {
    words.first().zip(words.last()).map_or("", |(a, b)| &line.text[a.span.start..b.span.end])
}
