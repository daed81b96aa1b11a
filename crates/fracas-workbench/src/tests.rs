//! The panels, driven as a user would.
