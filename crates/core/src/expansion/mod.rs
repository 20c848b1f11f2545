//! The rules of the expansions, one file each. The engine calls them at fixed points of a turn;
//! the merging of features knows nothing of them.

pub(crate) mod abbot;
pub(crate) mod inns;
pub(crate) mod river;
pub(crate) mod traders;
