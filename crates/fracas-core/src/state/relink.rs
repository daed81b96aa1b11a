//! Rebuilds what a stored state leaves out: who carries and holds what.

use super::State;
use crate::base::Id;
use crate::content::Definitions;

impl State {
    pub(crate) fn relink(&mut self, content: &Definitions, has_gifts: bool) {
        for buff in self.buffs.ids() {
            self.match_up_buff(content, buff, has_gifts);
            self.relink_buff(content, buff);
        }
        for (holder, id) in self.attachments() {
            match self.bullets.get_mut(holder) {
                Some(bullet) => bullet.extra().areas.push(id),
                None => self.attach(Some(holder), id),
            }
        }
        self.relink_gifts(content, has_gifts);
        for unit in self.units.ids() {
            self.list_if_timed(unit);
            self.note_model(unit);
        }
        for area in self.areas.ids() {
            self.note_model(area);
        }
        for skill in self.skills.ids() {
            self.match_up_skill(skill);
        }
        for buff in self.buffs.ids() {
            self.update_suspension(content, buff);
        }
        self.weigh();
    }

    /// Each unit or bullet that should list something, and what that is. Some of them may be gone.
    pub(super) fn attachments(&self) -> Vec<(Id, Id)> {
        let mut pairs: Vec<(Id, Id)> = self.skills.iter().map(|skill| (skill.unit, skill.id)).collect();
        pairs.extend(self.items.iter().map(|item| (item.unit, item.id)));
        pairs.extend(self.timelines.iter().filter_map(|timeline| Some((timeline.aim.caster?, timeline.id))));
        for area in self.areas.iter() {
            pairs.extend(area.follow.iter().chain(area.members.keys()).map(|&holder| (holder, area.id)));
        }
        pairs
    }
}
