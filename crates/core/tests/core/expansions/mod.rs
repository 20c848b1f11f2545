//! The rules of each expansion, and of the expansions together.

mod abbey;
mod abbot;
mod bazaars;
mod bridges;
mod castles;
mod circus;
mod count;
mod doubled;
mod dragon;
mod editions;
mod inns;
mod king;
mod mixed;
mod own_tiles;
mod river;
mod river2;
mod sheep;
mod shrines;
mod tower;
mod traders;
