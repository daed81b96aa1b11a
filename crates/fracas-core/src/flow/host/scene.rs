//! The host's own scene: its walls, its ground and its bodies. These are asked about in batches.

use glam::Vec3;
use xxhash_rust::xxh3::xxh3_64;

use super::desk::consult;
use super::{Answerer, Needs, Reply};
use crate::base::{Error, Id, Result, UnitId, Value};
use crate::flow::World;
use crate::schema::choice;
use crate::space::{Layer, Level, Wall};

choice!(
    /// What the engine sweeps the host's scene for.
    pub Need {
        /// What stops bullets, areas, rays and the units that the engine moves.
        Walls = "walls",
        /// What hides a unit from one that has `sight`.
        Sight = "sight",
        /// What the units that the engine moves stand on.
        Ground = "ground",
    }
);

impl Need {
    pub(crate) fn bit(self) -> u8 {
        [Needs::WALLS, Needs::SIGHT, Needs::GROUND][self as usize]
    }

    pub(crate) fn question(self) -> &'static str {
        ["scene.walls", "scene.sight", "scene.ground"][self as usize]
    }
}

/// A ball's move through the host's scene. The host calls [`stop`](Self::stop) if anything is in its way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    /// The bullet, area or unit that it is for, or else the world.
    pub subject: Id,
    /// Where its centre starts. In a flat game z is the height.
    pub from: [f32; 3],
    /// Where its centre would end.
    pub to: [f32; 3],
    /// Its radius. At 0 it is a ray.
    pub radius: f32,
    /// Which walls stop it.
    pub layer: Layer,
    /// The point and the normal.
    stopped: Option<([f32; 3], [f32; 3])>,
}

impl Sweep {
    pub(crate) fn new(subject: Id, from: Vec3, to: Vec3, radius: f32, layer: Layer) -> Sweep {
        Sweep { subject, from: from.into(), to: to.into(), radius, layer, stopped: None }
    }

    /// Says where its centre is when it first touches something, and the way out of that.
    pub fn stop(&mut self, center: [f32; 3], normal: [f32; 3]) {
        self.stopped = Some((center, normal));
    }

    pub(crate) fn is_like(&self, other: &Sweep) -> bool {
        Sweep { stopped: None, ..*self } == Sweep { stopped: None, ..*other }
    }

    /// Where it was stopped.
    pub(crate) fn end(&self) -> Option<Vec3> {
        self.stopped.map(|(center, _)| center.into())
    }

    /// A touch that it is moving away from does not stop it, since hosts report one for a ball that starts against a wall.
    pub(crate) fn wall(&self, is_3d: bool) -> Option<Wall> {
        let (center, normal) = self.stopped?;
        let from = Vec3::from(self.from);
        let offset = Vec3::from(self.to) - from;
        let normal = Vec3::from(normal) * Vec3::new(1.0, 1.0, f32::from(is_3d));
        let normal = normal.try_normalize().or_else(|| (-offset).try_normalize())?;
        let time = ((Vec3::from(center) - from).dot(offset) / offset.length_squared()).clamp(0.0, 1.0);
        (offset.dot(normal) < -1e-4 * offset.length()).then_some(Wall { time, normal })
    }
}

/// One tick's move of a unit that the host moves. The host sets `to` and `grounded`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// Whose it is.
    pub unit: UnitId,
    /// Where its feet are. After a teleport or a rollback, the host's body is to be put here first.
    pub from: [f32; 3],
    /// Its walk, its forced moves and its fall together, in metres a second.
    pub velocity: [f32; 3],
    /// Where its feet end. At first it is where that velocity takes them in one tick.
    pub to: [f32; 3],
    /// Whether it then stands on something. At first it is whether it did before.
    pub grounded: bool,
}

fn hash_numbers(question: &str, numbers: impl Iterator<Item = f32>) -> u64 {
    xxh3_64(&question.bytes().chain(numbers.flat_map(f32::to_le_bytes)).collect::<Vec<_>>())
}

fn check_point(world: &World, point: [f32; 3], subject: Id) -> Result<()> {
    if world.state.limits.holds_place(point.into()) {
        return Ok(());
    }
    Err(Error::new(format!("{} is no place within the world, for {subject}", Value::from(point))))
}

/// Has the host stop those that meet something. If its answer fails, none is stopped.
pub(crate) fn ask_for_sweeps(world: &World, need: Need, sweeps: &mut [Sweep]) {
    if sweeps.is_empty() {
        return;
    }
    let numbers = || sweeps.iter().flat_map(|sweep| sweep.from.into_iter().chain(sweep.to).chain([sweep.radius]));
    let reply = consult(
        world,
        need.question(),
        || hash_numbers(need.question(), numbers()),
        |answerer| {
            let mut answered = sweeps.to_vec();
            if let Answerer::Sweeps(answer) = answerer {
                answer(world, &mut answered)?;
            }
            let mut stopped = Vec::new();
            for (index, sweep) in (0..).zip(answered) {
                let Some((center, normal)) = sweep.stopped else { continue };
                check_point(world, center, sweep.subject)?;
                if !Vec3::from(normal).is_finite() {
                    return Err(Error::new(format!("the normal for {} is not finite", sweep.subject)));
                }
                stopped.push((index, center, normal));
            }
            Ok(Reply::Sweeps(stopped))
        },
    );
    let Some(Reply::Sweeps(stopped)) = reply else { return };
    // A replay may be damaged.
    for (index, center, normal) in
        stopped.into_iter().filter(|(_, center, _)| world.state.limits.holds_place((*center).into()))
    {
        if let Some(sweep) = sweeps.get_mut(index as usize) {
            sweep.stop(center, normal);
        }
    }
}

/// Has the host make the moves, and gives whether it did.
pub(crate) fn ask_for_moves(world: &World, moves: &mut [Move]) -> bool {
    const QUESTION: &str = "scene.moves";
    let numbers = || moves.iter().flat_map(|asked| asked.from.into_iter().chain(asked.velocity));
    let reply = consult(
        world,
        QUESTION,
        || hash_numbers(QUESTION, numbers()),
        |answerer| {
            let mut answered = moves.to_vec();
            if let Answerer::Moves(answer) = answerer {
                answer(world, &mut answered)?;
            }
            answered.iter().try_for_each(|made| check_point(world, made.to, made.unit.0))?;
            Ok(Reply::Moves(answered.iter().map(|made| (made.to, made.grounded)).collect()))
        },
    );
    let Some(Reply::Moves(ends)) = reply else { return false };
    for (made, (to, grounded)) in
        moves.iter_mut().zip(ends).filter(|(_, (to, _))| world.state.limits.holds_place((*to).into()))
    {
        made.to = to;
        made.grounded = grounded;
    }
    true
}

/// The first of the host's walls in a ball's way.
pub(crate) fn wall_of_host(
    world: &World,
    subject: Id,
    from: Vec3,
    offset: Vec3,
    radius: f32,
    layer: Layer,
) -> Option<Wall> {
    if !world.host.needs.any_of(Needs::WALLS) || offset == Vec3::ZERO {
        return None;
    }
    let mut sweeps = [Sweep::new(subject, from, from + offset, radius, layer)];
    let foreseen = &world.scratch.foreseen;
    match foreseen.binary_search_by_key(&subject, |sweep| sweep.subject).map(|place| foreseen[place]) {
        Ok(known) if known.is_like(&sweeps[0]) => sweeps[0] = known,
        _ => ask_for_sweeps(world, Need::Walls, &mut sweeps),
    }
    sweeps[0].wall(world.state.is_3d)
}

/// The first wall of the map or of the host in a ball's way. The z of `from` is its height, in a flat game too.
#[inline]
pub(crate) fn first_wall(
    world: &World,
    subject: Id,
    from: Vec3,
    offset: Vec3,
    radius: f32,
    level: Level,
) -> Option<Wall> {
    let of_map = world.state.wall_of_map(from, offset, radius, level);
    if !world.host.needs.any_of(Needs::WALLS) {
        return of_map;
    }
    Wall::first(of_map, wall_of_host(world, subject, from, offset, radius, level.layer))
}

/// A line that starts on the ground starts this far above it, or the ground itself would be in its way.
const OFF_THE_GROUND: f32 = 0.05;

/// Whether a wall stands between a place and the edge of a body whose middle is `gap` away.
pub(crate) fn is_walled(world: &World, subject: Id, from: Vec3, gap: Vec3, radius: f32, level: Level) -> bool {
    let to_edge = gap.clamp_length_max((gap.length() - radius).max(0.0));
    first_wall(world, subject, from + Vec3::Z * world.state.z(OFF_THE_GROUND), to_edge, 0.0, level).is_some()
}

/// The end of an arm or a barrel, which stops short at a wall. One that starts inside a wall of the map reaches out of it.
pub(crate) fn reach_out(world: &World, from: Vec3, offset: Vec3, radius: f32, level: Level) -> Vec3 {
    let is_free = offset != Vec3::ZERO && !world.state.is_in_wall(from.truncate(), level);
    let wall = is_free.then(|| first_wall(world, Id::WORLD, from, offset, radius, level)).flatten();
    wall.map_or(from + offset, |wall| wall.rest(from, offset))
}
