//! The extension module `carcassonne._native`: glue between Python and the engine, and no rules.
//!
//! Each submodule has a stub of the same name in `python/carcassonne/_native/`. The doc comments
//! of classes and methods are their Python docstrings.
//!
//! No two files import each other. Where a lower one must make or read a higher one's class, as
//! `Position.copy` makes a `Game`, it goes through the traits `ToPy` and `FromPy`.

#![allow(unexpected_cfgs, reason = "PyO3's `inventory` names systems that older compilers lack")]

mod actions;
mod analysis;
mod arena;
mod arguments;
mod board;
mod bot_search;
mod bots;
mod command;
mod convert;
mod errors;
mod events;
mod features;
mod files;
mod game;
mod game_or_state;
mod history;
mod learn;
mod pictures;
mod playouts;
mod position;
mod python_bot;
mod records;
mod reports;
mod rules;
mod shared;
mod state;
mod table;
mod tiles;
mod values;
mod waiting;

use pyo3::prelude::*;

type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

const SUBMODULES: &[(&str, Register)] = &[
    ("actions", actions::register),
    ("analysis", analysis::register),
    ("arena", arena::register),
    ("bots", bots::register),
    ("command", command::register),
    ("events", events::register),
    ("features", features::register),
    ("game", game::register),
    ("learn", learn::register),
    ("pictures", pictures::register),
    ("position", position::register),
    ("records", records::register),
    ("rules", rules::register),
    ("state", state::register),
    ("table", table::register),
    ("tiles", tiles::register),
    ("values", values::register),
];

/// The compiled half of the package. Import from `carcassonne` instead.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let loaded = py.import("sys")?.getattr("modules")?;
    for (name, register) in SUBMODULES {
        let full_name = format!("carcassonne._native.{name}");
        let submodule = PyModule::new(py, &full_name)?;
        register(&submodule)?;
        unlist(&submodule)?;
        module.setattr(*name, &submodule)?;
        loaded.set_item(full_name, submodule)?;
    }
    module.setattr("__version__", env!("CARGO_PKG_VERSION"))?;
    unlist(module)
}

/// Drops the `__all__` that PyO3 keeps, which each stub would have to repeat.
fn unlist(module: &Bound<'_, PyModule>) -> PyResult<()> {
    if module.hasattr("__all__")? { module.delattr("__all__") } else { Ok(()) }
}
