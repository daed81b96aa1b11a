//! A bullet's move in one tick: its contacts with walls, areas and units, in order of time.

use super::leg::{BulletCourse, Leg, Meeting, Meetings, Window, in_order, resume};
use super::life::{arrive_at_point, end_bullet};
use crate::base::{Id, Kind, Time, slack, vector};
use crate::content::{AtWall, BulletEnding, Crossing, Definitions, Immunity, ModelRef, Touches};
use crate::flow::area::{area_accepts_bullet, enter_area, leave_area};
use crate::flow::flight::{fault_for_turns, has_arrived, keeps_target, steer, until_arrival};
use crate::flow::hook::{Site, query_agrees, run_hook_of, run_optional};
use crate::flow::instant::backdated;
use crate::flow::nearby::{bullet_grid, in_way};
use crate::flow::unit::was_immune;
use crate::flow::world::World;
use crate::space::{Contact, Layer, circle_contact};
use crate::state::{Bullet, Progress};
use glam::Vec2;

#[inline]
pub(super) fn wall_for(world: &World, bullet: &Bullet, offset: Vec2) -> Option<Contact> {
    world.state.map.as_ref().filter(|_| bullet.model.wall != AtWall::Pass)?;
    world.state.first_wall(
        bullet.flight.position,
        offset,
        bullet.body_radius(),
        bullet.model.layer.at(bullet.flight.height),
    )
}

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
    let span = until_arrival(&bullet.flight, bullet.destination(), bullet.flight.within_duration(whole));
    let window = Window { from: 0.0, to: if span < whole { span.0 as f32 / whole.0 as f32 } else { 1.0 } };
    let offset = steer(world, id, &model.path, model.touches, span)?;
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
    let is_there = world.state.bullets.live(id)?.destination().is_some() && has_arrived(world, id);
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
    (flight.elapsed >= flight.duration)
        .then(|| backdated(world, late, |world| end_bullet(world, id, BulletEnding::Expired)))
}

/// One fired in this tick does not move, but is inside the areas that it was fired in.
fn settle_in_areas(world: &mut World, id: Id) -> Option<()> {
    let mut meetings = Meetings::new();
    add_crossings(world, id, Vec2::ZERO, Window::END, &mut meetings)?;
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
            strike_unit(world, id, other, window.at(time))
        } else {
            cross_edge(world, other, id, enters)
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
    put_bullet(world, id, start.after(wall.map_or(leg.offset, |wall| wall.rest(Vec2::ZERO, leg.offset))))?;
    meet_wall(world, id, wall?, leg)
}

/// A bullet that leaves the world expires.
fn put_bullet(world: &mut World, id: Id, progress: Progress) -> Option<BulletCourse> {
    let position = progress.position;
    if !world.state.limits.holds(position) {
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
    if unarmed > Time::ZERO || bullet.model.touches == Touches::Nobody {
        return Some(());
    }
    let has_delay = bullet.arm_delay() > Time::ZERO;
    let armed = if has_delay && seconds * share > 0.0 {
        ((seconds + unarmed.seconds() as f32) / (seconds * share)).max(0.0)
    } else {
        0.0
    };
    let from = bullet.flight.position + offset * armed;
    let rest = offset * (1.0 - armed);
    let radius = bullet.flight.radius;
    let window = leg.window.before(share).after(armed);
    let mut near = std::mem::take(&mut world.scratch.in_way);
    if armed <= 1.0 {
        in_way(world, Kind::Unit, from + rest * 0.5, rest.length() * 0.5 + radius, &mut near);
    }
    for unit in near.iter().filter_map(|&unit| world.state.units.get(unit)).filter(|unit| unit.is_alive()) {
        if let Some(time) = window.contact(from, rest, radius, unit) {
            found.push(Meeting { time: armed + (1.0 - armed) * time, other: unit.id, enters: true });
        }
    }
    near.clear();
    world.scratch.in_way = near;
    Some(())
}

#[inline]
fn add_crossings(world: &mut World, id: Id, offset: Vec2, window: Window, found: &mut Meetings) -> Option<()> {
    if world.state.areas.len() == 0 {
        return Some(());
    }
    let flight = &world.state.bullets.live(id)?.flight;
    let from = flight.position;
    let radius = flight.radius;
    let mut areas = std::mem::take(&mut world.scratch.in_way);
    in_way(world, Kind::Area, from + offset * 0.5, offset.length() * 0.5 + radius, &mut areas);
    let bullet = world.state.bullets.live(id)?;
    areas.extend_from_slice(bullet.areas());
    areas.sort_unstable();
    areas.dedup();
    for area in areas.drain(..).filter_map(|area| world.state.areas.live(area)) {
        let is_inside = bullet.areas().contains(&area.id);
        if area.wants_bullet(bullet) && !world.state.is_suspended(area.id) {
            let (from, offset) = window.relative(from, offset, area.swept());
            area.range().crossings(from, offset, radius, is_inside, |time, enters| {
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

/// A unit has gone from one place to another in no time, through any bullets on its way.
pub(crate) fn run_into_bullets(world: &mut World, id: Id, from: Vec2, to: Vec2) {
    let Some(unit) = world.state.units.get(id).filter(|_| world.state.bullets.len() > 0) else { return };
    let offset = to - from;
    let radius = unit.radius();
    let mut met = Meetings::new();
    for bullet in bullet_grid(world).near(from + offset * 0.5, offset.length() * 0.5 + radius) {
        let Some(flight) = world.state.flight_of(bullet) else { continue };
        if world.state.bullets.get(bullet).is_some_and(|bullet| bullet.arm_delay() <= flight.elapsed)
            && let Some(time) = circle_contact(from - flight.position, offset, radius + flight.radius, slack(from))
        {
            met.push(Meeting { time, other: bullet, enters: true });
        }
    }
    met.sort_by(in_order);
    for Meeting { other: bullet, .. } in met {
        // A coasting bullet's record is brought up to date by a write.
        world.state.bullets.get_mut(bullet);
        strike_unit(world, bullet, id, 1.0);
    }
}

/// It has touched a unit, when `share` of the tick had passed.
fn strike_unit(world: &mut World, id: Id, victim: Id, share: f32) {
    let Some((bullet, unit)) = world.state.bullets.live(id).zip(world.state.units.get(victim)) else { return };
    let model = &bullet.model;
    let is_fair = unit.is_alive()
        && unit.realm() == bullet.realm
        && if model.only_target {
            bullet.flight.target == Some(victim)
        } else {
            model.touches.includes(bullet.flight.team, unit.team)
        }
        && bullet.flight.reaches_height(unit.height(), model.height_reach);
    if !is_fair || !bullet.may_hit(victim) || was_immune(world, victim, Immunity::Bullets, share) {
        return;
    }
    let filter = model.filter;
    let model = ModelRef::of(model, &world.content);
    let args = || [id.into(), victim.into()];
    if filter.is_some_and(|filter| !query_agrees(world, filter, Site::new(id, "filter"), &args())) {
        return;
    }
    let Some(bullet) = world.state.bullets.live_mut(id) else { return };
    bullet.count_hit(victim);
    let outer = world.scratch.striking.replace((id, victim));
    run_hook_of(world, &model, |model| &model.on_hit, Site::new(id, "on_hit"), args);
    world.scratch.striking = outer;
    let Some(bullet) = world.state.bullets.live_mut(id) else { return };
    if bullet.hits_made() >= bullet.model.hits.0 {
        return end_bullet(world, id, BulletEnding::Spent);
    }
    bullet.note_hit(victim, world.content.game.step);
}

fn meet_wall(world: &mut World, id: Id, wall: Contact, leg: Leg) -> Option<Leg> {
    let bullet = world.state.bullets.live_mut(id)?;
    let model = bullet.model.clone();
    let seconds = leg.seconds * (1.0 - wall.time);
    // One that is inside a wall has nothing to slide along or bounce off.
    let ends = model.wall == AtWall::End
        || world.state.map.as_ref()?.is_wall(bullet.flight.position, model.layer.at(bullet.flight.height));
    let offset = if ends { Vec2::ZERO } else { bullet.flight.glance(model.wall, wall, leg.offset) };
    let before = world.state.bullets.get(id)?.course(world);
    run_optional(world, &model.on_wall, Site::new(id, "on_wall"), &[id.into(), vector(wall.normal)]);
    if ends {
        end_bullet(world, id, BulletEnding::Wall);
    }
    let bullet = world.state.bullets.live(id)?;
    if bullet.course(world) != before {
        return Some(Leg { is_turn: true, ..resume(bullet.course(world), leg, wall.time, before) });
    }
    // A slide that would turn back has reached a corner.
    (model.wall == AtWall::Bounce || offset.dot(bullet.flight.direction) > 1e-6).then_some(Leg {
        offset,
        seconds,
        window: leg.window.after(wall.time),
        is_turn: true,
    })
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
