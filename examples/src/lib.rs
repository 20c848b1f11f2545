//! Example programs for the Carcassonne engine. They lie in the folder above, and run as in
//! `cargo run -p carcassonne-examples --example embed`.
