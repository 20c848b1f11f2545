//! Makes steps of the typed turns, once the whole text has told how to read them.

use carcassonne::{Decision, Part, Player, Preset, ReadTurn, WrittenTurn};

use super::chars::folded;
use super::columns::unread;
use super::header::Header;
use super::roster::{Mention, Roster};
use super::tokens::{Token, scores};
use super::turn::Typed;
use crate::RecordError;
use crate::script::{Act, Claim, Origin, Script, Step};
use crate::words::quoted;

pub(super) fn add(header: &mut Header, mut turns: Vec<Typed>) -> Result<(), RecordError> {
    let Header { script, roster, .. } = header;
    spell_out_quarter_turns(&mut turns)?;
    turns.iter_mut().try_for_each(|typed| look_up_players(typed, roster))?;
    check_numbers(&turns, script.opening.as_ref().map_or(0, |opening| opening.turn_count()))?;
    if turns.first().is_some_and(|first| is_start_tile(first, script)) {
        turns.remove(0);
    }
    let tallies = turns.first().map(|first| seats_of_tallies(first, roster, script));
    script.steps.reserve(turns.len());
    for typed in &turns {
        let read = parse(typed)?;
        let mut acts = read.starts;
        // A refusal of the word `discard` points to where the placement would stand.
        acts.extend(acts.is_empty().then_some(1));
        acts.iter_mut().for_each(|index| *index = column(typed, *index));
        let origin = Some(Origin { line: typed.line, tile: column(typed, 0), acts });
        let mut step = Step { origin, ..read.turn.into() };
        step.player = typed.who.as_ref().map(|who| roster.seat(who)).transpose()?.flatten();
        step.scores = match (&typed.rest[..], &tallies) {
            ([], Some(Some(columns))) => {
                columns.iter().map(|&at| typed.tallies.get(at)?.1).collect()
            }
            ([], _) => None,
            (rest, _) => Some(checked_scores(rest, typed.line, roster.count())?),
        };
        script.steps.push(step);
    }
    // Unless the header or a seed says who starts, the first turn does.
    let is_dealt = script.options.preset == Preset::Basic
        && script.deal.as_ref().is_some_and(|deal| deal.seed.is_some());
    if let Some(seat @ 1..) = script
        .steps
        .first()
        .and_then(|step| step.player)
        .filter(|_| !is_dealt && script.opening.is_none())
    {
        script.options.first_player.get_or_insert(Player::new(seat as u8));
    }
    Ok(())
}

/// Puts their seats for the names in `ransom big Bob` and `capture 2,-1 road:E Bob`.
fn look_up_players(typed: &mut Typed, roster: &Roster) -> Result<(), RecordError> {
    for word in typed.words.iter_mut().filter(|word| word.is_player && word.number().is_none()) {
        let who = Mention { text: word.text.to_string(), line: typed.line, column: word.column };
        *word = word.reading(&roster.player(&who, true)?.index().to_string());
    }
    Ok(())
}

/// Only a bazaar takes a score below 0. Without one, what stands before a score is a dash.
pub(super) fn drop_dashes(script: &mut Script) {
    let Script { steps, claims, options, opening, .. } = script;
    let finals = claims
        .iter_mut()
        .filter_map(|claim| if let Claim::Final(all) = claim { Some(all) } else { None });
    let scores = steps.iter_mut().filter_map(|step| step.scores.as_mut()).chain(finals).flatten();
    let mut signed = scores.filter(|score| **score < 0).peekable();
    let rules =
        || opening.as_ref().map(|at| at.rules().clone()).or_else(|| options.clone().build().ok());
    if signed.peek().is_some() && !rules().is_some_and(|rules| rules.has(Part::Bazaars)) {
        signed.for_each(|score| *score = score.saturating_abs());
    }
}

/// The column of a word of a turn, or else the one after the last.
fn column(typed: &Typed, index: usize) -> usize {
    let end =
        || typed.words.last().map_or(typed.column, |last| last.column + last.text.chars().count());
    typed.words.get(index).map_or_else(end, |word| word.column)
}

pub(super) fn parse(typed: &Typed) -> Result<ReadTurn, RecordError> {
    let words: Vec<&str> = typed.words.iter().map(|word| &*word.text).collect();
    let at = |index, error: RecordError| error.at(typed.line, column(typed, index));
    let read = WrittenTurn::read(&words).map_err(|(index, error)| at(index, error.into()))?;
    let unread = |word: &&str| {
        RecordError::syntax(format!("found {}, which is no part of the turn", quoted(word)))
    };
    words.get(read.words).map_or(Ok(()), |word| Err(at(read.words, unread(word))))?;
    Ok(read)
}

/// Adds a line such as "Bob leaves". The deal has drawn the next tile by then, so it goes at the
/// start of that tile's turn.
pub(super) fn add_leaver(
    script: &mut Script,
    roster: &Roster,
    who: &Mention,
) -> Result<(), RecordError> {
    let act = Act::Decide(Decision::Leave(roster.player(who, true)?));
    let is_next = |step: &&mut Step| {
        !step.discarded && step.origin.as_ref().is_some_and(|at| at.line > who.line)
    };
    if let Some(step) = script.steps.iter_mut().find(is_next) {
        step.acts.insert(0, act);
        step.origin.iter_mut().for_each(|origin| origin.acts.insert(0, origin.tile));
    } else if let Some(step) = script.steps.last_mut() {
        step.acts.push(act);
    } else {
        script.steps.push(Step { acts: vec![act], ..Step::default() });
    }
    Ok(())
}

fn checked_scores(words: &[Token], line: usize, players: usize) -> Result<Vec<i64>, RecordError> {
    scores(words).filter(|scores| scores.len() == players).ok_or_else(|| {
        let found = quoted(&words[0].text);
        let message = format!(
            "found {found}, but expected the scores of the {players} players, or a comment after #"
        );
        RecordError::syntax(message).at(line, words[0].column)
    })
}

/// If no rotation is above 3, they can only be quarter turns.
pub(super) fn spell_out_quarter_turns(turns: &mut [Typed]) -> Result<(), RecordError> {
    let numbers = turns.iter().filter_map(|typed| {
        let word = typed.words.get(typed.rotation?)?;
        Some((word.number()?, typed.line, word.column))
    });
    let numbers: Vec<_> = numbers.collect();
    if numbers.iter().any(|(number, ..)| !(0..=4).contains(number)) {
        return Ok(());
    } else if let Some(&(_, line, column)) = numbers.iter().find(|&&(number, ..)| number == 4) {
        let message = "rotations up to 4 are ambiguous, as 1 or 4 could be unturned: write \
                       degrees, or quarter turns from 0 to 3";
        return Err(RecordError::syntax(message).at(line, column));
    }
    for word in turns.iter_mut().filter_map(|typed| typed.words.get_mut(typed.rotation?)) {
        if let Some(quarters) = word.number() {
            *word = word.reading(&(90 * quarters).to_string());
        }
    }
    Ok(())
}

/// Numbers may count turns, drawn tiles or rounds, so they only must not go back or run ahead.
/// They may go on from the turns that came `before` a position.
fn check_numbers(turns: &[Typed], before: usize) -> Result<(), RecordError> {
    let mut last = 0;
    for (above, typed) in turns.iter().enumerate() {
        let number = typed.number.unwrap_or(last);
        let message = if number < last {
            format!("turn {number} comes after turn {last}")
        } else if number > (before + above) as i64 + 1 {
            format!("a turn is missing: this is number {number}, with {above} above it")
        } else {
            last = number;
            continue;
        };
        return Err(RecordError::syntax(message).at(typed.line, typed.column));
    }
    Ok(())
}

/// Whether a first line only lists the tile that lies there already.
fn is_start_tile(typed: &Typed, script: &Script) -> bool {
    let [tile, x, y, rotation] = &typed.words[..] else { return false };
    let start = || script.options.clone().build().ok().map(|rules| rules.start());
    script.opening.is_none()
        && [x, y, rotation].iter().all(|word| word.text == "0")
        && tile.text.parse().ok() == start()
}

/// For each seat, which of a sheet's tallies is headed by its player. Warns of those left over.
fn seats_of_tallies(first: &Typed, roster: &Roster, script: &mut Script) -> Option<Vec<usize>> {
    let is_theirs = |name: &str, heading: &str| {
        let mut words = heading.split(|c: char| !c.is_alphanumeric());
        !name.is_empty()
            && (folded(heading) == folded(name) || words.any(|word| folded(word) == folded(name)))
    };
    let column =
        |name: &String| first.tallies.iter().position(|(heading, _)| is_theirs(name, heading));
    let columns: Option<Vec<_>> = roster.names().iter().map(column).collect();
    let columns = columns.filter(|columns| {
        !columns.is_empty() && (1..columns.len()).all(|at| !columns[..at].contains(&columns[at]))
    });
    let others = first
        .tallies
        .iter()
        .enumerate()
        .filter(|(at, _)| !columns.iter().flatten().any(|own| own == at));
    script.warnings.extend(others.map(|(_, (heading, _))| unread(None, heading)));
    columns
}
