//! A bullet's move in one tick: its contacts with walls, areas and units, in order of time.

use super::leg::{BulletCourse, Leg, Meeting, Meetings, Window, in_order, resume};
use super::life::{arrive_at_point, end_bullet};
use super::strike::{leaves_contacts_to_host, strike_unit};
use super::wall::{meet_wall, wall_for};
use crate::base::{Id, Kind, Time};
use crate::content::{AtWall, BulletEnding, Crossing, Definitions, ModelRef, Touches};
use crate::flow::area::{area_accepts_bullet, enter_area, leave_area};
use crate::flow::flight::{fault_for_turns, has_arrived, keeps_target, steer, until_arrival};
use crate::flow::hook::{Site, run_optional};
use crate::flow::instant::backdated;
use crate::flow::nearby::in_way;
use crate::flow::world::World;
use crate::space::Capsule;
use crate::space::Layer;
use crate::state::Progress;
use glam::Vec3;

pub(super) fn move_bullet(world: &mut World, index: usize, content: &Definitions) -> Option<()> {
    let bullet = world.state.bullets.live_at(index)?;
    let id = bullet.id;
    let held = ModelRef::of(&bullet.model, content);
    let age = bullet.flight.elapsed;
    let model = held.get(content);
    if world.state.bullets.is_new(id) {
        return settle_in_areas(world, id);
    }
    if model.only_target && model.path.is_homing() && !keeps_target(world, id) {
        end_bullet(world, id, BulletEnding::Expired);
        return None;
    }
    let scale = f64::from(bullet.flight.time_scale) * world.state.imposed_time_scale(id, bullet.areas());
    let whole = (world.content.game.step + world.state.head_start(id)).scaled(scale);
    let span = until_arrival(
        &bullet.flight,
        &model.path,
        bullet.destination(),
        world.state.is_3d,
        bullet.flight.within_duration(whole),
    );
    let window = Window { from: 0.0, to: if span < whole { span.0 as f32 / whole.0 as f32 } else { 1.0 } };
    let offset = steer(world, id, &model.path, model.touches, content.game.gravity * model.gravity_scale.0, span)?;
    world.state.bullets.live_mut(id)?.flight.elapsed += span;

    let mut leg = Some(Leg { offset, seconds: span.seconds() as f32, window, is_turn: false });
    let mut turns = 0;
    while let Some(next) = leg {
        turns += u32::from(next.is_turn);
        if turns > world.state.limits.bounces {
            fault_for_turns(world, id, world.state.bullets.live(id)?.body_radius(), model.layer);
            end_bullet(world, id, BulletEnding::Wall);
        }
        leg = fly_leg(world, id, next);
    }
    let is_there = world.state.bullets.live(id)?.destination().is_some() && has_arrived(world, id, &model.path);
    if let Some(lob) = model.path.lob()
        && (is_there || lob.lands_within(&world.state.bullets.live(id)?.flight, age))
    {
        land_bullet(world, id);
    }
    if is_there {
        backdated(world, world.content.game.lateness(whole - span, scale), |world| arrive_at_point(world, id));
    }
    let flight = &world.state.bullets.live(id)?.flight;
    // One that lasts no time does not end earlier each time that it fires the next.
    let late =
        if flight.duration < Time::BRIEF { Time::ZERO } else { world.content.game.lateness(whole - span, scale) };
    // The host has yet to see its last move.
    let waits = model.host_contacts && world.state.host_contacts && span > Time::ZERO;
    (flight.elapsed >= flight.duration && !waits)
        .then(|| backdated(world, late, |world| end_bullet(world, id, BulletEnding::Expired)))
}

/// One fired in this tick does not move, but is inside the areas that it was fired in.
fn settle_in_areas(world: &mut World, id: Id) -> Option<()> {
    let mut meetings = Meetings::new();
    add_crossings(world, id, Vec3::ZERO, Window::END, &mut meetings)?;
    for Meeting { other: area, enters, .. } in meetings {
        cross_edge(world, area, id, enters);
    }
    Some(())
}

/// Gives the next leg, if a wall or a hook has changed its course.
fn fly_leg(world: &mut World, id: Id, leg: Leg) -> Option<Leg> {
    let bullet = world.state.bullets.live(id)?;
    let start = bullet.flight.progress();
    let wall = wall_for(world, bullet, leg.offset);
    let share = wall.map_or(1.0, |wall| wall.time);
    let reach = leg.offset * share;
    let mut meetings = Meetings::new();
    let window = leg.window.before(share);
    add_crossings(world, id, reach, window, &mut meetings)?;
    add_units_in_way(world, id, leg, share, &mut meetings)?;
    // Most bullets end at the first unit, so a crowd is put in order only after that.
    let mut met = 0;
    let mut is_sorted = false;
    while met < meetings.len() {
        if !is_sorted && met + 1 < meetings.len() {
            let first = (met..meetings.len()).min_by(|&a, &b| in_order(&meetings[a], &meetings[b]))?;
            meetings[met..=first].rotate_right(1);
        }
        let Meeting { time, other, enters } = meetings[met];
        let before = put_bullet(world, id, start.after(reach * time))?;
        if other.kind() == Kind::Unit {
            strike_unit(world, id, other, window.at(time), None);
        } else {
            cross_edge(world, other, id, enters);
        }
        let bullet = world.state.bullets.live(id)?;
        if bullet.course(world) != before {
            return Some(resume(bullet.course(world), leg, time * share, before));
        }
        if !is_sorted && other.kind() == Kind::Unit && met + 1 < meetings.len() {
            meetings.sort_by(in_order);
            meetings.dedup_by(|a, b| a == b && a.other.kind() == Kind::Unit);
            is_sorted = true;
        }
        met += 1;
    }
    put_bullet(world, id, start.after(wall.map_or(leg.offset, |wall| wall.rest(Vec3::ZERO, leg.offset))))?;
    meet_wall(world, id, wall?, leg)
}

/// A bullet that leaves the world expires.
#[inline(always)]
fn put_bullet(world: &mut World, id: Id, progress: Progress) -> Option<BulletCourse> {
    let position = progress.position;
    if !world.state.limits.holds_place(position.extend(world.state.z(progress.height))) {
        end_bullet(world, id, BulletEnding::Expired);
    }
    let bullet = world.state.bullets.live_mut(id)?;
    bullet.flight.set_progress(progress);
    world.indexes.bullets.add(id, position, bullet.flight.radius);
    world.state.bullets.get(id).map(|bullet| bullet.course(world))
}

/// For the first `share` of a leg that ends at the bullet's present age.
fn add_units_in_way(world: &mut World, id: Id, leg: Leg, share: f32, found: &mut Meetings) -> Option<()> {
    let offset = leg.offset * share;
    let seconds = leg.seconds;
    let bullet = world.state.bullets.live(id)?;
    let unarmed = bullet.arm_delay() - bullet.flight.elapsed;
    if unarmed > Time::ZERO || bullet.model.touches == Touches::Nobody || leaves_contacts_to_host(world, bullet) {
        return Some(());
    }
    let has_delay = bullet.arm_delay() > Time::ZERO;
    let armed = if has_delay && seconds * share > 0.0 {
        ((seconds + unarmed.seconds() as f32) / (seconds * share)).max(0.0)
    } else {
        0.0
    };
    let from = world.state.place_of_flight(&bullet.flight) + offset * armed;
    let rest = offset * (1.0 - armed);
    let radius = bullet.flight.radius;
    let window = leg.window.before(share).after(armed);
    let mut near = std::mem::take(&mut world.scratch.in_way);
    if armed <= 1.0 {
        in_way(world, Kind::Unit, (from + rest * 0.5).truncate(), rest.length() * 0.5 + radius, &mut near);
    }
    for unit in near.iter().filter_map(|&unit| world.state.units.get(unit)).filter(|unit| unit.is_alive()) {
        if let Some(time) = window.contact(from, rest, radius, unit, world.state.is_3d) {
            found.push(Meeting { time: armed + (1.0 - armed) * time, other: unit.id, enters: true });
        }
    }
    near.clear();
    world.scratch.in_way = near;
    Some(())
}

#[inline]
fn add_crossings(world: &mut World, id: Id, offset: Vec3, window: Window, found: &mut Meetings) -> Option<()> {
    if world.state.areas.len() == 0 {
        return Some(());
    }
    let flight = &world.state.bullets.live(id)?.flight;
    let from = flight.center();
    let radius = flight.radius;
    let mut areas = std::mem::take(&mut world.scratch.in_way);
    in_way(world, Kind::Area, (from + offset * 0.5).truncate(), offset.length() * 0.5 + radius, &mut areas);
    let bullet = world.state.bullets.live(id)?;
    areas.extend_from_slice(bullet.areas());
    areas.sort_unstable();
    areas.dedup();
    for area in areas.drain(..).filter_map(|area| world.state.areas.live(area)) {
        let is_inside = bullet.areas().contains(&area.id);
        if area.wants_bullet(bullet) && !world.state.is_suspended(area.id) {
            let (from, offset) = window.relative(from, offset, area.swept());
            area.range().crossings(Capsule::ball(from, radius), offset, is_inside, |time, enters| {
                found.push(Meeting { time, other: area.id, enters })
            });
        } else if is_inside {
            found.push(Meeting { time: 0.0, other: area.id, enters: false });
        }
    }
    world.scratch.in_way = areas;
    Some(())
}

fn cross_edge(world: &mut World, area: Id, bullet: Id, enters: bool) {
    if !enters {
        leave_area(world, area, bullet, Crossing::Moved);
    } else if area_accepts_bullet(world, area, bullet) {
        enter_area(world, area, bullet, Crossing::Moved);
    }
}

fn land_bullet(world: &mut World, id: Id) {
    let Some(bullet) = world.state.bullets.live(id) else { return };
    let model = bullet.model.clone();
    if model.wall != AtWall::Pass && !world.state.can_stand(bullet.flight.position, 0.0, Layer::Ground.at_any_height())
    {
        return end_bullet(world, id, BulletEnding::Wall);
    }
    run_optional(world, &model.on_land, Site::new(id, "on_land"), &[id.into()]);
}
