//! The engine, through its public API.
//!
//! Positions are reached by legal moves, written as in a saved game: `E 0,-1 180 city:S` is the
//! tile E at (0, -1), turned by 180°, with a follower on its city. Unless a test says otherwise
//! the start tile is D, with its city to the north and its road from west to east.

mod actions;
mod agreement;
mod chance;
mod damage;
mod deals;
mod errors;
mod expansions;
mod history;
mod identity;
mod leaving;
mod limits;
mod line;
mod mirror;
mod model;
mod options;
mod pauses;
mod pitfalls;
mod playouts;
mod properties;
mod random;
mod reference;
mod rules;
mod setup;
mod soak;
mod stored;
mod support;
mod text;
mod tiles;
mod wire;
