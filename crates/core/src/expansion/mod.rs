//! The rules of the expansions, a file for each, or for each of its parts where they have nothing
//! in common. The engine calls them at fixed points of a turn, and each call returns at once if
//! its part is not in play. Joining tiles knows nothing of them.
//!
//! A function that carries out the answer to a pause first checks it, and returns the
//! [step](crate::engine::Step) at which the turn goes on, or `None` if it has set the phase itself.

pub(crate) mod abbey;
pub(crate) mod abbot;
pub(crate) mod barn;
pub(crate) mod bazaar;
pub(crate) mod bridges;
pub(crate) mod castles;
pub(crate) mod circus;
pub(crate) mod count;
pub(crate) mod dragon;
pub(crate) mod inns;
pub(crate) mod king;
pub(crate) mod river;
pub(crate) mod sheep;
pub(crate) mod shrines;
pub(crate) mod tower;
pub(crate) mod traders;
pub(crate) mod wagon;
