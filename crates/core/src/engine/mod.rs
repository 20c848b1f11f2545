//! The one engine behind checked play, playouts and the views.
//!
//! Start reading at [`turn`], which has the order of a turn, and goes on at [`steps`] for what
//! the expansions add to it. It puts tiles down with [`lay`],
//! moves [`figures`] and calls [`scoring`]. All of those trust their arguments; [`placing`], [`legal`] and [`answers`] say
//! which arguments are allowed. Nothing here allocates.

mod answers;
mod audit;
mod board;
mod choices;
mod cpu;
mod draws;
mod extras;
mod farms;
mod figures;
mod frontier;
mod lay;
mod leave;
mod ledger;
mod legal;
mod listing;
mod placing;
mod playout;
mod position;
mod scoring;
mod size;
mod steps;
mod store;
mod tracker;
mod turn;

pub(crate) use board::FIRST_CELL;
pub(crate) use extras::{Extras, Flag, Id16, Site};
pub(crate) use farms::Harvest;
pub(crate) use figures::{PlacedFigure, Strengths};
pub(crate) use ledger::Ledger;
pub(crate) use position::{LaidTile, Position};
pub(crate) use scoring::{Award, Payee, SURROUNDED};
pub(crate) use size::{Extent, Large, Medium, Plain, Size, Small};
pub(crate) use steps::{Pause, Step};
pub(crate) use store::ShortList;
pub(crate) use turn::Pick;
