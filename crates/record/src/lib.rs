//! Saved Carcassonne games: records, a text notation, importers and score sheets.
