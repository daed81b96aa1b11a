//! A bullet touches a unit: on its own way, on the unit's, or because the host says so.

use glam::Vec3;

use super::end_bullet;
use super::leg::{Meeting, Meetings, in_order};
use crate::base::{Id, Name, Result, slack};
use crate::content::{BulletEnding, Immunity, ModelRef, TouchFields};
use crate::flow::flight::change_flight;
use crate::flow::hook::{query_agrees, run_hook_of};
use crate::flow::nearby::bullet_grid;
use crate::flow::scratch::Touched;
use crate::flow::unit::was_immune;
use crate::flow::{Site, World, together};
use crate::space::circle_contact;
use crate::state::Bullet;

#[inline]
pub(super) fn leaves_contacts_to_host(world: &World, bullet: &Bullet) -> bool {
    world.state.host_contacts && bullet.model.host_contacts
}

/// A unit has gone from one place to another in no time, through any bullets on its way. Each z is from where it is now.
pub(crate) fn run_into_bullets(world: &mut World, id: Id, from: Vec3, to: Vec3) {
    let Some(unit) = world.state.units.get(id).filter(|_| world.state.bullets.len() > 0) else { return };
    let offset = to - from;
    let body = unit.capsule(world.state.is_3d).moved(from - unit.position().extend(0.0));
    let slack = slack(from.truncate());
    let mut met = Meetings::new();
    for other in bullet_grid(world).near(from.midpoint(to).truncate(), offset.length() * 0.5 + body.radius) {
        let Some(bullet) = world.state.bullets.get(other) else { continue };
        let flight = world.state.bullets.flight(bullet);
        let time = if world.state.is_3d {
            body.contact(flight.center(), -offset, flight.radius, slack)
        } else {
            circle_contact(from.truncate() - flight.position, offset.truncate(), body.radius + flight.radius, slack)
        };
        if bullet.arm_delay() <= flight.elapsed && !leaves_contacts_to_host(world, bullet) {
            met.extend(time.map(|time| Meeting { time, other, enters: true }));
        }
    }
    met.sort_by(in_order);
    for Meeting { other: bullet, .. } in met {
        // A coasting bullet's record is brought up to date by a write.
        world.state.bullets.get_mut(bullet);
        strike_unit(world, bullet, id, 1.0, None);
    }
}

/// Gives whether it counted as a hit. One that flies on does so from where it was, since the host may have looked ahead.
pub(crate) fn touch_with_bullet(world: &mut World, id: Id, unit: Id, touch: TouchFields) -> Result<bool> {
    together(world, |world| {
        let is_3d = world.state.is_3d;
        let Some(bullet) =
            world.state.bullets.live_mut(id).filter(|bullet| bullet.arm_delay() <= bullet.flight.elapsed)
        else {
            return Ok(false);
        };
        let before = bullet.flight.progress();
        if let Some(place) = touch.place {
            bullet.flight.put_at(place.0, is_3d);
        }
        let course = (bullet.flight.center(), bullet.flight.heading());
        let counts = strike_unit(world, id, unit, 1.0, touch.part);
        if let Some(bullet) = world.state.bullets.live(id) {
            let is_turned = (bullet.flight.center(), bullet.flight.heading()) != course;
            change_flight(world, id, |flight| flight.set_progress(if is_turned { flight.progress() } else { before }))?;
        }
        Ok(counts)
    })
}

/// It has touched a unit, when `share` of the tick had passed. Gives whether that is a hit.
#[inline]
pub(super) fn strike_unit(world: &mut World, id: Id, victim: Id, share: f32, part: Option<Name>) -> bool {
    let Some((bullet, unit)) = world.state.bullets.live(id).zip(world.state.units.get(victim)) else { return false };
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
        return false;
    }
    let filter = model.filter;
    let model = ModelRef::of(model, &world.content);
    let place = Some(world.state.place_of_flight(&bullet.flight));
    if filter.is_some_and(|filter| !query_agrees(world, filter, Site::new(id, "filter"), &[id.into(), victim.into()])) {
        return false;
    }
    let Some(bullet) = world.state.bullets.live_mut(id) else { return false };
    bullet.count_hit(victim);
    let outer = world.scratch.touch.replace(Touched { by: id, unit: victim, place, part: part.clone() });
    run_hook_of(
        world,
        &model,
        |model| &model.on_hit,
        Site::new(id, "on_hit"),
        || [id.into(), victim.into(), part.into()],
    );
    world.scratch.touch = outer;
    match world.state.bullets.live_mut(id) {
        Some(bullet) if bullet.hits_made() >= bullet.model.hits.0 => end_bullet(world, id, BulletEnding::Spent),
        Some(bullet) => bullet.note_hit(victim, world.content.game.step),
        None => {}
    }
    true
}
