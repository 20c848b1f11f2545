//! The rules of each expansion, and of the expansions together.

mod abbot;
mod dragon;
mod inns;
mod mixed;
mod river;
mod traders;
