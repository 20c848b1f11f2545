//! The text notation: a header, then one turn a line. It is read as people type it, or as a
//! sheet with headings, and each line is understood, refused or named in a warning.

mod board;
mod cells;
mod chars;
mod clean;
mod columns;
mod doubts;
mod ending;
mod field;
mod further;
mod header;
mod keys;
mod lines;
mod listing;
mod names;
mod phrases;
mod read;
mod reading;
mod remark;
mod roles;
mod roster;
mod row;
mod seats;
mod steps;
mod tally;
mod terms;
mod tokens;
mod turn;
mod workbook;
mod write;

pub(crate) use lines::{Line, Page, is_position};
pub(crate) use read::{next_game, read};
pub(crate) use workbook::pages;
pub(crate) use write::write;
