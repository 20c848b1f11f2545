//! Pictures of Carcassonne tiles and positions.
