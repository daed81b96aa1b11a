//! Asking for damage.

use super::resolve::name_of;
use super::{Hit, Stage, check_total};
use crate::base::{Category, Explanation, Id, Kind, Name, Result, prefetch_bytes};
use crate::content::{Amounts, DamageFields, KillFields};
use crate::flow::cause::{current_cause, current_origin, side_of};
use crate::flow::queue::enqueue_hit;
use crate::flow::world::{World, together};
use smallvec::smallvec;
use std::mem::take;

/// It takes what it needs out of the request, which is too large to be passed along cheaply.
pub(crate) fn request_damage(world: &mut World, request: &mut DamageFields) -> Result<()> {
    together(world, |world| {
        check_total(&request.damage.0)?;
        if !world.state.is_alive(request.target.0) {
            return Ok(());
        }
        let hit = make_hit(world, request);
        enqueue_hit(world, hit)
    })
}

/// Stands for the hit in the hooks of a death that no hit caused.
pub(crate) fn unseen_hit(world: &mut World, target: Id) -> Box<Hit> {
    let nothing = Amounts(smallvec![0.0; world.content.ids(Category::Channel).len()]);
    let mut hit = make_hit(world, &mut DamageFields::new(None, target, nothing));
    hit.stage = Stage::Landed;
    hit
}

#[inline(always)]
fn make_hit(world: &mut World, request: &mut DamageFields) -> Box<Hit> {
    world.state.hits_made += 1;
    let source = request.source.map(|source| source.0);
    let target = request.target.0;
    let origin = current_origin(world);
    let cause = current_cause(world);
    let cause = cause.put_down_to(request.skill.take());
    let bullet = origin.and_then(|origin| world.state.bullets.get(origin));
    let between = || {
        let from = world.state.middle_of(source?)?;
        (world.state.middle_of(target)? - from).try_normalize()
    };
    let direction = request.direction.or(bullet.map(|bullet| bullet.flight.heading())).or_else(between);
    let touch = world.scratch.touch.as_ref().filter(|touch| Some(touch.by) == origin && touch.unit == target);
    let place = request.place.map(|place| place.0).or(touch.and_then(|touch| touch.place));
    let part = request.part.take().or_else(|| touch?.part.clone());
    let explanation = world.output.explaining.then(|| {
        let by_channel = world.content.ids(Category::Channel).iter().cloned().zip(request.damage.0.iter().copied());
        let mut start: Vec<(Name, f64)> = by_channel.filter(|(_, amount)| *amount != 0.0).collect();
        if start.is_empty() {
            start.push(("damage".into(), 0.0));
        }
        Box::new(Explanation { start, verb: "dealt", causes: cause.links(), ..Explanation::default() })
    });
    let origin_name = name_of(world, origin);
    let dice = world.state.next_dice(source, cause.skill.as_ref(), &origin_name);
    let hit = Hit {
        team: side_of(world, source),
        is_friendly: false,
        is_credited: request.credited,
        could_crit: false,
        dice,
        id: Id::new(Kind::Hit, world.state.hits_made, 0),
        direction,
        place,
        part,
        damage: take(&mut request.damage.0),
        tags: take(&mut request.tags),
        crit_chance: request.crit_chance,
        hit_chance: request.hit_chance,
        buffs: take(&mut request.buffs),
        skip: request.skip,
        data: take(&mut request.data),
        origin_name,
        stage: Stage::OnHit,
        missed: false,
        critical: false,
        is_cancelled: false,
        dealt: 0.0,
        source,
        target,
        origin,
        cause,
        explanation,
    };
    match world.queue.spare_hits.pop() {
        Some(mut spare) => {
            // In a tick with many hits, the next box has not been touched since the last tick.
            if let Some(next) = world.queue.spare_hits.last() {
                prefetch_bytes::<Hit>(&**next, 0..size_of::<Hit>());
            }
            *spare = hit;
            spare
        }
        None => Box::new(hit),
    }
}

/// Stands for the hit in the hooks of a death that was asked for.
pub(crate) fn killing_hit(world: &mut World, target: Id, KillFields { source, tags, data }: KillFields) -> Box<Hit> {
    let nothing = Amounts(smallvec![0.0; world.content.ids(Category::Channel).len()]);
    let mut request = DamageFields {
        tags,
        data,
        credited: source.is_some(),
        ..DamageFields::new(source.map(Id::from), target, nothing)
    };
    let mut hit = make_hit(world, &mut request);
    hit.is_friendly = hit.team.is_some() && hit.team == world.state.team(target);
    hit.stage = Stage::Landed;
    hit
}
