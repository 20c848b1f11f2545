//! Example programs for the Carcassonne engine.
