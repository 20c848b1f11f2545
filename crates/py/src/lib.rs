//! Python bindings of the Carcassonne engine.
