//! The rules of the expansions, one file each. The engine calls them at fixed points of a turn,
//! and each call returns at once if its part is not in play. Laying a tile knows nothing of them.

pub(crate) mod abbot;
pub(crate) mod dragon;
pub(crate) mod inns;
pub(crate) mod river;
pub(crate) mod traders;
