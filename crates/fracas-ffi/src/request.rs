//! The common requests, as structs. `fracas_call` reaches all the others.

use crate::boundary::{FracasStatus, Out, optional_text, sized, text};
use crate::world::{FracasWorld, credited, with_world};
use fracas_core::{AddBuff, Aim, Damage, Spawn, Table, Value};
use std::ffi::c_char;

/// What varies from one spawned unit to the next.
#[repr(C)]
pub struct FracasSpawn {
    /// sizeof(FracasSpawn).
    size: u32,
    /// Units on other teams are foes.
    team: i32,
    /// Where it stands.
    position: [f32; 2],
    /// Which way it looks. Zero means along x.
    facing: [f32; 2],
    /// The player whose inputs it reads, or 0.
    player: u32,
}

/// What a cast is aimed at. With none of these, it goes the way the caster faces.
#[repr(C)]
pub struct FracasAim {
    /// sizeof(FracasAim).
    size: u32,
    /// Whether `point` counts.
    has_point: bool,
    /// A place.
    point: [f32; 2],
    /// A direction, or zero.
    direction: [f32; 2],
    /// A unit, or 0.
    target: u64,
}

/// What varies from one use of a buff to the next.
#[repr(C)]
pub struct FracasAddBuff {
    /// sizeof(FracasAddBuff).
    size: u32,
    /// How many stacks. 0 means 1.
    stacks: u32,
    /// Who gives it, or 0. They may have been removed.
    caster: u64,
    /// Seconds that it lasts. 0 means as the model has it.
    duration: f64,
}

/// A hit.
#[repr(C)]
pub struct FracasDamage {
    /// sizeof(FracasDamage).
    size: u32,
    /// Who deals it, or 0. They may have been removed.
    source: u64,
    /// Who takes it.
    target: u64,
    /// How much.
    amount: f64,
    /// In which channel. Null means the first.
    channel: *const c_char,
}

fn unless_zero(vector: [f32; 2]) -> Option<[f32; 2]> {
    (vector != [0.0; 2]).then_some(vector)
}

/// Brings a unit into the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_spawn(
    world: *mut FracasWorld,
    model: *const c_char,
    request: *const FracasSpawn,
    unit: *mut u64,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let model = text(model, "model")?;
            let &FracasSpawn { team, position, facing, player, .. } = sized(request)?;
            let out = Out::new(unit, "unit")?;
            let request = Spawn::new()
                .team(team)
                .position(position)
                .with("facing", unless_zero(facing))
                .with("player", (player > 0).then_some(player));
            out.put(own.world.spawn(model, request)?.into());
            Ok(())
        })
    }
}

/// Casts a skill. `refusal` may be null. It is given null if the cast started, or else a name such as "cooldown".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_cast(
    world: *mut FracasWorld,
    unit: u64,
    skill: *const c_char,
    request: *const FracasAim,
    refusal: *mut *const c_char,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let &FracasAim { has_point, point, direction, target, .. } = sized(request)?;
            let aim = Aim::new()
                .with("point", has_point.then_some(point))
                .with("direction", unless_zero(direction))
                .with("target", own.optional_unit(target)?);
            let reason = own.world.cast(own.unit(unit)?, text(skill, "skill")?, aim)?.err();
            if let Ok(out) = Out::new(refusal, "refusal") {
                out.put(reason.map_or(std::ptr::null(), |reason| own.names.get(reason.name())));
            }
            Ok(())
        })
    }
}

/// Adds a buff, or adds it again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_add_buff(
    world: *mut FracasWorld,
    unit: u64,
    buff: *const c_char,
    request: *const FracasAddBuff,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let &FracasAddBuff { stacks, caster, duration, .. } = sized(request)?;
            let request = credited(caster)?.into_iter().fold(AddBuff::new().stacks(stacks.max(1)), AddBuff::caster);
            let request = if duration == 0.0 { request } else { request.duration(duration) };
            Ok(own.world.add_buff(own.unit(unit)?, text(buff, "buff")?, request)?)
        })
    }
}

/// Deals a hit, with everything that it sets off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_damage(world: *mut FracasWorld, request: *const FracasDamage) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let &FracasDamage { source, target, amount, channel, .. } = sized(request)?;
            let amount = optional_text(channel, "channel")?
                .map_or(Value::from(amount), |channel| Table::from_iter([(channel, amount)]).into());
            Ok(own.world.damage(Damage::new(own.unit(target)?, amount).source(credited(source)?))?)
        })
    }
}

/// Moves a unit there at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_set_position(world: *mut FracasWorld, unit: u64, x: f32, y: f32) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let unit = own.unit(unit)?;
            let [_, _, z] = own.world.unit(unit)?.position();
            Ok(own.world.set_position(unit, [x, y, z])?)
        })
    }
}

/// Takes a unit, buff, skill, item, timeline, bullet or area out of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_remove(world: *mut FracasWorld, id: u64) -> FracasStatus {
    unsafe { with_world(world, |own| Ok(own.world.remove(own.live(id)?)?)) }
}
