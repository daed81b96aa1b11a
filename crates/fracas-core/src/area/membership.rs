//! Who is in an area. Every enter has its leave.

use super::{Area, Shape};
use crate::bullet::Bullet;
use crate::hook::Site;
use crate::space::Near;
use crate::unit::{Immunity, Touches};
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
        self.state
            .areas
            .get(area)
            .into_iter()
            .flat_map(|area| area.members.keys())
            .copied()
            .filter(|member| member.kind() == kind)
            .collect()
    }

    /// The circle of something that the area would hold, if it were in range.
    fn eligible(&self, area: &Area, thing: Id) -> Option<(Vec2, f32)> {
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
        (area.flight.reaches_height(unit.height(), area.model.height_reach) && !self.is_immune(thing, Immunity::Areas))
            .then_some((unit.position, unit.radius))
    }

    fn is_hidden(&self, area: &Area, position: Vec2, radius: f32) -> bool {
        let Some(layer) = area.model.blocked_by else { return false };
        let (from, direction) = (area.flight.position, area.flight.direction);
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

    pub(crate) fn area_admits(&mut self, id: Id, thing: Id) -> bool {
        let Some(area) = self.state.areas.live(id) else { return false };
        let is_in = self.eligible(area, thing).is_some_and(|(position, radius)| {
            area.range().overlaps(position, radius) && !self.is_hidden(area, position, radius)
        });
        let (filter, name) = if thing.kind() == Kind::Bullet {
            (area.model.bullet_filter, "bullet_filter")
        } else {
            (area.model.filter, "filter")
        };
        is_in && filter.is_none_or(|filter| self.agrees(filter, Site::new(id, name), &[id.into(), thing.into()]))
    }

    /// What belongs in it now, oldest first.
    fn admitted(&mut self, id: Id, kind: Kind) -> Near {
        let Some(area) = self.state.areas.live(id) else { return Near::new() };
        let (range, touches) =
            (area.range(), if kind == Kind::Unit { area.model.touches } else { area.model.touches_bullets });
        let reach = range.reach().unwrap_or(1e7);
        let mut found = match kind {
            _ if touches == Touches::Nobody => Near::new(),
            Kind::Unit => self.unit_grid().near(range.center, reach),
            _ => self.bullet_grid().near(range.center, reach),
        };
        found.retain(|thing| self.area_admits(id, *thing));
        self.charge(found.len());
        found
    }

    pub(super) fn capture_first(&mut self, id: Id) -> Near {
        let mut first = self.admitted(id, Kind::Unit);
        first.extend(self.admitted(id, Kind::Bullet));
        first.iter().for_each(|&member| self.enlist(id, member));
        self.state.areas.get_mut(id).into_iter().for_each(|area| area.has_changed = false);
        first
    }

    pub(super) fn review_members(&mut self, id: Id) {
        self.review(id, Kind::Unit);
        let Some(area) = self.state.areas.live_mut(id) else { return };
        if std::mem::take(&mut area.has_changed)
            || area.model.bullet_filter.is_some()
            || area.model.blocked_by.is_some()
        {
            self.review(id, Kind::Bullet);
        }
    }

    fn review(&mut self, id: Id, kind: Kind) {
        let mut admitted = self.admitted(id, kind);
        for member in self.members_of(id, kind).into_iter().filter(|member| admitted.binary_search(member).is_err()) {
            self.leave_area(id, member, "moved");
        }
        // All who come in together are members before the first is greeted.
        admitted.retain(|thing| !self.area_holds(id, *thing) && self.can_hold(Some(*thing)));
        admitted.iter().for_each(|&thing| self.enlist(id, thing));
        admitted.into_iter().for_each(|thing| self.greet(id, thing, "moved"));
    }

    fn enlist(&mut self, id: Id, member: Id) {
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
        gifts.into_iter().for_each(|gift| self.release(id, gift));
        if let Some(hook) = hook {
            self.run_hook(&hook, Site::new(id, name), &[id.into(), member.into(), why.into()]);
        }
    }
}
