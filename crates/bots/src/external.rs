//! A program as a bot.

/// A program as a bot.
pub struct ExternalBot;
