//! Matches and tournaments between Carcassonne players, with their statistics.
