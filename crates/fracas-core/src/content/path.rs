//! The paths that bullets and areas take.

use crate::base::{Error, Function, Name, Result, Table, Value};
use crate::schema::{Catalog, Field, Length, Period, Rate, Record, choice, collect_all, field, record};
use std::sync::Arc;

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
    /// The path `{ kind = "orbit" }`: round its `target`, or else its caster, starting on the side of its `direction`. With them gone it flies straight. In a list with `"homing"`, `"straight"` or a function, it circles the point that those move.
    pub(crate) struct Orbit as "Orbit" {
        /// The distance that it keeps.
        radius: Length,
        /// Whether it turns from y toward x, rather than from x toward y.
        reverse: bool,
        /// Seconds for one turn. By default it circles at its `speed`.
        period: Option<Period>,
        /// About a centre that another path moves: the degrees from x at which it starts.
        phase: f32 = 0,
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
    /// Several at once.
    All(Arc<[Path]>),
}

impl Path {
    #[inline]
    pub(crate) fn parts(&self) -> &[Path] {
        if let Path::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    pub(crate) fn lob(&self) -> Option<&Lob> {
        self.parts().iter().find_map(|part| if let Path::Lob(lob) = part { Some(lob) } else { None })
    }

    pub(crate) fn is_homing(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Path::Homing(_)))
    }

    /// The orbit that goes round a unit, as one does unless another part moves its centre.
    pub(crate) fn anchored_orbit(&self) -> Option<&Orbit> {
        let travels =
            self.parts().iter().any(|part| matches!(part, Path::Straight | Path::Homing(_) | Path::Custom(_)));
        self.parts()
            .iter()
            .find_map(|part| if let Path::Orbit(orbit) = part { Some(orbit) } else { None })
            .filter(|_| !travels)
    }
}

fn read_parts(value: &Value, catalog: &Catalog) -> Result<Path> {
    let parts = Vec::<Path>::read(value, catalog)?;
    if parts.len() > MOST_PARTS || parts.iter().any(|part| matches!(part, Path::All(_))) {
        return Err(Error::predicate(format!("must be a plain list of at most {MOST_PARTS} paths")));
    }
    Ok(Path::All(parts.into()))
}

const MOST_PARTS: usize = 8;

field!(
    Path,
    "\"straight\" | \"homing\" | \"lob\" | Eased | Homing | Orbit | Wave | Lob | function | { any }",
    |value, catalog| {
        let (kind, rest) = match value {
            Value::Function(_) => return Function::read(value, catalog).map(Path::Custom),
            Value::Table(table) if table.is_empty() => {
                return Err(Error::predicate("is empty, but must be a path or a list of them"));
            }
            Value::Table(table) if !table.list().is_empty() => return read_parts(value, catalog),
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
