//! A table as it lies, typed in any order below a line `board`.

use carcassonne::{
    Action, Cell, FeatureId, Figure, Goods, Holdings, Location, Part, Piece, Placement, Player,
    PlayerSet, Quarter, Rules, Setup, SetupError, Side, Spot, State, TileKind, Title,
};

use super::field::Field;
use super::header::{self, Header};
use super::lines::Line;
use super::names::in_quotes;
use super::roster::{Mention, Roster};
use super::steps;
use super::tally::Tally;
use super::terms::Term;
use super::tokens::tokens;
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
    Title(Title),
    Count,
    BigTop,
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
        let may_be =
            line.text.len() < 400 && !line.opens_with_a_number() && line.comment().is_none();
        let field = may_be.then(|| Field::of(&line.text))?;
        let is_mark =
            Term::Board.is(&field.name) && (field.value.is_empty() || field.word() == "yes");
        is_mark.then(|| Self { line: line.number, ..Self::default() })
    }

    /// Takes the mark or a line that only a board can have, and says if it was one.
    pub fn take(&mut self, line: &Line, header: &Header) -> Result<bool, RecordError> {
        let field = Field::of(&line.text);
        let has_numbers =
            field.word().starts_with(|c: char| c.is_ascii_digit() || "-(".contains(c));
        // `points: city=3` is a rule.
        let may_name_players =
            || field.marked && !field.value.is_empty() && header.key(&field).is_none();
        let key = match &*field.name {
            _ if Self::marked_by(line).is_some() => return Ok(true),
            name if Term::Score.is(name) && (has_numbers || may_name_players()) => Key::Scores,
            name if Term::ToMove.is(name) => Key::ToMove,
            "hand" | "in-hand" | "tile-in-hand" => Key::Hand,
            "left" | "tiles-left" | "remaining" => Key::Left,
            "dragon" if has_numbers => Key::Dragon,
            "fairy" if has_numbers => Key::Fairy,
            "big-top" if has_numbers => Key::BigTop,
            "count" if field.word().parse::<Quarter>().is_ok() => Key::Count,
            // `king: yes` is a rule.
            name => match (name.parse(), name.parse()) {
                (Ok(goods), _) => Key::Goods(goods),
                (_, Ok(title)) if field.is_on().is_err() || has_numbers => Key::Title(title),
                _ => return Ok(false),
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
    match key {
        Key::Scores => setup.scores = counts(field, value, roster, setup.rules.has(Part::Bazaars))?,
        Key::Goods(goods) => drop(setup.goods.insert(goods, counts(field, value, roster, false)?)),
        Key::Title(title) => holdings(setup, roster.player(value, true)?)?.titles.push(title),
        Key::Count => setup.count_quarter = Some(field.word().parse()?),
        Key::BigTop => setup.big_top = Some(field.word().parse()?),
        Key::ToMove => setup.to_act = roster.player(value, true)?,
        Key::Hand => setup.hand = Some(field.word().parse()?),
        Key::Left => *setup = setup.clone().remaining(header::deck(field)?),
        Key::Dragon => setup.dragon = Some(field.word().parse()?),
        Key::Fairy => match format!("fairy {}", field.word()).parse() {
            Ok(Action::Fairy(follower)) => setup.fairy_follower = Some(follower),
            _ => setup.fairy = Some(field.word().parse()?),
        },
    }
    Ok(())
}

/// A number for each player. Unless they are `signed`, a minus between two is a dash.
fn counts<T: TryFrom<i64>>(
    field: &Field,
    place: &Mention,
    roster: &Roster,
    signed: bool,
) -> Result<Vec<T>, RecordError> {
    let refusal = || field.refusal("one number for each player");
    let tally = Tally::of(&field.value, place.line, &tokens(&field.value, place.column));
    let tally = tally.filter(|_| signed || !field.word().starts_with('-')).ok_or_else(refusal)?;
    let count = |n: i64| if signed { n } else { n.saturating_abs() }.try_into().ok();
    let numbers = tally.by_seat(roster)?.and_then(|all| all.into_iter().map(count).collect());
    numbers.ok_or_else(refusal)
}

fn holdings(setup: &mut Setup, player: Player) -> Result<&mut Holdings, RecordError> {
    setup.holdings.resize(setup.rules.player_count(), setup.rules.holdings());
    let missing = || RecordError::inconsistent(format!("the game has no {player}"));
    setup.holdings.get_mut(player.index()).ok_or_else(missing)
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
        #[expect(clippy::wildcard_enum_match_arm, reason = "any other action is refused")]
        let (figure, at) = match action {
            Action::Claim { figure, spot } => (figure, Location { cell: placement.cell, spot }),
            Action::Barn(cell) => (Figure::Barn, Location { cell, spot: Spot::Barn }),
            Action::Mount { figure, at } => (figure, at),
            Action::Enter { figure, quarter } => {
                (figure, Location { cell: placement.cell, spot: Spot::Quarter(quarter) })
            }
            _ if add_building(action, setup) => continue,
            _ => return Err(refusal()),
        };
        let (player, players) =
            (owner(typed, index, header, &setup.rules)?, setup.rules.player_count());
        if player.index() >= players {
            return Err(RecordError::inconsistent(format!("the game has no {player}")));
        }
        setup.figures.push(Piece::new(player, figure, at));
    }
    Ok(Some(placement.cell))
}

/// Adds a bridge, a castle or a floor, and says if the action builds one.
fn add_building(action: Action, setup: &mut Setup) -> bool {
    if let Action::Bridge { cell, axis } = action {
        setup.bridges.push((cell, axis));
    } else if let Action::Castle(at) = action {
        setup.castles.push(at);
    } else if let Action::Floor(cell) = action {
        match setup.towers.iter_mut().find(|(own, _)| *own == cell) {
            Some((_, floors)) => *floors = floors.saturating_add(1),
            None => setup.towers.push((cell, 1)),
        }
    } else {
        return false;
    }
    true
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
        let who = Mention { text: seat.text.to_string(), line: typed.line, column: seat.column };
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
fn table(setup: &Setup, tiles: &[(TileKind, Placement)]) -> Result<State, SetupError> {
    let mut bare = Setup::new(setup.rules.clone()).tiles(tiles.iter().copied()).remaining([]);
    bare.bridges.clone_from(&setup.bridges);
    bare.build()
}

/// A game is typed without its start tile, and so may a board be. Says so if the tile is added.
fn add_start_tile(setup: &mut Setup) -> Option<String> {
    let (origin, start) = (Cell::default(), setup.rules.start());
    let has = |cell| setup.tiles.iter().any(|(_, placement)| placement.cell == cell);
    let laid: Vec<_> =
        setup.rules.layout().chain([(start, Placement::new(origin, Default::default()))]).collect();
    let cells = || laid.iter().map(|(_, placement)| placement.cell);
    if cells().any(has)
        || !cells().any(|cell| Side::ALL.iter().any(|&side| has(cell.neighbour(side))))
    {
        return None;
    }
    let with_start = [&setup.tiles[..], &laid].concat();
    // If neither is possible, the start tile is what would join the islands.
    let is_in_pieces = || matches!(table(setup, &setup.tiles), Err(SetupError::Island { .. }));
    if table(setup, &with_start).is_err() && !is_in_pieces() {
        return None;
    }
    setup.tiles = with_start;
    Some(format!("the start tile {start} is taken to lie at 0,0: list it, or write `start: none`"))
}

/// Scores the figures that were left standing on completed features, and takes them off. Gives a
/// cell and a message for each such feature.
fn score_completed(setup: &mut Setup) -> Result<Vec<(Cell, String)>, SetupError> {
    let table = table(setup, &setup.tiles)?;
    let completed = |piece: &Piece| -> Option<FeatureId> {
        table
            .feature(piece.location)
            .filter(|feature| {
                feature.is_complete() && !matches!(piece.location.spot, Spot::Castle(_))
            })
            .map(|feature| feature.id())
    };
    // The later expansions have more to say of who scores what, so there the figures are refused.
    let later = [Part::Mayor, Part::Hills, Part::Vineyards, Part::Ringmaster, Part::Castles];
    if later.into_iter().any(|part| setup.rules.has(part)) {
        return Ok(Vec::new());
    }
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
            .for_each(|player| setup.scores[player.index()] += points.cast_signed());
        let at = first.location;
        said.push((
            at.cell,
            format!("{at} is complete, so its {points} points are given and its figures go home"),
        ));
    }
    Ok(said)
}
