//! When a direction counts as pressed. Each threshold has a gap behind it, so that a trembling stick presses once.

use glam::Vec2;

const PUSHED: f32 = 0.3;

const RELEASED: f32 = 0.2;

/// The cosine of 40 degrees: a little less of a turn than a second key makes.
const TURNED: f32 = 0.766;

/// The sine of 22.5 degrees, which cuts the circle into eight equal ways.
const DIAGONAL: f32 = 0.3827;

/// The keys that would give this direction: -1, 0 or 1 along each axis.
fn keys(direction: Vec2) -> [f32; 2] {
    direction.to_array().map(|part| if part.abs() > DIAGONAL { part.signum() } else { 0.0 })
}

/// From the way in which it is pushed, if it is, and a new level: the way in which it is pushed now, and whether that
/// is a press.
pub(super) fn follow_push(push: Option<Vec2>, level: Vec2) -> (Option<Vec2>, bool) {
    let length = level.length();
    let way = level.normalize_or_zero();
    match push {
        _ if length < RELEASED => (None, false),
        _ if length < PUSHED => (push, false),
        None => (Some(way), true),
        Some(before) if before.dot(way) > TURNED => (push, false),
        // Letting go of one key of a diagonal turns it too, but presses nothing.
        Some(before) => {
            let gains = keys(way).into_iter().zip(keys(before)).any(|(now, before)| now != 0.0 && now != before);
            (Some(way), gains)
        }
    }
}
