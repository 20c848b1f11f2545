//! `arena`.
