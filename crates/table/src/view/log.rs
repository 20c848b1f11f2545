//! The story of a game, turn by turn.

use carcassonne::{
    Basis, Cell, Event, Game, Mark, Neutral, Occasion, Piece, Player, Removal, Rotation, Score,
    ScoreKind, Spot, Terrain, Tile, TileKind,
};
use serde::Serialize;

use super::board::{Board, SegmentRef, Square};
use super::frame::seats;
use super::words;
use crate::language::{Phrase, Text, text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreLine {
    players: Vec<usize>,
    points: i32,
    title: Text,
    arithmetic: Text,
    farm: bool,
    parts: Vec<SegmentRef>,
    cities: Vec<SegmentRef>,
}

impl ScoreLine {
    /// A feature that has scored grows no further, so any later position shows its extent. The
    /// fairy's points belong to one segment.
    pub fn new(board: &Board, score: Score) -> Self {
        let is_fairy = score.kind() == ScoreKind::Fairy;
        let feature = score.location.filter(|_| !is_fairy).and_then(|at| board.state.feature(at));
        let alone = || score.location.and_then(|at| board.segment(at)).into_iter().collect();
        Self {
            players: seats(score.players),
            points: score.points as i32,
            title: words::score_title(score),
            arithmetic: words::arithmetic(board.state.rules(), score.basis, score.points),
            farm: matches!(
                score.basis,
                Basis::Field { .. }
                    | Basis::JoinedField { .. }
                    | Basis::SuppliedCity { .. }
                    | Basis::Barn { .. }
            ),
            parts: feature.map_or_else(alone, |feature| board.segments_of(feature)),
            cities: feature.map(|feature| board.cities_of(feature)).unwrap_or_default(),
        }
    }

    fn payment(player: Player, points: i32, reason: &Text) -> Self {
        Self {
            players: vec![player.index()],
            points,
            title: reason.clone(),
            arithmetic: if points < 0 { text!("paid") } else { text!("received") },
            farm: false,
            parts: Vec::new(),
            cities: Vec::new(),
        }
    }
}

/// A turn, or something that happened between two.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// How many turns had placed their tile afterwards.
    turn: usize,
    player: usize,
    /// The place in `GameView.tiles` of the tile that was placed.
    laid: Option<usize>,
    /// The place in `Art.tiles` of the tile that was discarded.
    discarded: Option<usize>,
    /// The same of a tile at a bazaar.
    traded: Option<usize>,
    /// What the player did, to follow their name.
    text: Text,
    notes: Vec<Phrase>,
    /// The cells of the dragon's walk.
    path: Vec<Square>,
    scores: Vec<ScoreLine>,
}

/// Reads a game's events in order.
struct Story<'a> {
    board: &'a Board<'a>,
    entries: Vec<Entry>,
    /// Which of them is the turn under way.
    current: Option<usize>,
    turn: usize,
    /// Who was on turn when the game began, which may have been in the middle of that turn.
    opener: Player,
    newest: Cell,
    dragon: Option<Cell>,
    /// Whether a tile is in hand.
    drawn: bool,
    /// The figures that have come home since the last tile was placed.
    returned: Vec<Piece>,
}

pub fn entries(game: &Game, board: &Board) -> Vec<Entry> {
    let opening = game.opening();
    let mut story = Story {
        board,
        entries: Vec::new(),
        current: None,
        turn: opening.turn_count(),
        opener: opening.on_turn().unwrap_or_default(),
        newest: opening.last_tile().cell,
        dragon: opening.neutral(Neutral::Dragon),
        drawn: opening.hand().is_some(),
        returned: Vec::new(),
    };
    game.events().iter().for_each(|&event| story.tell(event));
    story.entries
}

impl Story<'_> {
    fn begin(&mut self, player: Player, text: Text) -> &mut Entry {
        self.current = Some(self.entries.len());
        self.entries.push(Entry {
            turn: self.turn,
            player: player.index(),
            laid: None,
            discarded: None,
            traded: None,
            text,
            notes: Vec::new(),
            path: Vec::new(),
            scores: Vec::new(),
        });
        self.latest()
    }

    fn latest(&mut self) -> &mut Entry {
        match self.current {
            None => self.begin(self.opener, text!("did-finish")),
            Some(index) => &mut self.entries[index],
        }
    }

    fn note(&mut self, text: Text) {
        self.latest().notes.push(Phrase(text));
    }

    fn tell(&mut self, event: Event) {
        let board = self.board;
        let index = |tile| board.state.rules().tile_index(tile);
        match event {
            // The result tells of the end, and the tiles of a bazaar show as they are sold.
            Event::Ended { .. } | Event::Revealed { .. } => {}
            Event::Drew { .. } => self.drawn = true,
            Event::Returned(piece) => self.returned.push(piece),
            Event::Discarded { player, tile } => {
                self.drawn = false;
                self.begin(player, text!("did-discard")).discarded = index(tile);
            }
            Event::Placed { player, placement, tile } => {
                (self.turn, self.newest, self.drawn) = (self.turn + 1, placement.cell, false);
                self.returned.clear();
                let text = text!("did-place", abbey = tile == TileKind::ABBEY);
                self.begin(player, text).laid = board.index(placement.cell);
            }
            Event::Claimed(piece) => self.claim(piece),
            Event::Scored(score) => self.score(score),
            Event::TookGoods { player, goods, tokens } => {
                self.note(text!("note-goods", player, goods = words::goods(goods, tokens)));
            }
            Event::SecondTurn { player } => {
                let builder =
                    board.state.tile_at(self.newest).is_none_or(|tile| !is_lake(tile.design));
                self.note(text!("note-second-turn", player, builder));
            }
            Event::NeutralMoved { neutral, to, .. } => match neutral {
                Neutral::Fairy => self.latest().text = text!("did-fairy"),
                Neutral::Dragon => self.move_dragon(to),
                Neutral::BigTop => self.note(text!("note-big-top")),
                // `MovedCount` tells of him.
                Neutral::Count => {}
                other => unreachable!("the log has no words for {other:?}"),
            },
            Event::Removed { piece, by } => self.remove(piece, by),
            Event::Left { player } => {
                let current = self.current;
                self.begin(player, text!("did-leave"));
                self.current = current;
            }
            Event::BuiltBridge { player, .. } => self.note(text!("note-bridge", player)),
            Event::BuiltCastle { player, .. } => self.note(text!("note-castle", player)),
            Event::BuiltFloor { floors, .. } => self.latest().text = text!("did-floor", floors),
            Event::Captured { player, piece: Piece { player: owner, figure, .. } } => {
                self.note(text!("note-captured", player, owner, figure));
            }
            Event::Released { player, figure, .. } if self.drawn => {
                self.begin(player, text!("did-ransom", figure = words::a_figure(figure)));
            }
            Event::Released { player, figure, .. } => {
                self.note(text!("note-released", player, figure = words::a_figure(figure)));
            }
            Event::Paid { player, to, points } => {
                let reason = text!("paid-for", ransom = self.drawn);
                let sides = [(Some(player), -(points as i32)), (to, points as i32)];
                let lines =
                    sides.map(|(who, points)| Some(ScoreLine::payment(who?, points, &reason)));
                self.latest().scores.extend(lines.into_iter().flatten());
            }
            Event::Buried { .. } => self.note(text!("note-buried")),
            Event::DrewSheep { player, sheep } => self.note(text!("note-sheep", player, sheep)),
            Event::ShowedAnimal { animal, .. } => self.note(text!("note-animal", animal)),
            Event::TookTitle { player, title, tiles } => {
                let title = Text::named("title", title.name()).attribute("object");
                self.note(text!("note-title", player, title, tiles));
            }
            Event::MovedCount { player, quarter } => {
                let onto = Text::from(quarter).attribute("onto");
                self.note(text!("note-count", player, onto));
            }
            Event::Auctioned { player, tile } => {
                self.begin(player, text!("did-auction")).traded = index(tile);
            }
            Event::Bid { player, points } => self.note(text!("note-bid", player, points)),
            Event::WonTile { player, tile } => {
                self.begin(player, text!("did-win-tile")).traded = index(tile);
            }
            other => unreachable!("the log has no words for {other:?}"),
        }
    }

    /// The engine tells alike of a turn's own figure and of those that move afterwards.
    fn claim(&mut self, Piece { player, figure, location, .. }: Piece) {
        let state = self.board.state;
        let (one, onto) =
            (words::a_figure(figure), words::place(state, location).attribute("onto"));
        let is_in_carcassonne = |spot| matches!(spot, Spot::Quarter(_));
        let left = self.returned.pop_if(|piece| is_in_carcassonne(piece.location.spot));
        if is_in_carcassonne(location.spot) {
            self.note(text!("note-enter", player, figure = one, onto));
        } else if left.is_some() {
            self.note(text!("note-exit", player, figure = one, onto));
        } else if self.returned.iter().any(|piece| (piece.player, piece.figure) == (player, figure))
        {
            self.note(text!("note-wagon", player, onto));
        } else {
            self.latest().text = words::claim(state, figure, location, self.newest);
        }
    }

    fn score(&mut self, score: Score) {
        let line = ScoreLine::new(self.board, score);
        match score.occasion {
            Occasion::Final => return,
            Occasion::InPlay if score.kind() == ScoreKind::Acrobats => {
                self.latest().text = text!("did-pyramid");
            }
            Occasion::Completed | Occasion::InPlay => {}
            Occasion::Recalled => self.latest().text = text!("did-recall"),
            Occasion::TurnStart => {
                let player = score.players.iter().next().unwrap_or_default();
                self.begin(player, text!("did-start-with-fairy"));
            }
            other => unreachable!("the log has no words for {other:?}"),
        }
        self.latest().scores.push(line);
    }

    fn move_dragon(&mut self, to: Cell) {
        let (board, from) = (self.board, self.dragon.replace(to));
        let volcano = board.state.tile_at(self.newest).filter(|_| to == self.newest);
        let flies = volcano.is_some_and(|tile| tile.design.has_mark(Mark::Volcano));
        let entry = self.latest();
        let mut note = |text| entry.notes.push(Phrase(text));
        match from.filter(|_| !flies) {
            None => note(text!("note-volcano")),
            Some(from) => {
                if entry.path.is_empty() {
                    note(text!("note-hunt"));
                    entry.path.push(from.into());
                }
                entry.path.push(to.into());
            }
        }
    }

    fn remove(&mut self, piece: Piece, by: Removal) {
        let Piece { player, figure, .. } = piece;
        self.returned.push(piece);
        self.note(match by {
            Removal::Dragon => text!("note-eaten", player, figure),
            Removal::Princess => text!("note-princess", player, figure),
            Removal::Alone => text!("note-alone", player, figure),
            Removal::Wolf => text!("note-wolf", player),
            Removal::Challenge => text!("note-challenge", player, figure),
            Removal::Tower => text!("note-tower", player, figure),
            other => unreachable!("the log has no words for {other:?}"),
        });
    }
}

/// Whether a tile is the one that can give a second turn without a builder.
fn is_lake(tile: &Tile) -> bool {
    tile.has_mark(Mark::Volcano) && tile.edges(Rotation::R0).contains(&Terrain::River)
}
