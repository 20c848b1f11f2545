//! `replay`, `score` and `convert`.
