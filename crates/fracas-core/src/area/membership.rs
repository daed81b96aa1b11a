//! Who is in an area. Every enter has its leave.

use super::sweep::Entries;
use super::{Area, Range, Shape};
use crate::bullet::Bullet;
use crate::hook::Site;
use crate::space::Near;
use crate::unit::{Immunity, Touches};
use crate::world::MEMBER_WEIGHT;
use crate::{Id, Kind, World};
use glam::Vec2;

impl Area {
    pub(crate) fn wants_bullet(&self, bullet: &Bullet) -> bool {
        let touches = self.model.touches_bullets;
        bullet
            .flight
            .team
            .map_or(matches!(touches, Touches::All | Touches::Foes), |team| touches.includes(self.flight.team, team))
            && self.flight.reaches_height(bullet.flight.height, self.model.height_reach)
    }
}

impl World {
    pub(crate) fn area_holds(&self, area: Id, member: Id) -> bool {
        self.state.areas.get(area).is_some_and(|area| area.members.contains_key(&member))
    }

    /// What the areas that hold a member do to its time, together.
    #[inline]
    pub(crate) fn imposed_time_scale(&self, member: Id, areas: &[Id]) -> f64 {
        if areas.is_empty() { 1.0 } else { self.time_scale_of(member, areas) }
    }

    fn time_scale_of(&self, member: Id, areas: &[Id]) -> f64 {
        let slows = |id: &Id| {
            id.kind() == Kind::Area
                && self
                    .state
                    .areas
                    .get(*id)
                    .is_some_and(|area| area.model.member_time_scale.0 != 1.0 && area.members.contains_key(&member))
        };
        if !areas.iter().any(slows) {
            return 1.0;
        }
        let mut areas: Near = areas.iter().copied().filter(slows).collect();
        areas.sort_unstable();
        areas.dedup();
        areas
            .iter()
            .filter_map(|&id| self.state.areas.get(id))
            .fold(1.0, |scale, area| (scale * area.model.member_time_scale.0).min(1000.0))
    }

    pub(crate) fn members_of(&self, area: Id, kind: Kind) -> Near {
        let mut members = Near::new();
        if let Some(area) = self.state.areas.get(area) {
            for &member in area.members.keys().filter(|member| member.kind() == kind) {
                members.push(member);
            }
        }
        members
    }

    /// The circle of something that the area would have held, if it were in range, when `share` of the tick had passed.
    #[inline]
    fn eligible(&self, area: &Area, thing: Id, share: f32) -> Option<(Vec2, f32)> {
        if thing.kind() == Kind::Bullet {
            return self
                .state
                .bullets
                .live(thing)
                .filter(|bullet| area.wants_bullet(bullet))
                .map(|bullet| (self.state.bullets.position(bullet), bullet.flight.radius));
        }
        let unit = self
            .state
            .units
            .get(thing)
            .filter(|unit| unit.is_alive() && area.model.touches.includes(area.flight.team, unit.team))?;
        (area.flight.reaches_height(unit.height(), area.model.height_reach)
            && !self.was_immune(thing, Immunity::Areas, share))
        .then_some((unit.position, unit.radius))
    }

    #[inline]
    fn is_hidden(&self, area: &Area, from: Vec2, position: Vec2, radius: f32) -> bool {
        let Some(layer) = area.model.blocked_by else { return false };
        let direction = area.flight.direction;
        // A beam goes along its own line, whatever stands beside it.
        let sight = if area.model.shape == Shape::Beam {
            direction * (position - from).dot(direction).max(0.0)
        } else {
            position - from
        };
        self.first_wall(
            from,
            sight.clamp_length_max((sight.length() - radius).max(0.0)),
            0.0,
            layer.at(area.flight.height),
        )
        .is_some()
    }

    fn passes_filter(&mut self, id: Id, thing: Id) -> bool {
        let Some(area) = self.state.areas.live(id) else { return false };
        let (filter, name) = if thing.kind() == Kind::Bullet {
            (area.model.bullet_filter, "bullet_filter")
        } else {
            (area.model.filter, "filter")
        };
        filter.is_none_or(|filter| self.agrees(filter, Site::new(id, name), &[id.into(), thing.into()]))
    }

    /// Whether it belongs in the area now.
    pub(super) fn area_admits(&mut self, id: Id, thing: Id) -> bool {
        let Some(area) = self.state.areas.live(id) else { return false };
        self.is_inside(area, &area.range(), thing) && self.passes_filter(id, thing)
    }

    /// Whether it belongs in the area now, but for the filter.
    #[inline]
    fn is_inside(&self, area: &Area, range: &Range, thing: Id) -> bool {
        self.eligible(area, thing, 1.0).is_some_and(|(position, radius)| {
            range.overlaps(position, radius) && !self.is_hidden(area, area.flight.position, position, radius)
        })
    }

    /// Whether the area takes something that was in range, when the two were at these places and `share` of the tick had passed.
    pub(super) fn accepts(&mut self, id: Id, thing: Id, center: Vec2, position: Vec2, share: f32) -> bool {
        let Some(area) = self.state.areas.live(id) else { return false };
        self.eligible(area, thing, share).is_some_and(|(_, radius)| !self.is_hidden(area, center, position, radius))
            && self.passes_filter(id, thing)
    }

    /// For a bullet that is at its edge.
    pub(crate) fn area_accepts_bullet(&mut self, id: Id, bullet: Id) -> bool {
        let places = self.position_of(id).zip(self.position_of(bullet));
        places.is_some_and(|(center, position)| self.accepts(id, bullet, center, position, 1.0))
    }

    /// What may have been in it in this tick, oldest first.
    fn candidates(&mut self, id: Id, kind: Kind) -> Near {
        let Some(area) = self.state.areas.live(id) else { return Near::new() };
        let (_, center, reach) = area.bounds();
        match kind {
            Kind::Unit if area.takes_units() => self.unit_grid().near(center, reach),
            Kind::Bullet if area.takes_bullets() => self.bullet_grid().near(center, reach),
            _ => Near::new(),
        }
    }

    /// Keeps what belongs in it now.
    fn admitted(&mut self, id: Id, mut candidates: Near) -> Near {
        if let Some(area) = self.state.areas.live(id).filter(|_| !self.calls.stack.is_empty()) {
            // Not all of them count, since which come up beyond its reach depends on the state of the index.
            let range = area.range();
            let is_there = |thing: Id| thing.kind() == Kind::Bullet && self.exists(thing) || self.is_alive(thing);
            let places =
                candidates.iter().filter(|thing| is_there(**thing)).filter_map(|thing| self.position_of(*thing));
            self.charge(places.filter(|place| range.overlaps(*place, 0.0)).count());
        }
        match self.state.areas.live(id) {
            Some(area) if area.model.filter.is_none() && area.model.bullet_filter.is_none() => {
                let range = area.range();
                candidates.retain(|thing| self.is_inside(area, &range, *thing));
            }
            _ => candidates.retain(|thing| self.area_admits(id, *thing)),
        }
        self.charge(candidates.len());
        candidates
    }

    pub(super) fn capture_first(&mut self, id: Id) -> Near {
        let mut candidates = self.candidates(id, Kind::Unit);
        candidates.extend(self.candidates(id, Kind::Bullet));
        let first = self.admitted(id, candidates);
        for &member in first.iter() {
            self.enlist(id, member);
        }
        if let Some(area) = self.state.areas.get_mut(id) {
            area.has_changed = false;
        }
        first
    }

    /// In its turn of a tick.
    pub(super) fn review_after_moves(&mut self, id: Id) {
        let Some(area) = self.state.areas.live(id) else { return };
        let sweeps = area.arrived_late != self.state.tick;
        self.pass_over_turn(id);
        self.review(id, Kind::Unit, sweeps, true);
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.way.clear();
        if std::mem::take(&mut area.has_changed)
            || area.model.bullet_filter.is_some()
            || area.model.blocked_by.is_some()
        {
            self.review(id, Kind::Bullet, false, false);
        }
    }

    /// After a change that took no time. If it `has_jumped`, its way is that of the jump.
    pub(super) fn review_now(&mut self, id: Id, has_jumped: bool) {
        self.pass_over_turn(id);
        self.review(id, Kind::Unit, has_jumped, false);
        let arrived_late = self.tick_if_units_have_moved();
        if let Some(area) = self.state.areas.live_mut(id).filter(|_| has_jumped) {
            area.way.clear();
            area.arrived_late = arrived_late;
        }
        self.review(id, Kind::Bullet, false, false);
    }

    /// If it `sweeps`, it also meets those on its way, and with `units_moved` those who crossed it on theirs.
    fn review(&mut self, id: Id, kind: Kind, sweeps: bool, units_moved: bool) {
        let candidates = self.candidates(id, kind);
        let members = self.members_of(id, kind);
        // One that ends within the tick meets nobody after that. A bearer's own move ends with it.
        let ends = self.state.areas.live(id).filter(|area| units_moved && !area.is_on_unit()).map(Area::closes_at);
        let until = ends.map_or(1.0, |late| 1.0 - late.seconds() / self.content.game.step.seconds()).max(1e-6) as f32;
        let units = candidates.iter().filter_map(|&candidate| self.state.units.get(candidate));
        let entries = match self.state.areas.live(id) {
            Some(area) if sweeps && area.notices_passing() => {
                area.entries(units, units_moved, until, self.takes_shortcuts)
            }
            _ => Entries::new(),
        };
        let mut admitted = self.admitted(id, candidates);
        if entries.is_empty() && admitted == members {
            return;
        }
        if until < 1.0 {
            admitted.retain(|unit| members.binary_search(unit).is_ok());
        }
        for &member in members.iter().filter(|member| admitted.binary_search(member).is_err()) {
            self.leave_area(id, member, "moved");
        }
        // All who come in together are members before the first is greeted.
        let is_new = |thing: &Id| members.binary_search(thing).is_err() && self.can_hold(Some(*thing));
        let mut new: Near = admitted.iter().copied().filter(is_new).collect();
        for &thing in new.iter() {
            self.enlist(id, thing);
        }
        if !entries.is_empty() {
            let mut crossed: Near = entries.iter().map(|entry| entry.unit).collect();
            crossed.sort_unstable();
            new.retain(|thing| crossed.binary_search(thing).is_err());
        }
        for thing in new {
            self.greet(id, thing, "moved");
        }
        for entry in entries {
            self.pass(entry, admitted.binary_search(&entry.unit).is_ok());
        }
    }

    fn enlist(&mut self, id: Id, member: Id) {
        self.charge(4);
        if let Err(error) = self.grow(MEMBER_WEIGHT) {
            return self.fault(Site::new(id, "members"), &error);
        }
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.members.insert(member, false);
        match self.state.bullets.get_mut(member) {
            Some(bullet) => bullet.extra().areas.push(id),
            None => self.attach(Some(member), id),
        }
    }

    pub(crate) fn enter_area(&mut self, id: Id, thing: Id, why: &'static str) {
        // An earlier hook of this round may have ended it.
        if !self.area_holds(id, thing) && self.can_hold(Some(thing)) {
            self.enlist(id, thing);
            self.greet(id, thing, why);
        }
    }

    pub(super) fn greet(&mut self, id: Id, member: Id, why: &'static str) {
        let Some(area) = self.state.areas.live_mut(id) else { return };
        let Some(is_greeted) = area.members.get_mut(&member).filter(|is_greeted| !**is_greeted) else { return };
        *is_greeted = true;
        let (hook, name) = if member.kind() == Kind::Bullet {
            (&area.model.on_bullet_enter, "on_bullet_enter")
        } else {
            (&area.model.on_enter, "on_enter")
        };
        if let Some(hook) = hook.clone() {
            self.run_hook(&hook, Site::new(id, name), &[id.into(), member.into(), why.into()]);
        }
    }

    pub(crate) fn leave_area(&mut self, id: Id, member: Id, why: &'static str) {
        let Some(area) = self.state.areas.get_mut(id) else { return };
        let Some(was_greeted) = area.members.remove(&member) else { return };
        let (hook, name) = if member.kind() == Kind::Bullet {
            (&area.model.on_bullet_leave, "on_bullet_leave")
        } else {
            (&area.model.on_leave, "on_leave")
        };
        let hook = hook.clone().filter(|_| was_greeted);
        if let Some(bullet) = self.state.bullets.get_mut(member) {
            bullet.extra().areas.retain(|area| *area != id);
        }
        self.detach(Some(member), id);
        let buffs = self.state.units.get(member).into_iter().flat_map(|unit| &unit.carried).map(|carried| carried.id);
        let gifts: Near = buffs.chain(self.attached(member, Kind::Skill)).collect();
        for gift in gifts {
            self.release(id, gift);
        }
        self.forget_gifts(member, id);
        if let Some(hook) = hook {
            self.run_hook(&hook, Site::new(id, name), &[id.into(), member.into(), why.into()]);
        }
    }
}
