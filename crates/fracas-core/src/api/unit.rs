//! A unit's life, stats, buffs, skills and equipment.

use super::buff::BuffView;
use super::view::{model_for, view, with_model};
use crate::base::{
    BuffId, Category, Error, Explanation, Id, ItemId, Kind, Name, Result, SkillId, Table, Time, TimelineId, UnitId,
};
use crate::content::{
    AddBuffFields, AimFields, BuffModel, EquipFields, Game, Interruption, ItemModel, KillFields, LearnFields, Learning,
    Refusal, ResourceModel, ReviveFields, SelectionFields, SkillModel, StatModel, UnitDefinition, UnitModelView,
};
use crate::flow::buff::{dispel, request_buff, select_buffs};
use crate::flow::host::watch_unit;
use crate::flow::skill::{can_cast, cast_skill, learn_model, order_cast};
use crate::flow::timeline::interrupt_busy;
use crate::flow::unit::{
    equip, explain_stat, fill_to, kill_unit, maximum_of, peek_stat, revive_unit, set_base, set_realm, set_resource,
    set_team, work_out_stat,
};
use crate::flow::{World, advance_clock, override_field, own_time, together};
use crate::schema::{Length, Ref, Request};
use crate::state::{Item, Unit};
use fracas_macros::members;

view!(UnitId, UnitView { unit: Unit }, UnitMut, |world, id| world.state.units.read(id)?);

with_model!(UnitView { unit }, UnitMut, UnitModelView, UnitDefinition);

#[members(UNIT_READS)]
impl<'w> UnitView<'w> {
    /// False for a corpse, and once it is removed.
    #[field(gone = false)]
    pub fn is_alive(&self) -> bool {
        self.unit.is_alive()
    }

    /// Its team. While a buff has it on another, writing this says where it goes back to. It stays readable after the unit is removed.
    #[field(gone = world.state.team(id))]
    pub fn team(&self) -> i32 {
        self.unit.team
    }

    /// The team that it goes back to when no buff has it on another.
    #[field]
    pub fn own_team(&self) -> i32 {
        self.unit.own_team()
    }

    /// Its health. Setting it runs no hit, but 0 kills.
    #[field]
    pub fn hp(&self) -> f64 {
        self.unit.hp()
    }

    /// The circle that bullets and areas touch.
    #[field]
    pub fn radius(&self) -> f32 {
        self.unit.radius()
    }

    /// The realm that it is in, or nil for the usual one. While a buff has it in another, writing this says where it goes back to.
    #[field]
    pub fn realm(&self) -> Option<&'w str> {
        self.world.state.realm_name(self.unit.realm()).map(|name| &**name)
    }

    /// Whether it or any of its buffs is `invisible`. Writing it changes only its own part.
    #[field]
    pub fn is_invisible(&self) -> bool {
        self.unit.is_invisible()
    }

    /// The skill that it is walking into range to cast.
    #[field]
    pub fn ordered_cast(&self) -> Option<&'w str> {
        self.unit.cast_order.as_ref().map(|order| &*order.skill)
    }

    /// Whether it could aim at a unit: one that its team sees, in its realm, and not immune to `"targeting"`.
    #[method(gone = false)]
    pub fn can_target(&self, unit: UnitId) -> bool {
        self.world.state.units.get(unit.0).is_some_and(|target| self.world.state.can_target(self.unit, target))
    }

    /// Who summoned it. It stays readable after the unit is removed.
    #[field(gone = world.state.departed.summoner(id))]
    pub fn summoner(&self) -> Option<UnitId> {
        self.unit.summoner().map(UnitId)
    }

    /// How often it has died.
    #[field]
    pub fn deaths(&self) -> u32 {
        self.unit.deaths()
    }

    /// Seconds of its own time since it was spawned, under every slow and hit stop.
    #[field]
    pub fn clock(&self) -> f64 {
        own_time(self.world, self.unit).max(Time::ZERO).seconds()
    }

    /// The timeline that keeps it busy.
    #[field(gone = ())]
    pub fn timeline(&self) -> Option<TimelineId> {
        self.world.state.busy_with(self.id).map(TimelineId)
    }

    /// The stat with every modifier.
    ///
    /// If a function of the content's works it out, that runs in a copy of the world, at the cost of a snapshot.
    /// [`UnitMut::stat`] needs no copy.
    pub fn stat(&self, name: &str) -> Result<f64> {
        peek_stat(self.world, self.unit, self.catalog().index_of(Category::Stat, name)?)
    }

    /// The stat's base, without equipment.
    #[method]
    pub fn base_stat(&self, name: Ref<StatModel>) -> f64 {
        self.unit.own_base(&self.world.content, name.index)
    }

    /// How much it has.
    #[method]
    pub fn resource(&self, name: Ref<ResourceModel>) -> f64 {
        self.unit.amount(name.index)
    }

    /// How much of a resource it can have, as that was last worked out. It is up to date whenever no request is running.
    pub fn max_resource(&self, name: &str) -> Result<f64> {
        Ok(self.unit.last_maximum(self.catalog().index_of(Category::Resource, name)?).unwrap_or(0.0))
    }

    /// Whether it, or any of its buffs or items, has the tag.
    #[method(gone = false)]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.world.has_tag(self.id, tag)
    }

    /// Its oldest buff with this id.
    #[method(gone = ())]
    pub fn buff(&self, id: Ref<BuffModel>) -> Option<BuffId> {
        self.world.state.buffs_of_model(self.id, id.index).min().map(BuffId)
    }

    /// Its buffs, by priority and then by age.
    pub fn buffs(&self) -> impl Iterator<Item = BuffView<'w>> + use<'w> {
        let world = self.world;
        world.state.buffs_on(self.unit).map(move |buff| BuffView { world, id: buff.id, buff })
    }

    /// The skill, if it is known.
    #[method(gone = ())]
    pub fn skill(&self, id: Ref<SkillModel>) -> Option<SkillId> {
        self.world.state.known_skill(self.id, &id).map(|skill| SkillId(skill.id))
    }

    /// The skills it knows, oldest first.
    #[method(gone = Table::new())]
    pub fn skills(&self) -> Vec<SkillId> {
        self.world.state.attached_to(self.id, Kind::Skill).into_iter().map(SkillId).collect()
    }

    /// The item it wears with this id, or in this slot. `item:remove()` takes it off.
    #[method(gone = ())]
    pub fn item(&self, id_or_slot: &str) -> Option<ItemId> {
        let is_named = |item: &Item| **item.model.id() == *id_or_slot || item.model.slot.as_deref() == Some(id_or_slot);
        self.equipment().into_iter().find(|item| self.world.state.items.get(item.0).is_some_and(is_named))
    }

    /// The items it wears, oldest first.
    #[method(gone = Table::new())]
    pub fn equipment(&self) -> Vec<ItemId> {
        self.world.state.attached_to(self.id, Kind::Item).into_iter().map(ItemId).collect()
    }
}

#[members(UNIT_WRITES)]
impl UnitMut<'_> {
    #[setter]
    pub fn set_team(&mut self, team: i32) -> Result<()> {
        set_team(self.world, self.id, team)
    }

    #[setter]
    pub fn set_realm(&mut self, realm: Option<Name>) -> Result<()> {
        set_realm(self.world, self.id, realm.as_ref())
    }

    #[setter]
    pub fn set_invisible(&mut self, invisible: bool) -> Result<()> {
        override_field(self.world, self.id, "invisible", &invisible.into())
    }

    #[setter]
    pub fn set_hp(&mut self, hp: f64) -> Result<()> {
        if !self.world.state.is_alive(self.id) {
            let error = Error::not_now("a dead unit's health cannot be set");
            return Err(error.with_help("use `unit:revive({ hp = ... })`"));
        }
        fill_to(self.world, self.id, Game::HP, hp);
        Ok(())
    }

    #[setter]
    pub fn set_radius(&mut self, radius: Length) -> Result<()> {
        if self.world.content.game.radius_stat.is_some() {
            return Err(Error::new("the game's `radius_stat` decides this").with_help("change that stat instead"));
        }
        override_field(self.world, self.id, "radius", &radius.0.into())
    }

    /// The stat with every modifier.
    #[method(query)]
    pub fn stat(&mut self, #[shown("stat id")] name: &str) -> Result<f64> {
        self.world.stat(self.id, name)
    }

    /// The stat without computed modifiers or its formula, so that two stats can feed each other.
    #[method(query)]
    pub fn plain_stat(&mut self, name: Ref<StatModel>) -> Result<f64> {
        work_out_stat(self.world, self.id, name.index, false)
    }

    /// Changes the base.
    #[method]
    pub fn set_base_stat(&mut self, name: Ref<StatModel>, value: f64) -> Result<()> {
        together(self.world, |world| {
            set_base(world, self.id, name.name, value);
            Ok(())
        })
    }

    /// The base and each modifier, such as `100 base; +25% rage; 125 in all`.
    #[method(query)]
    pub fn explain_stat(&mut self, #[shown("stat id")] name: &str) -> Result<Explanation> {
        explain_stat(self.world, self.id, name)
    }

    /// How much it can have.
    #[method(query)]
    pub fn max_resource(&mut self, name: Ref<ResourceModel>) -> Result<f64> {
        self.view()?;
        Ok(maximum_of(self.world, self.id, name.index))
    }

    /// Sets it, within 0 and its maximum.
    #[method]
    pub fn set_resource(&mut self, #[shown("resource id")] name: &str, value: f64) -> Result<()> {
        set_resource(self.world, self.id, name, value)
    }

    /// Adds a buff, or adds it again. During a hit it waits for the hit's last step.
    #[method]
    pub fn add_buff(&mut self, id: Ref<BuffModel>, request: Request<AddBuffFields>) -> Result<()> {
        let model = model_for(self.world, &id, &request.changes)?;
        request_buff(self.world, self.id, model, request.fields, request.changes)
    }

    /// Its buffs, by priority and then by age.
    #[method(name = "buffs", query)]
    pub fn find_buffs(&mut self, which: Request<SelectionFields>) -> Vec<BuffId> {
        select_buffs(self.world, self.id, &which.fields).into_iter().map(BuffId).collect()
    }

    /// Ends buffs as `"dispelled"`, and gives how many.
    #[method]
    pub fn dispel(&mut self, which: Request<SelectionFields>) -> Result<usize> {
        dispel(self.world, self.id, &which.fields)
    }

    /// Counts one on a named clock, for this unit's buffs and skills, and the areas that it cast.
    #[method]
    pub fn advance(&mut self, clock: &str) -> Result<()> {
        advance_clock(self.world, clock, Some(self.id))
    }

    /// Learns a skill, or sets its level. A table holds `level`, `owner`, and overrides of the model.
    ///
    /// In Rust, `level` is a number or a [`Learn`](crate::Learn).
    #[method]
    pub fn learn(&mut self, id: Ref<SkillModel>, level: Learning) -> Result<Option<SkillId>> {
        let Request { fields: LearnFields { level, owner }, changes } = level.0;
        let model = self.world.content.model(&id).with(&changes, self.catalog())?;
        let skill = learn_model(self.world, self.id, model, level.map(|level| level.0), owner.map(|owner| owner.0))?;
        Ok(skill.map(SkillId))
    }

    /// Casts a skill. A refused cast changes nothing, and gives false and the reason.
    #[method]
    pub fn cast(&mut self, #[shown("skill id")] id: &str, aim: Request<AimFields>) -> Result<Result<(), Refusal>> {
        cast_skill(self.world, self.id, id, aim.fields)
    }

    /// What `cast` would give, without casting.
    #[method(query)]
    pub fn can_cast(&mut self, #[shown("skill id")] id: &str, aim: Request<AimFields>) -> Result<Result<(), Refusal>> {
        can_cast(self.world, self.id, id, aim.fields)
    }

    /// Orders it to walk into range, wait until it is free, turn and cast. It gives false for any other refusal. One that comes later ends the order, as `move` and `move_to` do.
    #[method]
    pub fn order_cast(
        &mut self,
        #[shown("skill id")] id: &str,
        aim: Request<AimFields>,
    ) -> Result<Result<(), Refusal>> {
        order_cast(self.world, self.id, id, aim.fields)
    }

    /// Kills it without a hit, whatever would save it. With no `source`, nobody has the credit and no `on_kill` runs.
    #[method]
    pub fn kill(&mut self, request: Request<KillFields>) -> Result<()> {
        kill_unit(self.world, self.id, request.fields)
    }

    /// Interrupts the timelines that keep it busy.
    #[method]
    pub fn interrupt(&mut self) -> Result<()> {
        together(self.world, |world| {
            interrupt_busy(world, self.id, Interruption::Interrupted);
            Ok(())
        })
    }

    /// Puts on an item. A corpse gets its buffs when it is revived.
    #[method]
    pub fn equip(&mut self, id: Ref<ItemModel>, request: Request<EquipFields>) -> Result<Option<ItemId>> {
        let model = self.world.content.model(&id).with(&request.changes, self.catalog())?;
        Ok(equip(self.world, self.id, model, request.fields.level.0)?.map(ItemId))
    }

    /// For a host: turns on or off the events that tell of each change to its resources, stats, stacks and cooldowns.
    #[method(query)]
    pub fn watch(&mut self, is_on: bool) -> Result<()> {
        self.view()?;
        watch_unit(self.world, self.id, is_on);
        Ok(())
    }

    /// Brings a corpse back, with full health by default.
    #[method]
    pub fn revive(&mut self, request: Request<ReviveFields>) -> Result<()> {
        revive_unit(self.world, self.id, request.fields.hp)
    }
}
