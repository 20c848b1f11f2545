//! Benchmarks of the Carcassonne engine.
