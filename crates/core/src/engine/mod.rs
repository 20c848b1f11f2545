//! The one engine behind checked play, playouts and the views.
//!
//! Start reading at [`turn`], which has the order of a turn. It puts tiles down with [`lay`],
//! moves [`figures`] and calls [`scoring`]. All of those trust their arguments; [`legal`] says
//! which arguments are allowed. Nothing here allocates.

mod audit;
mod board;
mod choices;
mod cpu;
mod draws;
mod figures;
mod frontier;
mod lay;
mod leave;
mod ledger;
mod legal;
mod listing;
mod playout;
mod position;
mod scoring;
mod size;
mod store;
mod tracker;
mod turn;

pub(crate) use board::FIRST_CELL;
pub(crate) use figures::{PlacedFigure, Strengths};
pub(crate) use ledger::Ledger;
pub(crate) use position::{LaidTile, Position};
pub(crate) use scoring::{Award, Payee, SURROUNDED};
pub(crate) use size::{Extent, Large, Medium, Size, Small};
pub(crate) use turn::{Pause, Pick, Step};
