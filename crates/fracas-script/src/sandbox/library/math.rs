//! Maths that gives the same bits everywhere. C libraries disagree on these, so they go through `libm`.

use crate::vm::{Lua, Native, Slot, Type};
use fracas_core::{Error, Result};
use std::ffi::CStr;

macro_rules! unary {
    ($($name:ident = $text:literal),*) => {
        /// The compiler must not call its own versions directly.
        pub(crate) const REPLACED: &[&str] = &[$(concat!("math.", stringify!($name)),)* "math.atan2", "math.pow", "math.log"];

        const UNARY: &[(&CStr, Native)] = &[$(($text, |lua| give(lua, libm::$name(lua.number_argument(1))))),*];
    };
}

unary!(
    sin = c"sin",
    cos = c"cos",
    tan = c"tan",
    asin = c"asin",
    acos = c"acos",
    atan = c"atan",
    sinh = c"sinh",
    cosh = c"cosh",
    tanh = c"tanh",
    exp = c"exp",
    log10 = c"log10"
);

const OTHERS: &[(&CStr, Native)] = &[
    (c"atan2", |lua| give(lua, libm::atan2(lua.number_argument(1), lua.number_argument(2)))),
    (c"pow", |lua| give(lua, libm::pow(lua.number_argument(1), lua.number_argument(2)))),
    (c"log", log),
    (c"random", random),
    (c"randomseed", |_| {
        Err(Error::new("`math.randomseed` is not allowed: the world has the seed")
            .with_help("for numbers that go on by themselves, use `world:random(stream)`"))
    }),
];

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    super::within(lua, globals, c"math", |math| {
        [UNARY, OTHERS].iter().for_each(|natives| super::replace(lua, math, natives))
    });
    super::within(lua, globals, c"vector", |vector| super::replace(lua, vector, &[(c"angle", angle)]));

    // `a ^ b` is compiled as `a ^ __fracas_exponent(b)`, which gives this table, so that its `__pow` does the work.
    lua.push_table(0, 0);
    lua.push_table(0, 1);
    lua.push_native(c"pow", |lua| give(lua, libm::pow(lua.number_argument(1), lua.runtime().exponent.get())), 0);
    lua.set_field(-2, c"__pow");
    lua.freeze(-1);
    lua.set_metatable(-2);
    lua.freeze(-1);
    lua.push_native(c"pow", exponent, 1);
    lua.set_field(globals, c"__fracas_exponent");
}

fn give(lua: Lua<'_>, number: f64) -> Result<i32> {
    lua.push_number(number);
    Ok(1)
}

fn exponent(lua: Lua<'_>) -> Result<i32> {
    // It has a `__pow` of its own, or else Luau says what is wrong with it.
    let Some(number) = lua.to_number(1) else {
        lua.set_top(1);
        return Ok(1);
    };
    lua.runtime().exponent.set(number);
    lua.push_capture(1);
    Ok(1)
}

fn log(lua: Lua<'_>) -> Result<i32> {
    let number = lua.number_argument(1);
    give(
        lua,
        match (lua.type_of(2) != Type::Nil).then(|| lua.number_argument(2)) {
            None => libm::log(number),
            Some(2.0) => libm::log2(number),
            Some(10.0) => libm::log10(number),
            Some(base) => libm::log(number) / libm::log(base),
        },
    )
}

fn random(lua: Lua<'_>) -> Result<i32> {
    let bounds = match lua.top() {
        0 => None,
        1 => Some((1.0, lua.number_argument(1).trunc())),
        _ => Some((lua.number_argument(1).trunc(), lua.number_argument(2).trunc())),
    };
    if bounds.is_some_and(|(low, high)| !(0.0..=f64::MAX).contains(&(high - low))) {
        return Err(Error::new("`math.random` was given an interval that is empty"));
    }
    let share = lua.world(|world| world.random("default"))?;
    give(lua, bounds.map_or(share, |(low, high)| low + (share * (high - low + 1.0)).floor()))
}

fn angle(lua: Lua<'_>) -> Result<i32> {
    let [a, b] = [1, 2].map(|slot| lua.vector_argument(slot).map(f64::from));
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let cross = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
    let angle = libm::atan2(dot(cross, cross).sqrt(), dot(a, b));
    let is_backward = lua.type_of(3) != Type::Nil && dot(cross, lua.vector_argument(3).map(f64::from)) < 0.0;
    give(lua, if is_backward { -angle } else { angle })
}
