//! Example programs for the Carcassonne engine. They lie in the folder above, and run as in
//! `cargo run -p carcassonne-examples --example embed`.

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

/// Runs the examples of the page on the bots as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/bots.md")]
struct BotsPage;

/// Runs the examples of the page on analysis as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/analysis.md")]
struct AnalysisPage;

/// Runs the Rust example of the page on the arena as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/arena.md")]
struct ArenaPage;

/// Runs the examples of the page on Rust as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct RustPage;

/// Runs the example of the page on positions as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/positions.md")]
struct PositionsPage;

/// Runs the examples of the page on embedding as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct EmbeddingPage;

/// Runs the programs of the tutorial as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/tutorials/embed.md")]
struct Tutorial;
