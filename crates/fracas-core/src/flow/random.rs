//! Drawing from the world's random streams.

use super::budget::charge;
use super::memory::allow_growth;
use super::world::{World, check_writable};
use crate::base::Result;
use crate::state::STREAM_WEIGHT;

/// A number from 0 up to 1, from the named stream. Scripts use `"default"` unless they name another.
pub(crate) fn draw_random(world: &mut World, stream: &str) -> Result<f64> {
    check_writable(world)?;
    if !world.state.random.has(stream) {
        charge(world, 8);
        allow_growth(world, STREAM_WEIGHT + stream.len())?;
    }
    Ok(world.state.random.draw(stream))
}
