//! Routes round solid units that stand still, and round walkers too for one that they hold up. A walker looks a little way
//! ahead as it goes, since by the time that it gets further they may have moved.

use super::bodies::{Bodies, Probe, TOUCH, is_solid};
use super::jam::{break_jam, is_held_up, ticks_in};
use crate::base::Id;
use crate::content::Control;
use crate::flow::map::charge_tests;
use crate::flow::world::World;
use crate::space::Detour;
use crate::state::Unit;
use glam::Vec2;

const LOOK_AHEAD: f32 = 3.0;

/// A detour rejoins the way within this many metres.
const LONGEST: f32 = 24.0;

const LONGEST_WHEN_HELD: f32 = 5.0;

const MOST_NODES: usize = 20_000;

const MOST_NODES_WHEN_HELD: usize = 600;

/// How wide a berth a detour gives, and how deep a way may cut before it needs one.
const BERTH: f32 = 0.05;

const SECONDS_AFTER_SUCCESS: f64 = 0.1;

const SECONDS_AFTER_FAILURE: f64 = 0.5;

/// What stands in the way of a probe that is making for `goal`. A body that is on the goal does not: it is walked up to.
#[derive(Clone, Copy)]
struct Obstacles<'a> {
    bodies: Bodies<'a>,
    probe: Probe,
    goal: Vec2,
    /// A body that is on this point is the asker's own.
    start: Option<Vec2>,
    /// Whether walkers count too. They will soon be elsewhere, so only a short way round them is looked for.
    is_held_up: bool,
}

impl Obstacles<'_> {
    fn counts(&self, other: &Unit) -> bool {
        let stands = !other.motion().is_walking() || !self.bodies.state.allows(other, Control::Move);
        let is_asker = self.start.is_some_and(|start| start.distance(other.position()) < other.body_radius());
        (stands || self.is_held_up) && !is_asker && !self.probe.overlaps(self.goal, other, 0.0)
    }

    fn is_free(&self, point: Vec2) -> bool {
        !self
            .bodies
            .near(self.probe, point, BERTH)
            .any(|other| self.counts(other) && self.probe.overlaps(point, other, BERTH))
    }

    fn is_clear(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        let stops = |other: &Unit| self.counts(other) && self.probe.contact(from, to - from, other, margin).is_some();
        !self.bodies.along(self.probe, from, to - from, margin).any(stops)
    }

    /// In a crowd round a goal that is taken: the best free place close by, if it is clearly nearer the goal. Without it
    /// the crowd would trail off the way that it came, and back into a doorway.
    fn nearer_place(&self, from: Vec2) -> Option<Vec2> {
        let Probe { radius, level, .. } = self.probe;
        let state = self.bodies.state;
        let is_in_sight = |point: Vec2| state.first_wall(point, self.goal - point, 0.0, level).is_none();
        if self.bodies.has_room(self.probe, self.goal) || !is_in_sight(from) {
            return None;
        }
        let forward = (self.goal - from).try_normalize()?;
        let turns = (-5..=5).map(|step| Vec2::from_angle(step as f32 * 0.27).rotate(forward));
        let places = turns.flat_map(|direction| [3.0, 4.5, 6.0].map(|radii| from + direction * radii * radius));
        let is_better = |place: &Vec2| {
            place.distance(self.goal) < from.distance(self.goal) - radius
                && self.is_free(*place)
                && state.can_stand(*place, radius, level)
                && is_in_sight(*place)
        };
        places.filter(is_better).min_by(|a, b| a.distance(self.goal).total_cmp(&b.distance(self.goal)))
    }

    /// A route like `points`, whose first part goes round what is in its way. It also gives the nodes that it looked round.
    fn go_round(&self, from: Vec2, points: &[Vec2]) -> (Option<Vec<Vec2>>, usize) {
        let Probe { radius, level, .. } = self.probe;
        let state = self.bodies.state;
        let kept = points.iter().position(|point| self.is_free(*point)).unwrap_or(points.len() - 1);
        let gap = points[kept] - from;
        let longest = if self.is_held_up { LONGEST_WHEN_HELD } else { LONGEST };
        let sooner = (0..16).map(|more| longest + more as f32).filter(|length| kept == 0 && *length < gap.length());
        let sooner = sooner.map(|length| from + gap.normalize_or_zero() * length).find(|point| self.is_free(*point));
        let mut detour = Detour {
            spacing: (0.6 * radius).max(0.2).min(state.map.as_ref().map_or(f32::MAX, |map| map.cell / 2.0)),
            is_free: &|point| self.is_free(point) && state.can_stand(point, radius, level),
            is_clear: &|from, to| {
                self.is_clear(from, to, BERTH / 2.0) && state.first_wall(from, to - from, radius, level).is_none()
            },
            most_nodes: if self.is_held_up { MOST_NODES_WHEN_HELD } else { MOST_NODES },
            nodes: 0,
        };
        let found = detour.find(from, sooner.unwrap_or(points[kept]));
        let rest = &points[if sooner.is_some() { kept } else { kept + 1 }..];
        (found.map(|first| [&first, rest].concat()), detour.nodes)
    }
}

const TESTS_PER_DETOUR_NODE: usize = 256;

/// A corner of its route that another body is on cannot be reached, so it makes for the next if that is in sight.
pub(super) fn skip_taken_corner(world: &mut World, id: Id) -> Option<()> {
    world.state.units.get(id).filter(|unit| unit.avoidance.held_ticks > 0)?;
    let bodies = Bodies::of(world);
    let unit = bodies.state.units.get(id)?;
    let probe = Probe::of(unit);
    let from = unit.position();
    let corners = || unit.motion().points().zip(unit.motion().points().skip(1));
    let is_skipped = |&(corner, after): &(Vec2, Vec2)| {
        !bodies.has_room(probe, corner) && bodies.state.first_wall(from, after - from, 0.0, probe.level).is_none()
    };
    let skipped = corners().take_while(is_skipped).count();
    if skipped > 0 {
        let rest = unit.motion().points().skip(skipped).collect();
        world.state.units.get_mut(id)?.set_route(rest);
    }
    Some(())
}

/// Before a solid unit takes its step along a route.
pub(super) fn avoid_bodies(world: &mut World, id: Id) -> Option<()> {
    let tick = world.state.tick();
    let unit =
        world.state.units.get(id).filter(|unit| is_solid(&world.state, unit) && unit.avoidance.next_detour <= tick)?;
    let is_held_up = is_held_up(world, unit);
    let goal = unit.motion().goal()?;
    if is_held_up && is_beside_goal(world, id, goal) {
        world.state.units.get_mut(id)?.set_route(vec![goal]);
        return None;
    }
    if is_held_up && break_jam(world, id).is_some() {
        world.state.units.get_mut(id)?.avoidance.next_detour = tick + ticks_in(world, SECONDS_AFTER_SUCCESS);
        return Some(());
    }
    // A long way round those that stand comes first, since no wait would open a shorter one.
    let mut outcome = take_detour(world, id, false)?;
    if is_held_up && outcome != Outcome::Rerouted {
        outcome = take_detour(world, id, true)?;
    }
    let wait = match outcome {
        Outcome::Clear if !is_held_up => return None,
        Outcome::Clear | Outcome::Rerouted => SECONDS_AFTER_SUCCESS,
        Outcome::NoWay => SECONDS_AFTER_FAILURE,
    };
    world.state.units.get_mut(id)?.avoidance.next_detour = tick + ticks_in(world, wait);
    Some(())
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Clear,
    Rerouted,
    NoWay,
}

/// Whether it has come up against a body that is on its goal, and so can get no nearer.
fn is_beside_goal(world: &mut World, id: Id, goal: Vec2) -> bool {
    let bodies = Bodies::of(world);
    bodies.state.units.get(id).is_some_and(|unit| {
        let probe = Probe::of(unit);
        let mut near = bodies.near(probe, unit.position(), TOUCH);
        near.any(|other| probe.touches(unit.position(), other) && probe.overlaps(goal, other, 0.0))
    })
}

fn take_detour(world: &mut World, id: Id, is_held_up: bool) -> Option<Outcome> {
    let bodies = Bodies::of(world);
    let unit = bodies.state.units.get(id)?;
    let from = unit.position();
    let obstacles = Obstacles { bodies, probe: Probe::of(unit), goal: unit.motion().goal()?, start: None, is_held_up };
    if obstacles.is_clear(from, from + (unit.motion().next_point()? - from).clamp_length_max(LOOK_AHEAD), -BERTH) {
        return Some(Outcome::Clear);
    }
    let points: Vec<Vec2> = unit.motion().points().collect();
    let (mut route, mut nodes) = obstacles.go_round(from, &points);
    if is_held_up
        && route.is_none()
        && let Some(place) = obstacles.nearer_place(from)
    {
        let more;
        (route, more) = obstacles.go_round(from, &[place, obstacles.goal]);
        nodes += more;
    }
    charge_tests(world, nodes * TESTS_PER_DETOUR_NODE);
    let Some(route) = route else { return Some(Outcome::NoWay) };
    world.state.units.get_mut(id)?.set_route(route);
    Some(Outcome::Rerouted)
}

/// A chase names a new goal in every tick. While that is near the last, the way round is kept, or it would dither between two.
pub(super) fn keep_detour(world: &mut World, id: Id, goal: Vec2) -> bool {
    let Some(unit) =
        world.state.units.get(id).filter(|unit| unit.model.solid && unit.motion().points().nth(1).is_some())
    else {
        return false;
    };
    let is_near = |old: Vec2| {
        old.distance(goal) <= 1.0 && world.state.first_wall(old, goal - old, 0.0, world.state.level_of(unit)).is_none()
    };
    let is_kept = unit.motion().goal().is_some_and(is_near);
    if let Some(unit) = world.state.units.get_mut(id).filter(|_| is_kept) {
        unit.move_goal(goal);
    }
    is_kept
}

/// Bends a whole route round the bodies that stand in it now. `None` if they leave no way.
pub(crate) fn route_round_bodies(
    world: &mut World,
    probe: Probe,
    start: Vec2,
    mut points: Vec<Vec2>,
) -> Option<Vec<Vec2>> {
    if !world.state.has_had.solid_units {
        return Some(points);
    }
    let goal = *points.last()?;
    let mut done = Vec::new();
    let mut nodes = 0;
    let obstacles = Obstacles { bodies: Bodies::of(world), probe, goal, start: Some(start), is_held_up: false };
    while !points.is_empty() && nodes < MOST_NODES_IN_ALL {
        let from = done.last().copied().unwrap_or(start);
        if !obstacles.is_clear(from, points[0], -BERTH) {
            let (route, more) = obstacles.go_round(from, &points);
            nodes += more.max(1);
            let Some(route) = route else { break };
            points = route;
        }
        done.push(points.remove(0));
    }
    charge_tests(world, nodes * TESTS_PER_DETOUR_NODE);
    points.is_empty().then_some(done)
}

const MOST_NODES_IN_ALL: usize = 200_000;
