//! The Carcassonne table that people play at, in a browser or a notebook.
