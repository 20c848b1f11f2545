//! Requests and replies. The page's types, `web/protocol.d.ts`, are written from these.

use carcassonne::{Action, Options, PlayError};
use carcassonne_record::printable_json;
use serde::{Deserialize, Serialize};

use super::files::{self, Download, Format, Listed, Opened};
use super::links::Links;
use super::lobby::Lobby;
use crate::Seat;
use crate::count::{Counted, Counting, Draft};
use crate::language::{Language, Text, text};
use crate::view::{Art, Frame, OpenCell, Terms, View};

/// The largest file that the page can open, before and after unpacking.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The largest request that carries no file.
pub const MAX_PLAIN_BYTES: usize = 64 << 10;
/// Room for a file in Base64.
pub const MAX_REQUEST_BYTES: usize = MAX_FILE_BYTES / 3 * 4 + MAX_PLAIN_BYTES;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableRequest", optional_fields))]
pub struct Request {
    /// The revision of the position that the sender was looking at.
    pub revision: Option<u64>,
    /// The serial number of the view that the sender has, and need not get again.
    pub serial: Option<u64>,
    /// What to answer in, if not English.
    pub language: Option<Language>,
    #[serde(flatten)]
    pub op: Op,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum Op {
    View,
    Art,
    /// What can be played, with this many of the saved games.
    Lobby {
        #[cfg_attr(test, ts(optional))]
        saved: Option<usize>,
    },
    Frame {
        turn: usize,
    },
    /// The open cells after a turn, or with none as they are.
    Cells {
        #[cfg_attr(test, ts(optional))]
        turn: Option<usize>,
    },
    Export {
        format: Format,
    },
    /// The static site's links to the game, and to its position now or after a turn.
    Links {
        #[cfg_attr(test, ts(optional))]
        turn: Option<usize>,
    },
    /// What a real table comes to. It leaves the game alone.
    Count(Box<Counting>),
    /// Starts a game from a real table, with its tiles named by people or drawn here.
    PlayOn {
        draft: Box<Draft>,
        referee: bool,
    },
    New(Box<Setup>),
    Open(Upload),
    /// What [`Request::read`] makes of an upload.
    #[serde(skip)]
    Opened(Result<Opened, Refusal>),
    Resume {
        id: String,
    },
    /// Changes the seats, and with a turn plays on from there.
    Seats {
        seats: Vec<Seat>,
        #[cfg_attr(test, ts(optional))]
        turn: Option<usize>,
    },
    /// Plays the review's better move in the place of a turn, against the computer.
    Try {
        turn: usize,
    },
    /// Puts back the game that this one branched from.
    Back,
    /// Has a turn entered again, and keeps the later ones for after it.
    Correct {
        turn: usize,
    },
    /// Forgets the turns that wait for a correction.
    DropWaiting,
    Play {
        #[cfg_attr(test, ts(type = "string"))]
        action: Action,
    },
    /// Plays the computer's decision if it is ready.
    Advance,
    Undo,
    Redo,
    End,
    /// Takes a player out, while the others play on.
    Leave {
        player: u8,
    },
    Shuffle,
    Hint,
    Review,
    /// Stops the clocks, or starts them again.
    Pause {
        paused: bool,
    },
    /// Takes the notices away.
    Dismiss,
}

/// What a request needs and gets.
#[derive(PartialEq)]
pub enum Reach {
    /// It only looks, and gets its answer.
    Question,
    /// It leaves the game alone, and gets the view.
    View,
    /// It must quote the revision, and gets the view.
    Change,
}

impl Op {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Art
            | Self::Lobby { .. }
            | Self::Frame { .. }
            | Self::Cells { .. }
            | Self::Links { .. }
            | Self::Count(_)
            | Self::Export { .. } => Reach::Question,
            Self::View | Self::Dismiss => Reach::View,
            Self::New(_)
            | Self::PlayOn { .. }
            | Self::Open(_)
            | Self::Opened(_)
            | Self::Resume { .. }
            | Self::Seats { .. }
            | Self::Try { .. }
            | Self::Back
            | Self::Correct { .. }
            | Self::DropWaiting
            | Self::Play { .. }
            | Self::Advance
            | Self::Undo
            | Self::Redo
            | Self::End
            | Self::Leave { .. }
            | Self::Shuffle
            | Self::Pause { .. }
            | Self::Hint
            | Self::Review => Reach::Change,
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub options: Options,
    pub seats: Vec<Seat>,
    /// As it was typed: JavaScript's numbers do not hold every seed.
    #[serde(default)]
    pub seed: String,
    #[serde(default)]
    pub referee: bool,
    #[serde(default)]
    pub terms: Terms,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Upload {
    pub name: String,
    /// The file's bytes in Base64.
    pub data: String,
    /// Which of its games, from 0.
    pub index: Option<usize>,
}

impl Request {
    /// Reads a request and any file in it. This is the slow part of an answer, and needs no session.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut request = match bytes.len() {
            ..=MAX_PLAIN_BYTES => serde_json::from_slice(bytes).map_err(Refusal::unreadable)?,
            length if length <= MAX_REQUEST_BYTES => Self::read_large(bytes)?,
            _ => return Err(Refusal::TooLarge),
        };
        if let Op::Open(upload) = &request.op {
            request.op = Op::Opened(files::open(upload));
        }
        Ok(request)
    }

    /// To find the tag of an [`Op`], serde first builds a tree of the whole request, which is
    /// dozens of times its size. Plain structs skip what they do not know, and allocate nothing.
    fn read_large(bytes: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Head<'a> {
            op: &'a str,
            revision: Option<u64>,
            serial: Option<u64>,
            language: Option<Language>,
        }
        // serde's messages quote the value at fault, however long it is.
        let too_large = |_| Refusal::TooLarge;
        let Head { op, revision, serial, language } =
            serde_json::from_slice(bytes).map_err(too_large)?;
        if op != "open" {
            return Err(Refusal::TooLarge);
        }
        Ok(Self {
            revision,
            serial,
            language,
            op: Op::Open(serde_json::from_slice(bytes).map_err(too_large)?),
        })
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    #[serde(skip)]
    pub language: Language,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Failure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<Art>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<Frame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<OpenCell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lobby: Option<Lobby>,
    /// A file's games, if it holds several and none was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<Vec<Listed>>,
    /// Whether the file goes on after them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more_games: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<Download>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub links: Option<Links>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<Counted>,
}

impl Reply {
    pub fn to_json(&self) -> String {
        printable_json(self.language.json(self))
    }
}

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Refusal {
    Stale,
    NoGame,
    TooLarge,
    Other(Text),
}

impl Refusal {
    /// For a fault of the machine or of a program, which is told in the words that it came in.
    pub fn because(why: impl ToString) -> Self {
        Self::Other(Text::plain(why))
    }

    fn unreadable(error: serde_json::Error) -> Self {
        Self::because(format!("bad request: {error}"))
    }
}

impl From<Text> for Refusal {
    fn from(why: Text) -> Self {
        Self::Other(why)
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        Self::Other(error.into())
    }
}

/// A refusal, as the page gets it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    pub kind: FailureKind,
    message: Text,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    Stale,
    TooLarge,
    Refused,
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        let (file, other) = (MAX_FILE_BYTES >> 20, MAX_PLAIN_BYTES >> 10);
        let (kind, message) = match refusal {
            Refusal::Stale => (FailureKind::Stale, text!("stale")),
            Refusal::TooLarge => (FailureKind::TooLarge, text!("too-large", file, other)),
            Refusal::NoGame => (FailureKind::Refused, text!("no-game")),
            Refusal::Other(why) => (FailureKind::Refused, why),
        };
        Self { error: Some(Failure { kind, message }), ..Self::default() }
    }
}
