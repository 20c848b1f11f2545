//! Action and observation encodings and batch environments for Carcassonne.
