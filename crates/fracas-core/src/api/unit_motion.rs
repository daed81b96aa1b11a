//! Where a unit is, and the orders that controllers give it.

use super::unit::{UnitMut, UnitView};
use crate::base::{Error, Id, Result, UnitId, metres, vector};
use crate::content::{Control, ForceFields, Immunity};
use crate::flow::area::{ask_auras_to_turn, ask_to_regroup};
use crate::flow::check_writable;
use crate::flow::override_field;
use crate::flow::unit::{
    LEEWAY, Probe, force_move, is_solid, land_on_feet, make_room, order_jump, order_turn, order_walk, order_walk_to,
    set_position,
};
use crate::flow::unit::{find_ground, footing_at, report_move, set_host_moved};
use crate::schema::Height;
use crate::schema::{Count, Length, Position, Rate, Request};
use crate::state::Unit;
use fracas_macros::members;
use glam::{Vec2, Vec3};

#[members(UNIT_MOTION)]
impl<'w> UnitView<'w> {
    /// Where it is: in three dimensions, its feet. Setting it teleports.
    #[field]
    pub fn position(&self) -> [f32; 3] {
        self.world.state.place_of_unit(self.unit).into()
    }

    /// Which way it looks along the ground, with length 1. Setting it ignores locks.
    #[field]
    pub fn facing(&self) -> [f32; 2] {
        self.unit.facing.into()
    }

    /// Metres above level 0. In the air only what blocks the air layer stops it.
    #[field]
    pub fn height(&self) -> f32 {
        self.unit.height()
    }

    /// Metres a second upward.
    #[field]
    pub fn rise(&self) -> f32 {
        self.unit.motion().rise()
    }

    /// Whether it stands on the ground.
    #[field]
    pub fn is_grounded(&self) -> bool {
        self.world.state.is_grounded(self.unit)
    }

    /// How it moved in the last tick, in metres a second.
    #[field]
    pub fn velocity(&self) -> [f32; 3] {
        self.unit.motion().velocity().extend(self.unit.motion().climb()).into()
    }

    /// In three dimensions, the metres from its feet to the top of its capsule.
    #[field]
    pub fn tallness(&self) -> f32 {
        self.unit.tallness()
    }

    /// Whether the host moves its body, and the engine only wishes for a velocity. The host sets this.
    #[field]
    pub fn is_host_moved(&self) -> bool {
        self.unit.motion().wish().is_some()
    }

    /// While the host moves it: its walk, its forced moves and its fall in the last tick, in metres a second.
    #[field]
    pub fn wished_velocity(&self) -> [f32; 3] {
        self.unit.motion().wish().unwrap_or_default().velocity.into()
    }

    /// The points that it has yet to walk through after `move_to`, the next one first.
    #[method]
    pub fn waypoints(&self) -> Vec<[f32; 2]> {
        self.unit.motion().points().map(Into::into).collect()
    }

    /// Metres walked in all, without forced moves and teleports.
    #[field]
    pub fn walked(&self) -> f64 {
        metres(self.unit.motion().walked())
    }

    /// The kind of the newest forced move under way.
    #[field]
    pub fn forced(&self) -> Option<&'w str> {
        self.unit.motion().forced_kind().map(|kind| &**kind)
    }

    /// How fast its movement, timelines, cooldowns and buffs run. At 0 it does not think either.
    #[field]
    pub fn time_scale(&self) -> f64 {
        self.unit.time_scale
    }

    /// The player whose inputs its controller should read.
    #[field]
    pub fn player(&self) -> Option<u32> {
        self.unit.player
    }

    /// Whom it is after, while they live and it could aim at them. A buff that `taunts` takes this over.
    #[field]
    pub fn target(&self) -> Option<UnitId> {
        self.world.state.target_of(self.unit).map(UnitId)
    }

    /// Whether it lives and nothing forbids this.
    #[method(gone = false)]
    pub fn can(&self, control: Control) -> bool {
        self.world.state.can(self.id, control)
    }

    /// Whether a buff or a timeline gives it this immunity.
    #[method(gone = false)]
    pub fn is_immune(&self, to: Immunity) -> bool {
        self.world.state.is_immune(self.id, to)
    }

    /// Whether its body would fit there.
    #[method(gone = false)]
    pub fn can_stand(&self, point: Vec3) -> bool {
        let state = &self.world.state;
        let probe =
            Probe { span: state.is_3d.then(|| (point.z, point.z + self.unit.tallness())), ..Probe::of(self.unit) };
        let is_in_way =
            |other: &Unit| probe.is_stopped_by(state, other) && probe.overlaps(point.truncate(), other, -LEEWAY);
        footing_at(self.world, point, self.unit.body_radius(), self.unit.model.layer.at_any_height()).is_some()
            && !(is_solid(state, self.unit) && state.units.iter().any(is_in_way))
    }
}

#[members(UNIT_ORDERS)]
impl UnitMut<'_> {
    fn unit(&mut self) -> Result<&mut Unit> {
        self.world.state.units.edit(self.id)
    }

    #[setter]
    pub fn set_position(&mut self, position: Position) -> Result<()> {
        set_position(self.world, self.id, position.0)
    }

    #[setter]
    pub fn set_facing(&mut self, facing: Vec2) -> Result<()> {
        self.unit()?.facing = facing.try_normalize().ok_or_else(|| Error::expected("a direction", &vector(facing)))?;
        ask_auras_to_turn(self.world, self.id);
        Ok(())
    }

    #[setter]
    pub fn set_height(&mut self, height: Height) -> Result<()> {
        self.unit()?.set_height(height.0);
        find_ground(self.world, self.id);
        land_on_feet(self.world, self.id);
        make_room(self.world, self.id);
        ask_to_regroup(self.world, self.id);
        Ok(())
    }

    #[setter]
    pub fn set_tallness(&mut self, tallness: Length) -> Result<()> {
        ask_to_regroup(self.world, self.id);
        override_field(self.world, self.id, "tallness", &tallness.0.into())
    }

    #[setter]
    pub fn set_host_moved(&mut self, is_on: bool) -> Result<()> {
        set_host_moved(self.world, self.id, is_on)
    }

    /// For a host: says where its body has moved to, and whether it then stands on something. It meets all that lies on the way, and its forced moves go on.
    #[method]
    pub fn report_move(&mut self, to: Position, grounded: bool) -> Result<()> {
        report_move(self.world, self.id, to.0, grounded)
    }

    #[setter]
    pub fn set_rise(&mut self, rise: f32) -> Result<()> {
        self.unit()?.set_rise(rise);
        Ok(())
    }

    #[setter]
    pub fn set_time_scale(&mut self, scale: Rate) -> Result<()> {
        self.unit()?.time_scale = scale.0;
        Ok(())
    }

    #[setter]
    pub fn set_player(&mut self, player: Option<Count>) -> Result<()> {
        self.unit()?.player = player.map(|player| player.0);
        Ok(())
    }

    #[setter]
    pub fn set_target(&mut self, target: Option<UnitId>) -> Result<()> {
        self.unit()?.target = target.map(Id::from);
        Ok(())
    }

    /// Orders it to walk this way until told otherwise. A length under 1 is slower, and nil stops it.
    #[method(name = "move")]
    pub fn walk(&mut self, direction: Option<Vec2>) -> Result<()> {
        order_walk(self.world, self.id, direction.unwrap_or_default())
    }

    /// Orders it to walk there, round walls. With no way there it stops, and the result is false. It finds a new way when
    /// the map changes.
    #[method]
    pub fn move_to(&mut self, point: Position) -> Result<bool> {
        order_walk_to(self.world, self.id, point.0)
    }

    /// Orders it to turn, if it may.
    #[method]
    pub fn face(&mut self, direction: Vec2) -> Result<bool> {
        order_turn(self.world, self.id, direction)
    }

    /// Orders it to leave the ground at this speed, if it is there and may.
    #[method]
    pub fn jump(&mut self, speed: Length) -> Result<bool> {
        order_jump(self.world, self.id, speed.0)
    }

    /// Starts a forced move. False if it is immune, or a teleport has nowhere to land.
    #[method]
    pub fn force(&mut self, #[shown("Force")] force: Request<ForceFields>) -> Result<bool> {
        force_move(self.world, self.id, &force.fields, None)
    }

    /// Ends its forced moves.
    #[method]
    pub fn stop_forces(&mut self) -> Result<()> {
        check_writable(self.world)?;
        self.world.state.stop_forces(self.id, None);
        Ok(())
    }
}
