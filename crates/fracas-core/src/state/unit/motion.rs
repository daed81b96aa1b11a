//! A unit's walk, its forced moves and its fall.

use super::Unit;
use super::route::Course;
use crate::base::{Error, Id, Name, Result, Time, advance};
use crate::content::Definitions;
use crate::schema::Limits;
use crate::state::State;
use glam::{Vec2, Vec3};

const MOST_PUSHES: usize = 65_536;

#[derive(Clone)]
pub(crate) struct Push {
    pub(crate) kind: Name,
    pub(crate) left: Vec3,
    pub(crate) time_left: Time,
    pub(crate) born: u64,
    /// How long before the end of that tick it began, which its first move makes up.
    pub(crate) owed: Time,
    pub(crate) timeline: Option<Id>,
}

/// The move that the engine last wished for a unit that the host moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wish {
    pub(crate) velocity: Vec3,
    /// How many metres of it are walked.
    pub(crate) stride: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Motion {
    /// The standing order: a direction of length at most 1.
    pub(in crate::state) heading: Vec2,
    /// Points to walk through instead, the next one last.
    pub(in crate::state) route: Vec<Vec2>,
    pub(in crate::state) course: Course,
    pub(in crate::state) pushes: Vec<Push>,
    /// The part of its moves that its position is too coarse to hold.
    pub(in crate::state) residue: Vec2,
    /// Where its last move was turned by a wall or by its route.
    pub(in crate::state) corners: Vec<Vec2>,
    pub(in crate::state) velocity: Vec2,
    pub(in crate::state) height: f32,
    pub(in crate::state) rise: f32,
    pub(in crate::state) walked: f64,
    /// In three dimensions, the z of its velocity.
    pub(in crate::state) climb: f32,
    /// How far it has gone up in this tick, for what it meets on the way.
    pub(in crate::state) risen: f32,
    /// The height of the ground under it, where that is not the map's.
    pub(in crate::state) ground: Option<f32>,
    /// Only while the host moves it.
    pub(in crate::state) wish: Option<Wish>,
}

impl Motion {
    pub(super) fn stop_walking(&mut self) {
        self.heading = Vec2::ZERO;
        self.route.clear();
        self.course = Course::Clear;
    }

    pub(crate) fn is_walking(&self) -> bool {
        self.heading != Vec2::ZERO || (!self.route.is_empty() && self.course != Course::Blocked)
    }

    pub(super) fn halt(&mut self) {
        self.stop_walking();
        self.pushes.clear();
    }

    pub(crate) fn is_still(&self, floor: f32) -> bool {
        !self.is_walking()
            && self.pushes.is_empty()
            && self.velocity == Vec2::ZERO
            && (self.height, self.rise, self.climb) == (floor, 0.0, 0.0)
            && self.wish.is_none()
    }

    pub(crate) fn forced_kind(&self) -> Option<&Name> {
        self.pushes.last().map(|push| &push.kind)
    }

    pub(super) fn is_sound(&self) -> bool {
        let points = self.route.iter().copied().chain(self.pushes.iter().map(|push| push.left.truncate()));
        let lifts =
            self.pushes.iter().map(|push| push.left.z).chain([self.height, self.rise, self.climb]).chain(self.ground);
        let wished = self.wish.iter().flat_map(|wish| wish.velocity.extend(wish.stride).to_array());
        points
            .chain([self.heading, self.velocity, self.residue])
            .chain(lifts.chain(wished).map(Vec2::splat))
            .all(|point| point.abs().cmple(Vec2::splat(1e13)).all())
            && self.walked.is_finite()
    }

    fn pushed(&mut self, elapsed: Time, tick: u64) -> Vec3 {
        let mut total = Vec3::ZERO;
        self.pushes.retain_mut(|push| {
            if push.born != tick {
                let elapsed = elapsed + std::mem::take(&mut push.owed);
                let part = if push.time_left <= elapsed {
                    push.left
                } else {
                    push.left * (elapsed.seconds() / push.time_left.seconds()) as f32
                };
                total += part;
                push.left -= part;
                push.time_left -= elapsed;
            }
            push.time_left > Time::ZERO
        });
        total
    }

    /// Whether a forced move takes it up or down, which holds gravity off.
    #[inline]
    pub(crate) fn is_lifted(&self) -> bool {
        self.pushes.iter().any(|push| push.left.z != 0.0)
    }

    #[inline]
    pub(crate) fn wish(&self) -> Option<Wish> {
        self.wish
    }

    #[inline]
    pub(crate) fn risen(&self) -> f32 {
        self.risen
    }

    pub(crate) fn has_own_ground(&self) -> bool {
        self.ground.is_some()
    }

    pub(crate) fn climb(&self) -> f32 {
        self.climb
    }

    #[inline]
    pub(crate) fn heading(&self) -> Vec2 {
        self.heading
    }

    #[inline]
    pub(crate) fn residue(&self) -> Vec2 {
        self.residue
    }

    #[inline]
    pub(crate) fn velocity(&self) -> Vec2 {
        self.velocity
    }

    #[inline]
    pub(crate) fn height(&self) -> f32 {
        self.height
    }

    #[inline]
    pub(crate) fn rise(&self) -> f32 {
        self.rise
    }

    #[inline]
    pub(crate) fn walked(&self) -> f64 {
        self.walked
    }
}

impl Unit {
    pub(crate) fn put_at(&mut self, position: Vec2) {
        self.position = position;
        self.motion.residue = Vec2::ZERO;
    }

    /// It is where it is without having swept anything on the way.
    pub(crate) fn forget_move(&mut self) {
        self.swept = Vec2::ZERO;
        self.has_turned = false;
        self.motion.risen = 0.0;
    }

    /// Gives how far its forced moves take it in this tick, of which its own clock has `elapsed`.
    #[inline]
    pub(crate) fn begin_move(&mut self, elapsed: Time, tick: u64) -> Vec3 {
        self.motion.corners.clear();
        if self.motion.pushes.is_empty() { Vec3::ZERO } else { self.motion.pushed(elapsed, tick) }
    }

    #[inline]
    pub(crate) fn finish_move(&mut self, swept: Vec2, walked: f32, tick_rate: u32) {
        self.swept = swept;
        self.has_turned = !self.motion.corners.is_empty() && swept != Vec2::ZERO;
        self.motion.velocity = swept * tick_rate as f32;
        self.motion.walked += f64::from(walked);
    }

    /// A wall has ended this tick's move, which began at `from`, sooner than it was taken to.
    pub(crate) fn cut_move_short(&mut self, from: Vec2, end: Vec2, tick_rate: u32) {
        let lost = (self.swept.length() - from.distance(end)).max(0.0);
        let was_walking = self.motion.is_walking() && self.motion.pushes.is_empty();
        self.motion.corners.clear();
        self.put_at(end);
        self.finish_move(end - from, if was_walking { -lost } else { 0.0 }, tick_rate);
    }

    pub(crate) fn note_climb(&mut self, risen: f32, tick_rate: u32) {
        self.motion.risen = risen;
        self.motion.climb = risen * tick_rate as f32;
    }

    pub(crate) fn set_ground(&mut self, ground: Option<f32>) {
        self.motion.ground = ground;
    }

    pub(crate) fn set_wish(&mut self, wish: Option<Wish>) {
        self.motion.wish = wish;
    }

    pub(crate) fn add_push(&mut self, push: Push) -> Result<()> {
        if self.motion.pushes.len() >= MOST_PUSHES {
            let error = Error::limit(format!("{} is under {MOST_PUSHES} forced moves already", self.id), "");
            return Err(error.with_help("is there an endless loop?"));
        }
        self.motion.pushes.push(push);
        Ok(())
    }

    pub(crate) fn walk(&mut self, heading: Vec2) {
        self.cast_order = None;
        self.motion.stop_walking();
        self.motion.heading = heading.clamp_length_max(1.0);
    }

    pub(crate) fn set_height(&mut self, height: f32) {
        self.motion.height = height;
    }

    pub(crate) fn set_rise(&mut self, rise: f32) {
        self.motion.rise = rise;
    }

    /// Moves it, as far as the edge of the world, and gives how it moved.
    #[inline(always)]
    pub(crate) fn shift(&mut self, moved: Vec2, limits: &Limits) -> Vec2 {
        if moved == Vec2::ZERO {
            return moved;
        }
        let from = self.position;
        (self.position, self.motion.residue) = advance(from, self.motion.residue, moved);
        if limits.holds(self.position) {
            return moved;
        }
        let bound = Vec2::splat(limits.coordinates as f32);
        self.put_at(self.position.clamp(-bound, bound));
        self.position - from
    }

    pub(crate) fn note_corners(&mut self, corners: &[Vec2]) {
        self.motion.corners.extend_from_slice(corners);
    }

    /// For a move that takes no time. Gives the corners that were noted since this was last called.
    pub(crate) fn take_corners(&mut self) -> Vec<Vec2> {
        std::mem::take(&mut self.motion.corners)
    }
}

impl State {
    pub(crate) fn stop_forces(&mut self, unit: Id, timeline: Option<Id>) {
        if let Some(unit) = self.units.get_mut(unit) {
            unit.motion.pushes.retain(|push| timeline.is_some() && push.timeline != timeline);
        }
    }

    /// Moves a unit as far as walls let it, and gives how it moved.
    #[inline(always)]
    pub(crate) fn displace(&mut self, id: Id, offset: Vec2) -> Vec2 {
        let Some(unit) = self.units.get(id) else { return Vec2::ZERO };
        let walls = self.map.as_ref().map(|map| (map, self.level_of(unit)));
        let Some(unit) = self.units.get_quietly(id) else { return Vec2::ZERO };
        let from = unit.position;
        let moved = match walls {
            Some((map, level)) => map.slide(from, offset, unit.body_radius, level, |at| unit.motion.corners.push(at)),
            None => offset,
        };
        unit.shift(moved, &self.limits)
    }

    pub(crate) fn gravity_on(&self, content: &Definitions, unit: &Unit) -> f32 {
        let buffs = self.acting_buffs(unit);
        let by_buffs = buffs.fold(1.0, |scale, buff| (scale * buff.model.gravity_scale.0).min(1000.0));
        content.game.gravity * by_buffs as f32 * unit.model.gravity_scale.0
    }

    pub(crate) fn fall(&mut self, content: &Definitions, id: Id, floor: f32, seconds: f32) -> Option<()> {
        let gravity = self.gravity_on(content, self.units.get(id)?);
        let top = if self.is_3d { self.limits.coordinates as f32 } else { 1e6 };
        let unit = self.units.get_mut(id)?;
        let Motion { height, rise, .. } = &mut unit.motion;
        *height = (*height + (*rise - gravity * seconds / 2.0) * seconds).min(top).max(floor);
        *rise = if *height > floor || seconds == 0.0 { (*rise - gravity * seconds).clamp(-1e6, 1e6) } else { 0.0 };
        Some(())
    }
}
