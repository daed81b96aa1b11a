//! The switch for the engine's shortcuts, and the checks of the lists that they rest on.
//!
//! A shortcut must give the bits and the order of the plain way. Tests run fights both ways and compare them.

use crate::{Id, World};

impl World {
    /// Turns the engine's shortcuts on or off: its spatial indexes, bullets that move in bulk, units at rest, alarms for
    /// buffs, quick sums of stats, and reused copies of `data`. They are on at first. Without them a fight is the same and
    /// far slower, so this is for finding out whether one of them is at fault.
    pub fn set_shortcuts(&mut self, is_on: bool) {
        self.takes_shortcuts = is_on;
        self.indexes.set_plain(!is_on);
    }

    /// Whether shortcuts are on. See [`set_shortcuts`](Self::set_shortcuts).
    #[inline]
    pub fn takes_shortcuts(&self) -> bool {
        self.takes_shortcuts
    }

    /// At the start of a tick with no shortcuts. The state may have come from a world that took them.
    pub(super) fn wake_everything(&mut self) {
        self.state.units.hand_all_back();
        self.state.bullets.hand_all_back();
        self.ring_every_alarm();
    }

    /// Panics unless what is kept beside the state is what a load would work out from it. It is for debug builds.
    pub(super) fn assert_in_step(&self) {
        self.assert_buffs_are_carried();
        self.assert_resting_units_are_still();
        self.assert_timed_units_are_listed();
        self.assert_attachments();
        self.state.assert_weight_is_covered();
    }

    fn assert_attachments(&self) {
        let state = &self.state;
        let mut wanted: Vec<(Id, Id)> = state.skills.iter().map(|skill| (skill.unit, skill.id)).collect();
        wanted.extend(state.items.iter().map(|item| (item.unit, item.id)));
        wanted.extend(state.timelines.iter().filter_map(|timeline| Some((timeline.aim.caster?, timeline.id))));
        for area in state.areas.iter() {
            wanted.extend(area.follow.iter().chain(area.members.keys()).map(|&holder| (holder, area.id)));
        }
        wanted.retain(|&(holder, _)| state.units.live(holder).is_some() || state.bullets.live(holder).is_some());
        wanted.sort_unstable();

        let of_units = state.units.iter().flat_map(|unit| unit.attached.iter().map(|&id| (unit.id, id)));
        let of_bullets = state.bullets.iter().flat_map(|bullet| bullet.areas().iter().map(|&id| (bullet.id, id)));
        let mut listed: Vec<(Id, Id)> = of_units.chain(of_bullets).collect();
        listed.sort_unstable();
        assert_eq!(listed, wanted, "units and bullets do not list what is attached to them");
    }
}
