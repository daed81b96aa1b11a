//! Checks that what is kept beside the state is what a load would work out from it.

use super::State;
use crate::base::Id;
use crate::content::Definitions;

impl State {
    /// At the start of a tick with no shortcuts. The state may have come from a world that took them.
    pub(crate) fn wake_everything(&mut self) {
        self.units.hand_all_back();
        self.bullets.hand_all_back();
        self.ring_every_alarm();
    }

    /// Panics unless what is kept beside the state is what a load would work out from it. It is for debug builds.
    pub(crate) fn assert_in_step(&self, content: &Definitions) {
        self.assert_buffs_are_carried(content);
        self.assert_resting_units_are_still();
        self.assert_timed_units_are_listed();
        self.assert_attachments();
        self.assert_watchers_are_listed();
        self.assert_weight_is_covered();
    }

    fn assert_attachments(&self) {
        let mut wanted = self.attachments();
        wanted.retain(|&(holder, _)| self.units.live(holder).is_some() || self.bullets.live(holder).is_some());
        wanted.sort_unstable();

        let of_units = self.units.iter().flat_map(|unit| unit.attached.iter().map(|&id| (unit.id, id)));
        let of_bullets = self.bullets.iter().flat_map(|bullet| bullet.areas().iter().map(|&id| (bullet.id, id)));
        let mut listed: Vec<(Id, Id)> = of_units.chain(of_bullets).collect();
        listed.sort_unstable();
        assert_eq!(listed, wanted, "units and bullets do not list what is attached to them");
    }
}
