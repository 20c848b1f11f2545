//! A table as it lies, typed in any order below a line `board`.

use carcassonne::{
    Action, Cell, FeatureId, Goods, Location, Piece, Placement, Player, PlayerSet, Rules, Setup,
    SetupError, Side, State, TileKind,
};

use super::field::Field;
use super::header::{self, Header};
use super::lines::Line;
use super::names::in_quotes;
use super::roster::{Mention, Roster};
use super::steps;
use super::terms::Term;
use super::tokens::{scores, tokens};
use super::turn::Typed;
use crate::{RecordError, Warning, WarningKind};

/// What a line `key: value` says of the position.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Scores,
    ToMove,
    Hand,
    Left,
    Dragon,
    Fairy,
    Goods(Goods),
}

#[derive(Default)]
pub(super) struct Board {
    /// The line of the mark.
    line: usize,
    pub tiles: Vec<Typed>,
    fields: Vec<(Key, Field, Mention)>,
}

impl Board {
    /// An empty one, if a line is its mark.
    pub fn marked_by(line: &Line) -> Option<Self> {
        let field =
            (line.text.len() < 400 && line.comment().is_none()).then(|| Field::of(&line.text))?;
        let is_mark =
            Term::Board.is(&field.name) && (field.value.is_empty() || field.word() == "yes");
        is_mark.then(|| Self { line: line.number, ..Self::default() })
    }

    /// Takes the mark or a line that only a board can have, and says if it was one.
    pub fn take(&mut self, line: &Line) -> Result<bool, RecordError> {
        let field = Field::of(&line.text);
        let has_numbers =
            field.word().starts_with(|c: char| c.is_ascii_digit() || "-(".contains(c));
        let key = match &*field.name {
            _ if Self::marked_by(line).is_some() => return Ok(true),
            name if Term::Score.is(name) && has_numbers => Key::Scores,
            name if Term::ToMove.is(name) => Key::ToMove,
            "hand" | "in-hand" | "tile-in-hand" => Key::Hand,
            "left" | "tiles-left" | "remaining" => Key::Left,
            "dragon" if has_numbers => Key::Dragon,
            "fairy" if has_numbers => Key::Fairy,
            name => match name.parse() {
                Ok(goods) => Key::Goods(goods),
                Err(_) => return Ok(false),
            },
        };
        if self.fields.iter().any(|(earlier, ..)| *earlier == key) {
            return Err(RecordError::syntax(format!("`{}` is given twice", field.name)));
        }
        let text = in_quotes(&field.value).map_or(field.value.clone(), |(name, _)| name);
        let value = Mention { text, line: line.number, column: line.column + field.offset };
        self.fields.push((key, field, value));
        Ok(true)
    }

    pub fn build(mut self, header: &mut Header) -> Result<State, RecordError> {
        let mut setup = Setup::new(header.script.options.clone().build()?);
        for (key, field, value) in &self.fields {
            apply(*key, field, value, &header.roster, &mut setup)
                .map_err(|e| e.at(value.line, value.column))?;
        }
        steps::spell_out_quarter_turns(&mut self.tiles)?;
        // The line of each tile and of each figure, by its cell.
        let mut lines = Vec::new();
        for (index, typed) in self.tiles.iter().enumerate() {
            let cell = add(typed, index, header, &mut setup)
                .map_err(|e| e.at(typed.line, typed.column))?;
            lines.extend(cell.map(|cell| (cell, typed.line)));
        }
        let line_of = |cell| {
            lines.iter().rfind(|&&(own, _)| Some(own) == cell).map_or(self.line, |found| found.1)
        };
        let located = |error: SetupError| {
            let line = line_of(error.cell());
            RecordError::from(error).on_line(line)
        };
        let warnings = &mut header.script.warnings;
        if !header.without_start {
            warnings.extend(add_start_tile(&mut setup).map(|message| guess(self.line, message)));
        }
        // Given scores may or may not have those features in them, so then the figures are refused.
        if setup.scores.is_empty() {
            for (at, message) in score_completed(&mut setup).map_err(located)? {
                warnings.push(guess(line_of(Some(at)), message));
            }
        }
        setup.build().map_err(located)
    }
}

fn guess(line: usize, message: String) -> Warning {
    WarningKind::GuessedMeaning.warning(line, message)
}

fn apply(
    key: Key,
    field: &Field,
    value: &Mention,
    roster: &Roster,
    setup: &mut Setup,
) -> Result<(), RecordError> {
    fn counts<T: TryFrom<i64>>(field: &Field) -> Result<Vec<T>, RecordError> {
        let numbers = scores(&tokens(&field.value, 1)).filter(|_| !field.word().starts_with('-'));
        let numbers = numbers.and_then(|all| all.into_iter().map(|n| n.try_into().ok()).collect());
        numbers.ok_or_else(|| field.refusal("one number for each player"))
    }
    match key {
        Key::Scores => setup.scores = counts(field)?,
        Key::Goods(goods) => drop(setup.goods.insert(goods, counts(field)?)),
        Key::ToMove => setup.to_act = roster.player(value, true)?,
        Key::Hand => setup.hand = Some(field.word().parse()?),
        Key::Left => *setup = setup.clone().left(header::deck(field)?),
        Key::Dragon => setup.dragon = Some(field.word().parse()?),
        Key::Fairy => match format!("fairy {}", field.word()).parse() {
            Ok(Action::Fairy(follower)) => setup.fairy_follower = Some(follower),
            _ => setup.fairy = Some(field.word().parse()?),
        },
    }
    Ok(())
}

/// Adds a line's tile and figures, and gives its cell. A tile alone is the one in hand.
fn add(
    typed: &Typed,
    index: usize,
    header: &mut Header,
    setup: &mut Setup,
) -> Result<Option<Cell>, RecordError> {
    let turn = steps::parse(typed)?.turn;
    let refusal = || {
        RecordError::syntax(
            "a line of a board is a tile, its cell, its rotation and the figures on it",
        )
    };
    let tile =
        turn.tile.filter(|_| !turn.discarded && turn.actions().count() == turn.decisions.len());
    let (tile, mut actions) = (tile.ok_or_else(refusal)?, turn.actions());
    let placement = match actions.next() {
        Some(Action::Place(placement)) => placement,
        None if setup.hand.replace(tile).is_none() => return Ok(None),
        _ => return Err(refusal()),
    };
    if typed.rest.len() > usize::from(typed.who.is_none()) {
        return Err(refusal());
    }
    // A line is repeated for the figure of another player.
    if !setup.tiles.contains(&(tile, placement)) {
        setup.tiles.push((tile, placement));
    }
    for action in actions.filter(|&action| action != Action::Pass) {
        let Action::Claim { figure, spot } = action else { return Err(refusal()) };
        let (player, players) =
            (owner(typed, index, header, &setup.rules)?, setup.rules.player_count());
        if player.index() >= players {
            return Err(RecordError::inconsistent(format!("the game has no {player}")));
        }
        setup.figures.push(Piece::new(player, figure, Location { cell: placement.cell, spot }));
    }
    Ok(Some(placement.cell))
}

/// The player whom the line names, or else the one whose turn it would be in a game.
fn owner(
    typed: &Typed,
    index: usize,
    header: &mut Header,
    rules: &Rules,
) -> Result<Player, RecordError> {
    if let Some(who) = &typed.who {
        return header.roster.player(who, false);
    } else if let [seat] = &typed.rest[..] {
        let who = Mention { text: seat.text.clone(), line: typed.line, column: seat.column };
        return header.roster.player(&who, true);
    }
    let first = rules.first_player().unwrap_or_default();
    let player = Player::new(((first.index() + index) % rules.player_count()) as u8);
    let name = header.script.names.get(player.index()).filter(|name| !name.is_empty());
    let name = name.map_or(player.to_string(), |name| crate::words::quoted(name));
    let message = format!(
        "the figure is given to {name}, as if the lines were turns: write its owner's name on the line"
    );
    header.script.warnings.extend((rules.player_count() > 1).then(|| guess(typed.line, message)));
    Ok(player)
}

/// The bare table, with nothing that could be at fault but its tiles.
fn table(rules: &Rules, tiles: &[(TileKind, Placement)]) -> Result<State, SetupError> {
    Setup::new(rules.clone()).tiles(tiles.iter().copied()).left([]).build()
}

/// A game is typed without its start tile, and so may a board be. Says so if the tile is added.
fn add_start_tile(setup: &mut Setup) -> Option<String> {
    let (origin, start) = (Cell::default(), setup.rules.start());
    let has = |cell| setup.tiles.iter().any(|(_, placement)| placement.cell == cell);
    if has(origin) || !Side::ALL.iter().any(|&side| has(origin.neighbour(side))) {
        return None;
    }
    let with_start =
        [&setup.tiles[..], &[(start, Placement::new(origin, Default::default()))]].concat();
    // If neither is possible, the start tile is what would join the islands.
    let is_in_pieces =
        || matches!(table(&setup.rules, &setup.tiles), Err(SetupError::Island { .. }));
    if table(&setup.rules, &with_start).is_err() && !is_in_pieces() {
        return None;
    }
    setup.tiles = with_start;
    Some(format!("the start tile {start} is taken to lie at 0,0: list it, or write `start: none`"))
}

/// Scores the figures that were left standing on completed features, and takes them off. Gives a
/// cell and a message for each such feature.
fn score_completed(setup: &mut Setup) -> Result<Vec<(Cell, String)>, SetupError> {
    let table = table(&setup.rules, &setup.tiles)?;
    let completed = |piece: &Piece| -> Option<FeatureId> {
        table
            .feature(piece.location)
            .filter(|feature| feature.is_complete())
            .map(|feature| feature.id())
    };
    let (players, mut said) = (setup.rules.player_count(), Vec::new());
    while let Some(&first) = setup.figures.iter().find(|piece| completed(piece).is_some()) {
        let mut strengths = vec![0usize; players];
        for piece in setup.figures.extract_if(.., |piece| completed(piece) == completed(&first)) {
            strengths[piece.player.index()] += usize::from(piece.figure.strength());
        }
        let points = table.feature(first.location).map_or(0, |feature| feature.worth());
        setup.scores.resize(players, 0);
        PlayerSet::majority(&strengths)
            .iter()
            .for_each(|player| setup.scores[player.index()] += points);
        let at = first.location;
        said.push((
            at.cell,
            format!("{at} is complete, so its {points} points are given and its figures go home"),
        ));
    }
    Ok(said)
}
