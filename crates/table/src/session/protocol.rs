//! Requests and replies. The page's side is `web/protocol.d.ts`.

use carcassonne::{Action, Options};
use serde::{Deserialize, Serialize};

use super::files::{File, Format};
use super::lobby::Lobby;
use crate::Seat;
use crate::view::{Art, Frame, View};

/// The largest file that the page can open.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Room for such a file in Base64.
pub const MAX_REQUEST_BYTES: usize = MAX_FILE_BYTES / 3 * 4 + (64 << 10);

#[derive(Deserialize)]
pub struct Request {
    /// The revision of the position that the sender was looking at.
    pub revision: Option<u64>,
    /// The serial number of the view that the sender has, and need not get again.
    pub serial: Option<u64>,
    #[serde(flatten)]
    pub op: Op,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum Op {
    View,
    Art,
    Lobby,
    Frame {
        turn: usize,
    },
    Export {
        format: Format,
    },
    New(Box<Setup>),
    /// A file's bytes in Base64, and which of its games, from 0.
    Open {
        name: String,
        data: String,
        index: Option<usize>,
    },
    Resume {
        id: String,
    },
    /// Changes the seats, and with a turn plays on from there.
    Seats {
        seats: Vec<Seat>,
        turn: Option<usize>,
    },
    Play {
        action: Action,
    },
    /// Plays the computer's move if it is ready.
    Advance,
    Undo,
    Redo,
    End,
    Shuffle,
    Hint,
    Review,
}

impl Op {
    /// Whether the request only looks, and so needs no revision.
    pub fn only_looks(&self) -> bool {
        matches!(
            self,
            Self::View | Self::Art | Self::Lobby | Self::Frame { .. } | Self::Export { .. }
        )
    }
}

#[derive(Deserialize)]
pub struct Setup {
    pub options: Options,
    pub seats: Vec<Seat>,
    /// As it was typed: JavaScript's numbers do not hold every seed.
    #[serde(default)]
    pub seed: String,
    #[serde(default)]
    pub referee: bool,
}

#[derive(Default, Serialize)]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(flatten)]
    pub answer: Option<Answer>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Art(Art),
    Frame(Frame),
    Lobby(Lobby),
    Games(Vec<String>),
    File(File),
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply has only text for keys")
    }
}

/// Why a request changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the game has moved on meanwhile, so that was not played")]
    Stale,
    #[error("there is no game on the table")]
    NoGame,
    #[error("the request is too large: the table opens files of up to {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    Other(String),
}

impl Refusal {
    pub fn because(why: impl ToString) -> Self {
        Self::Other(why.to_string())
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self { error: Some(refusal), ..Self::default() }
    }
}

impl Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = if matches!(self, Self::Stale) { "stale" } else { "refused" };
        serializer.collect_map([("kind", kind), ("message", &self.to_string())])
    }
}
