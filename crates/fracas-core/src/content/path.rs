//! The paths that bullets and areas take.

use crate::base::{Error, Function, Name, Result, Table, Value};
use crate::schema::{Catalog, Length, Period, Rate, Record, choice, collect_all, field, record};

choice!(
    /// What a wall does to a bullet or an area.
    pub AtWall { End = "end", Slide = "slide", Bounce = "bounce", Pass = "pass" }
);

choice!(pub(crate) PathKind { Straight = "straight", Eased = "eased", Homing = "homing", Orbit = "orbit", Wave = "wave", Lob = "lob" });

record! {
    /// The path `{ kind = "eased" }`: straight, while the speed changes.
    pub(crate) struct Eased as "Eased" {
        /// The speed that it reaches.
        to: Length,
        /// Seconds until it does.
        over: Period,
        /// 1 changes evenly, 2 starts gently, and 0.5 starts sharply.
        power: Rate = 1,
    }
}

record! {
    /// The path `{ kind = "homing" }`: toward its `target` while that lives and can be hit, or else the nearest unit it could touch.
    pub(crate) struct Homing as "Homing" {
        /// Degrees that it can turn in a second. Left out, it turns at once.
        turn: Option<Length>,
        /// How far it looks for the nearest.
        range: Length = 100,
        /// It looks only for units with this tag.
        tag: Option<Name>,
    }
}

record! {
    /// The path `{ kind = "orbit" }`: round its `target`, or else its caster, starting on the side of its `direction`. With them gone it flies straight.
    pub(crate) struct Orbit as "Orbit" {
        /// The distance that it keeps.
        radius: Length,
        /// Whether it turns from y toward x, rather than from x toward y.
        reverse: bool,
    }
}

record! {
    /// The path `{ kind = "wave" }`: from side to side about a straight line.
    pub(crate) struct Wave as "Wave" {
        /// How far it swings to each side. Below 0 it starts on the other.
        amplitude: f32,
        /// Seconds for a whole swing.
        period: Period,
    }
}

record! {
    /// The path `{ kind = "lob" }`: straight, in hops. It needs a `duration`.
    pub(crate) struct Lob as "Lob" {
        /// The height of the first hop. Shorter hops are lower.
        height: Length = 1,
        /// The shares of its duration at which it lands, rising.
        landings: Vec<f64> = vec![1],
    }
    finish check_landings;
}

fn check_landings(lob: Lob, _: &Catalog) -> Result<Lob> {
    let before = [0.0].iter().chain(&lob.landings);
    let rises = |(before, at): (&f64, &f64)| {
        if before < at && *at <= 1.0 {
            Ok(())
        } else {
            Err(Error::predicate("must rise, from above 0 to at most 1").under("landings"))
        }
    };
    collect_all(before.zip(&lob.landings).map(rises)).map(|_| lob)
}

#[derive(Clone, Debug)]
pub(crate) enum Path {
    Straight,
    Eased(Eased),
    Homing(Homing),
    Orbit(Orbit),
    Wave(Wave),
    Lob(Lob),
    Custom(Function),
}

field!(
    Path,
    "\"straight\" | \"homing\" | \"lob\" | Eased | Homing | Orbit | Wave | Lob | function",
    |value, catalog| {
        let (kind, rest) = match value {
            Value::Function(_) => return Function::read(value, catalog).map(Path::Custom),
            Value::Table(table) => (catalog.read("kind", table.get("kind").clone())?, table.without("kind")),
            _ => (PathKind::read(value, catalog)?, Table::new()),
        };
        match kind {
            PathKind::Straight if rest.is_empty() => Ok(Path::Straight),
            PathKind::Straight => Err(Error::predicate("is straight, which takes no other fields")),
            PathKind::Eased => Eased::from_table(&rest, catalog).map(Path::Eased),
            PathKind::Homing => Homing::from_table(&rest, catalog).map(Path::Homing),
            PathKind::Orbit => Orbit::from_table(&rest, catalog).map(Path::Orbit),
            PathKind::Wave => Wave::from_table(&rest, catalog).map(Path::Wave),
            PathKind::Lob => Lob::from_table(&rest, catalog).map(Path::Lob),
        }
    }
);
