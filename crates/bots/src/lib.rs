//! Computer players and position analysis for Carcassonne.
