//! The rules of each expansion, and of the expansions together.

mod abbot;
mod inns;
mod mixed;
mod river;
mod traders;
