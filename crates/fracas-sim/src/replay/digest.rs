//! The check that a fight went as it was recorded.

use crate::Fight;
use fracas_core::{EventKind, Result, UnitId};
use xxhash_rust::xxh3::Xxh3Default;

/// What a replay verifies: only what a player could see, so that it holds when a later engine's state has more fields.
/// Changing what goes into it is a new format.
#[derive(Clone, Default)]
pub(super) struct Digest(Xxh3Default);

impl Digest {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        for number in numbers {
            self.0.update(&number.to_le_bytes());
        }
    }

    pub(super) fn add_events(&mut self, fight: &Fight) {
        use EventKind::{BuffAdd, BuffEnd, Cast, Death, Finish, Fire, Heal, Hit, Place, Revive, Spawn};
        for event in fight.events().iter().filter(|event| {
            [Spawn, Death, Revive, Cast, Hit, Heal, BuffAdd, BuffEnd, Fire, Place, Finish].contains(&event.kind)
        }) {
            for text in [event.kind.name(), &event.name].iter() {
                self.0.update(text.as_bytes());
            }
            let [source, target] = [event.source, event.target].map(|unit| unit.map_or(0, UnitId::number) as f64);
            self.numbers([
                event.tick as f64,
                source,
                target,
                event.amount,
                event.position[0].into(),
                event.position[1].into(),
            ]);
        }
    }

    /// Adds where everyone stands, and starts afresh.
    pub(super) fn close(&mut self, fight: &Fight) -> Result<u64> {
        let world = fight.world();
        for unit in world.units() {
            let [x, y] = world.position(unit).unwrap_or_default();
            self.numbers([unit.number() as f64, x.into(), y.into(), world.resource(unit, "hp")?]);
            if world.content().dimensions() == 3 {
                self.numbers([world.unit(unit)?.height().into()]);
            }
        }
        Ok(std::mem::take(&mut self.0).digest())
    }
}
