//! `render`, `tiles` and `demo`.
