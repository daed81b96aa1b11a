//! Proof, tick by tick, that a fight survives a rollback and a save.

use crate::Fight;
use ciborium::Value as Cbor;
use fracas_core::{Content, Error, Event, Id, Input, Result, World, unseal};

/// Steps a fight, and does each tick twice more: from a snapshot, and from saved bytes.
#[derive(Debug)]
pub struct SyncTest {
    rolled_back: World,
    reloaded: World,
}

impl SyncTest {
    /// `duplicate` is the fight's content again. In a VM of its own, it also shows up state that hides in the first.
    pub fn new(fight: &Fight, duplicate: &Content) -> SyncTest {
        SyncTest { rolled_back: World::new(fight.world.content(), 0), reloaded: World::new(duplicate, 0) }
    }

    /// As [`Fight::step`].
    ///
    /// # Errors
    /// If a repeat ends in another state or has other events. The error names the tick, the instance and the field.
    pub fn step(&mut self, fight: &mut Fight, inputs: &[Input]) -> Result<()> {
        self.rolled_back.restore(&fight.world.snapshot()?)?;
        self.reloaded
            .load_state(&fight.world.save_state()?)
            .map_err(|error| error.about(format_args!("tick {}", fight.world.tick())))?;
        fight.step(inputs)?;
        let wanted = fight.world.save_state()?;
        for (world, route) in [(&mut self.rolled_back, "a rollback"), (&mut self.reloaded, "a save and a load")] {
            inputs.iter().try_for_each(|input| world.give(input))?;
            world.step()?;
            let found = world.save_state()?;
            let difference = if found == wanted {
                first_event(fight.events(), world.drain_events())
            } else {
                Some(first_field(unseal("state", &wanted)?, unseal("state", &found)?))
            };
            if let Some(difference) = difference {
                return Err(Error::new(format!("mismatch in tick {} after {route}: {difference}", fight.world.tick()))
                    .with_help("a hook may keep nothing between calls except in `data`"));
            }
        }
        Ok(())
    }
}

/// Where two worlds' saved states first differ, with the instance, the field and both values. It is
/// for peers whose hashes disagree.
///
/// # Errors
/// If either is not what `World::save_state` gives.
pub fn first_difference(own: &[u8], other: &[u8]) -> Result<Option<String>> {
    let [own, other] = [unseal("state", own)?, unseal("state", other)?];
    Ok((own != other).then(|| first_field(own, other)))
}

fn first_event(wanted: &[Event], found: impl Iterator<Item = Event>) -> Option<String> {
    let plain = |mut event: Event| {
        event.explanation = None;
        event
    };
    let wanted: Vec<_> = wanted.iter().cloned().map(plain).collect();
    let found: Vec<_> = found.map(plain).collect();
    let index = (0..wanted.len().max(found.len())).find(|&index| wanted.get(index) != found.get(index))?;
    let shown = |event: Option<&Event>| event.map_or("nothing".into(), ToString::to_string);
    Some(format!("the event `{}` became `{}`", shown(wanted.get(index)), shown(found.get(index))))
}

fn first_field(wanted: &[u8], found: &[u8]) -> String {
    let [wanted, found] = [wanted, found].map(|bytes| ciborium::from_reader(bytes).unwrap_or(Cbor::Null));
    descend(&wanted, &found, "the world", "")
}

fn field<'a>(value: &'a Cbor, name: &str) -> Option<&'a Cbor> {
    value.as_map()?.iter().find(|(key, _)| key.as_text() == Some(name)).map(|(_, value)| value)
}

/// Such as `buff#3 "burn"`.
fn instance(value: &Cbor) -> Option<String> {
    let id = Id::try_from(u64::try_from(field(value, "id")?.as_integer()?).ok()?).ok()?;
    Some(format!("{id} \"{}\"", field(value, "model")?.as_array()?.first()?.as_text()?))
}

fn shown(value: &Cbor) -> String {
    serde_json::to_string(value).unwrap_or_default().chars().take(120).collect()
}

/// Each part with its label. An entry of `data` is a pair, whose key is a better label than its place.
fn parts(value: &Cbor) -> Vec<(String, &Cbor)> {
    let key_of = |item| Some((field(Cbor::as_array(item)?.first()?, "text")?.as_text()?, item.as_array()?.get(1)?));
    match value {
        Cbor::Map(entries)
            if entries.len() == 1 && (field(value, "number").is_some() || field(value, "table").is_some()) =>
        {
            vec![(String::new(), &entries[0].1)]
        }
        Cbor::Map(entries) => entries
            .iter()
            .map(|(key, value)| (format!(".{}", key.as_text().map_or_else(|| shown(key), Into::into)), value))
            .collect(),
        Cbor::Array(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| {
                key_of(item).map_or((format!("[{}]", index + 1), item), |(key, value)| (format!(".{key}"), value))
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// A named part that only one of the two has: its label, and how each shows it.
fn lone_part(wanted: &Cbor, found: &Cbor) -> Option<(String, String, String)> {
    let only_in = |one, other| {
        let others = parts(other);
        let is_lone =
            |(label, _): &(String, &Cbor)| label.starts_with('.') && others.iter().all(|other| other.0 != *label);
        parts(one).into_iter().find(is_lone).map(|(label, value)| (label, shown(value)))
    };
    let lost = only_in(wanted, found).map(|(label, was)| (label, was, "nothing".into()));
    lost.or_else(|| only_in(found, wanted).map(|(label, now)| (label, "nothing".into(), now)))
}

fn descend(wanted: &Cbor, found: &Cbor, owner: &str, path: &str) -> String {
    let own = instance(wanted);
    let (owner, path) = own.as_deref().map_or((owner, path), |own| (own, ""));
    match parts(wanted).into_iter().zip(parts(found)).find(|(wanted, found)| wanted != found) {
        Some(((label, wanted), (other, found))) if label == other => {
            descend(wanted, found, owner, &format!("{path}{label}"))
        }
        _ => {
            let (label, was, now) = lone_part(wanted, found).unwrap_or((String::new(), shown(wanted), shown(found)));
            format!("{owner}, field `{}`: {was} became {now}", format!("{path}{label}").trim_start_matches('.'))
        }
    }
}
