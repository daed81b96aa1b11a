//! Solid bodies. Each mover is swept against the others where they are now, and slides along what it meets. Nobody is
//! ever pushed, so nothing overlaps and nothing jitters. One that appears inside another is put beside it.

use super::movement::note_jump;
use crate::base::Id;
use crate::content::Immunity;
use crate::flow::budget::charge;
use crate::flow::world::World;
use crate::space::{Contact, Grid, IdList, Level, Places, circle_contact};
use crate::state::{Realm, State, Unit};
use glam::Vec2;
use std::f64::consts::TAU;

const MOST_SLIDES: usize = 4;

/// A slide shorter than this is only rounding.
const LEAST_MOVE: f32 = 1e-4;

/// Bodies may overlap by this much before one is put elsewhere.
pub(crate) const LEEWAY: f32 = 5e-3;

/// Bodies touch when they are no further apart than this.
pub(super) const TOUCH: f32 = 0.05;

const MOST_PLACES: usize = 1 << 15;

/// So many of the nearest places are all tried. Beyond them a crowd is crossed in ever longer steps.
const NEAR_PLACES: usize = 128;

/// A circle that solid units stop.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub(crate) unit: Option<Id>,

    pub(crate) radius: f32,
    pub(crate) level: Level,
    pub(crate) realm: Realm,
    /// In three dimensions, the heights of its feet and its head.
    pub(crate) span: Option<(f32, f32)>,
}

impl Probe {
    pub(crate) fn of(unit: &Unit) -> Probe {
        Probe {
            unit: Some(unit.id),
            radius: unit.body_radius(),
            level: unit.model.layer.at(unit.height()),
            realm: unit.realm(),
            span: unit.model.is_3d.then(|| (unit.height(), unit.height() + unit.tallness())),
        }
    }

    pub(crate) fn is_stopped_by(&self, state: &State, other: &Unit) -> bool {
        Some(other.id) != self.unit
            && other.realm() == self.realm
            && other.model.layer == self.level.layer
            && is_solid(state, other)
            && self.span.is_none_or(|(low, high)| other.gap_above(low, high) < -LEEWAY)
    }

    /// The share of a move at which it meets a body, unless it is heading away. It keeps `margin` from it.
    pub(super) fn contact(&self, from: Vec2, offset: Vec2, other: &Unit, margin: f32) -> Option<Contact> {
        let gap = from - other.position();
        let time = circle_contact(gap, offset, self.radius + other.body_radius() + margin, 0.0)?;
        let normal = (gap + offset * time).try_normalize()?;
        (offset.dot(normal) < -1e-4 * offset.length()).then_some(Contact { time, normal })
    }

    pub(crate) fn overlaps(&self, point: Vec2, other: &Unit, margin: f32) -> bool {
        point.distance(other.position()) < self.radius + other.body_radius() + margin
    }

    pub(super) fn touches(&self, point: Vec2, other: &Unit) -> bool {
        self.overlaps(point, other, TOUCH)
    }
}

/// One that is immune to bodies passes through them, and in a flat game so does one that is in the air.
#[inline]
pub(crate) fn is_solid(state: &State, unit: &Unit) -> bool {
    unit.model.solid && unit.is_alive() && !unit.is_immune(Immunity::Bodies) && (state.is_3d || state.is_grounded(unit))
}

/// The state, with the index of its solid bodies.
#[derive(Clone, Copy)]
pub(super) struct Bodies<'a> {
    pub(super) state: &'a State,
    grid: &'a Grid,
    /// Those that a trial takes to be out of the way.
    spared: &'a [Id],
}

impl<'a> Bodies<'a> {
    pub(super) fn of(world: &'a mut World) -> Bodies<'a> {
        let state = &world.state;
        let circles = || {
            state
                .units
                .iter()
                .filter(|unit| unit.model.solid)
                .map(|unit| (unit.id, unit.position(), unit.body_radius()))
        };
        Bodies { state, grid: world.indexes.bodies.or_build(state.units.len(), circles), spared: &[] }
    }

    pub(super) fn without(self, spared: &'a [Id]) -> Bodies<'a> {
        Bodies { spared, ..self }
    }

    /// Those that stop the probe, and that may come within `reach` of `center`, oldest first.
    pub(super) fn near(self, probe: Probe, center: Vec2, reach: f32) -> impl Iterator<Item = &'a Unit> {
        let near = self.grid.near(center, reach + probe.radius).into_iter().filter_map(|id| self.state.units.get(id));
        near.filter(move |other| probe.is_stopped_by(self.state, other) && !self.spared.contains(&other.id))
    }

    pub(super) fn along(self, probe: Probe, from: Vec2, offset: Vec2, margin: f32) -> impl Iterator<Item = &'a Unit> {
        self.near(probe, from + offset / 2.0, offset.length() / 2.0 + margin.max(0.0))
    }

    pub(super) fn has_room(self, probe: Probe, point: Vec2) -> bool {
        !self.near(probe, point, 0.0).any(|other| probe.overlaps(point, other, -LEEWAY))
    }

    fn first_met(self, probe: Probe, from: Vec2, offset: Vec2) -> Option<(Contact, &'a Unit)> {
        let met = self
            .along(probe, from, offset, 0.0)
            .filter_map(|other| Some((probe.contact(from, offset, other, 0.0)?, other)));
        met.min_by(|a, b| a.0.time.total_cmp(&b.0.time))
    }

    /// It steps aside for a body that it `passes`, at full speed, and only slides along any other.
    pub(super) fn slide(
        self,
        probe: Probe,
        start: Vec2,
        wanted: Vec2,
        passes: impl Fn(&Unit) -> bool,
        corners: &mut Places,
    ) -> Moved {
        let mut moved = Moved { offset: Vec2::ZERO, has_met_wall: false };
        let mut left = wanted;
        let mut last_normal = Vec2::ZERO;
        for _ in 0..MOST_SLIDES {
            let from = start + moved.offset;
            let wall = self.state.first_wall(from, left, probe.radius, probe.level);
            let body =
                self.first_met(probe, from, left).filter(|(body, _)| wall.is_none_or(|wall| body.time < wall.time));
            let Some(contact) = body.map(|(contact, _)| contact).or(wall) else {
                moved.offset += left;
                return moved;
            };
            moved.has_met_wall |= body.is_none();
            let rest =
                if body.is_some() { moved.offset + left * contact.time } else { contact.rest(moved.offset, left) };
            // It comes to rest a hair off a wall, and tick after tick that would press it into a body beside it.
            if body.is_some() || self.has_room(probe, start + rest) || !self.has_room(probe, from) {
                moved.offset = rest;
            }
            let ahead = left * (1.0 - contact.time);
            left = ahead.reject_from_normalized(contact.normal);
            let steps_aside = body.is_some_and(|(_, other)| passes(other));
            if steps_aside {
                // Head on, each keeps to its own right, and so they part.
                let is_head_on = left.length() <= 0.05 * ahead.length();
                left = if is_head_on { contact.normal.perp() } else { left.normalize_or_zero() } * ahead.length();
            }
            let is_wedged = left.dot(last_normal) < 0.0;
            if is_wedged || left.length() < LEAST_MOVE || (!steps_aside && left.dot(wanted) <= 0.0) {
                break;
            }
            last_normal = contact.normal;
            corners.push(start + moved.offset);
        }
        if moved.offset.length() < LEAST_MOVE {
            moved.offset = Vec2::ZERO;
        }
        moved
    }
}

/// Whether two walkers are in one another's way, rather than making for one place.
pub(super) fn must_pass(unit: &Unit, other: &Unit) -> bool {
    let Some((own, theirs)) = unit.motion().next_point().zip(other.motion().next_point()) else { return false };
    let width = unit.body_radius() + other.body_radius();
    let is_far = |point: Vec2, unit: &Unit| point.distance(unit.position()) > 1.5 * width;
    let are_opposed = (own - unit.position()).dot(theirs - other.position()) < 0.0;
    let goals = unit.motion().goal().zip(other.motion().goal());
    are_opposed && goals.is_some_and(|(own, theirs)| is_far(own, unit) && own.distance(theirs) > 1.5 * width)
}

#[derive(Clone, Copy)]
pub(super) struct Moved {
    pub(super) offset: Vec2,
    pub(super) has_met_wall: bool,
}

/// Moves a unit as far as walls and other bodies let it.
#[inline(always)]
pub(super) fn displace_unit(world: &mut World, id: Id, wanted: Vec2) -> Moved {
    if world.state.has_had.solid_units
        && let Some(moved) = displace_solid(world, id, wanted)
    {
        return moved;
    }
    let offset = world.state.displace(id, wanted);
    Moved { offset, has_met_wall: offset != wanted }
}

fn displace_solid(world: &mut World, id: Id, wanted: Vec2) -> Option<Moved> {
    let unit = world.state.units.get(id).filter(|unit| unit.model.solid && wanted != Vec2::ZERO)?;
    let moved = if is_solid(&world.state, unit) {
        let mut corners = Places::new();
        let bodies = Bodies::of(world);
        let unit = bodies.state.units.get(id)?;
        let goes_on = unit.avoidance.retreat.is_none();
        let slid = bodies.slide(
            Probe::of(unit),
            unit.position(),
            wanted,
            |other| goes_on && must_pass(unit, other),
            &mut corners,
        );
        let unit = world.state.units.get_quietly(id)?;
        unit.note_corners(&corners);
        Moved { offset: unit.shift(slid.offset, &world.state.limits), ..slid }
    } else {
        let offset = world.state.displace(id, wanted);
        Moved { offset, has_met_wall: offset != wanted }
    };
    if moved.offset != Vec2::ZERO {
        index_body(world, id);
    }
    Some(moved)
}

#[inline]
pub(super) fn index_body(world: &mut World, id: Id) {
    if let Some(unit) = world.state.units.get(id).filter(|unit| unit.model.solid) {
        world.indexes.bodies.add(id, unit.position(), unit.body_radius());
    }
}

/// Whether no solid unit is in the way of a circle there.
pub(crate) fn has_room(world: &mut World, probe: Probe, point: Vec2) -> bool {
    !world.state.has_had.solid_units || Bodies::of(world).has_room(probe, point)
}

/// For a unit that has appeared, grown or turned solid. If it is inside another, it is put at the nearest free place.
#[inline]
pub(crate) fn make_room(world: &mut World, id: Id) {
    if world.state.has_had.solid_units && step_out(world, id).is_some() {
        note_jump(world, id);
    }
}

/// `None` if it stays where it is.
pub(super) fn step_out(world: &mut World, id: Id) -> Option<()> {
    index_body(world, id);
    let unit =
        world.state.units.live(id).filter(|unit| is_solid(&world.state, unit) && unit.motion().wish().is_none())?;
    let probe = Probe::of(unit);
    let from = unit.position();
    let is_fixture = world.state.is_fixture(&world.content, unit);
    if is_fixture {
        // A tower stands where it is put, and those who were there make way.
        let is_mover = |other: &&Unit| probe.overlaps(from, other, -LEEWAY);
        let others: IdList = Bodies::of(world).near(probe, from, 0.0).filter(is_mover).map(|other| other.id).collect();
        for other in others {
            if world.state.units.get(other).is_some_and(|other| !world.state.is_fixture(&world.content, other)) {
                make_room(world, other);
            }
        }
        return None;
    }
    let bodies = Bodies::of(world);
    if bodies.has_room(probe, from) {
        return None;
    }
    // A sunflower's spiral tries places evenly, from the nearest outward.
    let spacing = (probe.radius / 2.0).max(0.05);
    let place = |count: usize| {
        from + Vec2::from_angle(((count as f64 * 0.381_966_011_250_105).fract() * TAU) as f32)
            * spacing
            * (count as f32).sqrt()
    };
    let is_free = |point: Vec2| {
        bodies.has_room(probe, point)
            && bodies.state.can_stand(point, probe.radius, probe.level)
            && bodies.state.first_wall(from, point - from, 0.0, probe.level).is_none()
    };
    // Each unit starts its long steps at another place, or a crowd would grow in spokes.
    let first_far = NEAR_PLACES + id.number() as usize % NEAR_PLACES;
    let far = std::iter::successors(Some(first_far), |count| Some(count + count / 64))
        .take_while(|count| *count < MOST_PLACES);
    let mut tried = 0;
    let count = (1..NEAR_PLACES)
        .chain(far)
        .chain(NEAR_PLACES..MOST_PLACES)
        .inspect(|_| tried += 1)
        .find(|&count| is_free(place(count)));
    let nearest = count.map(place).map(|free| {
        let back = from - free;
        let wall = bodies.state.first_wall(free, back, probe.radius, probe.level).map_or(1.0, |wall| wall.time);
        free + back * bodies.first_met(probe, free, back).map_or(0.0, |(body, _)| body.time.min(wall))
    });
    charge(world, tried / 2);
    world.state.units.live_mut(id)?.put_at(nearest?);
    index_body(world, id);
    Some(())
}
