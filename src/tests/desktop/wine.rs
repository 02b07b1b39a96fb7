//! Wine.
