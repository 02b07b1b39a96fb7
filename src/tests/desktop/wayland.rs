//! Wayland.
