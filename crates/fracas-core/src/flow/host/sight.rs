//! Lines of sight that the host judges. They are asked for together once units have moved, and kept in the state.

use glam::Vec3;

use super::{Need, Needs, Sweep, ask_for_sweeps};
use crate::base::Id;
use crate::flow::{World, charge};
use crate::space::Layer;
use crate::state::Watcher;

/// The share of a unit's tallness at which its eyes are.
const EYES: f32 = 0.9;

fn line(world: &World, watcher: Watcher, to: Vec3) -> Sweep {
    let eyes = world.state.units.get(watcher.id).map_or(0.0, |unit| world.state.z(unit.tallness() * EYES));
    Sweep::new(watcher.id, watcher.position.extend(watcher.height + eyes), to, 0.0, Layer::Air)
}

/// Asks about every line, or with `about` only those from and to one that has appeared somewhere.
pub(crate) fn look_around(world: &mut World, about: Option<Id>) {
    if !world.host.needs.any_of(Needs::SIGHT) {
        world.state.clear_lines = None;
        return;
    }
    let mut clear = world.state.clear_lines.take().filter(|_| about.is_some());
    let about = about.filter(|_| clear.is_some());
    let lines = world.state.lines_of_sight(about);
    let to_middle = |unit: &crate::state::Unit| unit.feet() + Vec3::Z * world.state.z(unit.tallness() / 2.0);
    let mut sweeps: Vec<Sweep> = lines.iter().map(|(watcher, unit)| line(world, *watcher, to_middle(unit))).collect();
    ask_for_sweeps(world, Need::Sight, &mut sweeps);
    let pairs = clear.get_or_insert_default();
    pairs.retain(|(watcher, unit)| about != Some(*watcher) && about != Some(*unit));
    let found = lines.iter().zip(&sweeps).filter(|(_, sweep)| sweep.end().is_none());
    pairs.extend(found.map(|((watcher, unit), _)| (watcher.id, unit.id)));
    world.state.clear_lines = clear;
    charge(world, sweeps.len());
}

/// Whether the host finds nothing between a watcher and a place.
pub(crate) fn is_line_clear(world: &World, watcher: Watcher, to: Vec3) -> bool {
    let mut sweeps = [line(world, watcher, to)];
    if world.host.needs.any_of(Needs::SIGHT) {
        ask_for_sweeps(world, Need::Sight, &mut sweeps);
    }
    sweeps[0].end().is_none()
}
