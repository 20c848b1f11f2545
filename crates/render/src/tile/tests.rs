//! Pixel tests.
