//! Fracas, through its public interface, with `on_tick` a native action or a Luau function.

use super::{Application, BASE_ATTACK, Churn, HEALTH, KINDS, PERIOD, PERIODIC_KINDS, duration, strength};
use crate::TICKS_PER_SECOND;
use fracas::{AddBuff, Result, Spawn, UnitId, World};
use std::ops::Range;

pub(crate) struct Engine<const IN_LUAU: bool> {
    world: World,
    units: Vec<UnitId>,
    kinds: Vec<String>,
}

fn definition(kind: usize, in_luau: bool) -> String {
    let [duration, period] = [duration(kind), PERIOD].map(|ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND));
    let strength = strength(kind);
    let pulse = match (kind < PERIODIC_KINDS, in_luau) {
        (false, _) => String::new(),
        (true, false) => {
            format!("period = {period}, on_tick = {{ {{ action = 'damage', args = {{ damage = {strength} }} }} }}")
        }
        (true, true) => format!(
            "period = {period}, on_tick = function(buff) world:damage({{ target = buff.carrier, damage = {strength} }}) end"
        ),
    };
    format!(
        "define.buff('kind_{kind}', {{ duration = {duration}, modifiers = {{ {{ stat = 'attack', flat = {strength} }} }}, {pulse} }})\n"
    )
}

impl<const IN_LUAU: bool> Engine<IN_LUAU> {
    fn begin(units: usize) -> Result<Self> {
        let game = format!(
            "define.game({{ stats = {{ max_hp = {HEALTH}, attack = {BASE_ATTACK} }} }}) define.unit('dummy', {{}})\n"
        );
        let buffs: String = (0..KINDS).map(|kind| definition(kind, IN_LUAU)).collect();
        let mut world = World::new(crate::load(&(game + &buffs))?.content(), 0);
        let units = (0..units).map(|_| world.spawn("dummy", Spawn::new())).collect::<Result<_>>()?;
        world.drain_events().for_each(drop);
        Ok(Engine { world, units, kinds: (0..KINDS).map(|kind| format!("kind_{kind}")).collect() })
    }

    fn play(&mut self, applications: &[Application], read: Range<usize>) -> Result<f64> {
        crate::report::step(&mut self.world)?;
        self.world.together(|world| {
            applications
                .iter()
                .try_for_each(|given| world.add_buff(self.units[given.unit], &self.kinds[given.kind], AddBuff::new()))
        })?;
        self.units[read].iter().map(|unit| self.world.stat(*unit, "attack")).sum()
    }
}

impl<const IN_LUAU: bool> Churn for Engine<IN_LUAU> {
    fn new(units: usize) -> Self {
        Self::begin(units).expect("the content is right")
    }

    fn tick(&mut self, applications: &[Application], read: Range<usize>) -> u64 {
        self.play(applications, read).expect("the requests are right") as u64
    }

    fn total_damage(&self) -> u64 {
        self.units
            .iter()
            .flat_map(|unit| self.world.resource(*unit, "hp"))
            .map(|hp| u64::from(HEALTH) - hp as u64)
            .sum()
    }

    fn live_buffs(&self) -> usize {
        self.units.iter().flat_map(|unit| self.world.buffs(*unit)).count()
    }
}
