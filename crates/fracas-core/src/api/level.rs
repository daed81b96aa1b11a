//! The level and the values that every instance, hit and cast has.

use super::area::{AreaMut, AreaView};
use super::buff::{BuffMut, BuffView};
use super::buff_request::RequestView;
use super::bullet::{BulletMut, BulletView};
use super::cast::CastView;
use super::heal::HealView;
use super::hit::HitView;
use super::item::{ItemMut, ItemView};
use super::skill::{SkillMut, SkillView};
use super::timeline::{TimelineMut, TimelineView};
use super::unit::{UnitMut, UnitView};
use crate::base::{Result, Tuning};
use crate::content::describe_model;
use crate::flow::{World, set_level};
use crate::schema::{Count, Model, Modelled};
use fracas_macros::members;

/// Declares `level` and `value` for a view. `$tuning` gives them from the view.
macro_rules! levelled {
    ($($list:ident: $view:ident, |$it:ident| $tuning:expr;)*) => {$(
        #[members($list)]
        impl $view<'_> {
            fn tuning(&self) -> Tuning {
                let $it = self;
                $tuning
            }

            /// Its level, from 1. What a cast makes has that of the cast.
            #[field]
            pub fn level(&self) -> u32 {
                self.tuning().level
            }

            /// One of the `values` of the skill or the item that it goes back to, at its level.
            #[method]
            pub fn value(&self, #[shown("value name")] name: &str) -> Result<f64> {
                self.tuning().value(name)
            }
        }
    )*};
}

levelled! {
    UNIT_LEVEL: UnitView, |it| it.unit.cause.tuning.clone();
    BUFF_LEVEL: BuffView, |it| it.buff.cause.tuning.clone();
    SKILL_LEVEL: SkillView, |it| it.skill.tuning();
    ITEM_LEVEL: ItemView, |it| it.item.tuning();
    TIMELINE_LEVEL: TimelineView, |it| it.timeline.cause.tuning.clone();
    BULLET_LEVEL: BulletView, |it| it.bullet.cause.tuning.clone();
    AREA_LEVEL: AreaView, |it| it.area.cause.tuning.clone();
    HIT_LEVEL: HitView, |it| it.hit.cause.tuning.clone();
    HEAL_LEVEL: HealView, |it| it.heal.cause.tuning.clone();
    REQUEST_LEVEL: RequestView, |it| it.request.cause.tuning.clone();
    CAST_LEVEL: CastView, |it| it.cast.tuning.clone();
}

macro_rules! with_level_setter {
    ($($list:ident: $edit:ident;)*) => {$(
        #[members($list)]
        impl $edit<'_> {
            #[setter]
            pub fn set_level(&mut self, level: Count) -> Result<()> {
                set_level(self.world, self.id, level.0)
            }
        }
    )*};
}

with_level_setter! {
    SET_UNIT_LEVEL: UnitMut;
    SET_BUFF_LEVEL: BuffMut;
    SET_SKILL_LEVEL: SkillMut;
    SET_ITEM_LEVEL: ItemMut;
    SET_TIMELINE_LEVEL: TimelineMut;
    SET_BULLET_LEVEL: BulletMut;
    SET_AREA_LEVEL: AreaMut;
}

pub(super) fn describe_at<M: Modelled>(
    world: &World,
    model: &Model<M>,
    tuning: Tuning,
    level: Option<Count>,
) -> Result<String> {
    let tuning = tuning.with_level(level.map_or(tuning.level, |level| level.0));
    describe_model(&model.at(&tuning, &world.content)?, &tuning)
}

macro_rules! described {
    ($($list:ident: $view:ident.$field:ident;)*) => {$(
        #[members($list)]
        impl $view<'_> {
            /// Its `description` with the numbers filled in: those of its level, or of another.
            #[method]
            pub fn describe(&self, level: Option<Count>) -> Result<String> {
                describe_at(self.world, &self.$field.model, self.tuning(), level)
            }

            /// Whether a buff has suspended it, or all that give it.
            #[field]
            pub fn is_suspended(&self) -> bool {
                self.world.state.is_suspended(self.id)
            }
        }
    )*};
}

described! {
    BUFF_TEXT: BuffView.buff;
    SKILL_TEXT: SkillView.skill;
    ITEM_TEXT: ItemView.item;
}
