//! Events under rollback.

use fracas_core::Certainty;

use crate::boundary::{FracasStatus, Out, check_size};
use crate::read::{FracasEvent, check_array};
use crate::world::{FracasWorld, with_world};

/// How far an event can be trusted.
#[repr(C)]
pub enum FracasCertainty {
    /// It has happened for the first time. Show it now.
    Predicted = 0,
    /// It was predicted, and no rollback can reach it any more.
    Confirmed = 1,
    /// It was predicted, and a rollback undid it.
    Cancelled = 2,
}

/// News of one event.
#[repr(C)]
pub struct FracasPrediction {
    /// The same in the two pieces of news of one event.
    ticket: u64,
    /// What is known now.
    certainty: FracasCertainty,
    /// The event, as it last happened.
    event: FracasEvent,
}

/// Takes the world's events as predictions. Call it after every step, those played again included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_observe(world: *mut FracasWorld) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.predictions.observe(&mut own.world);
            Ok(())
        })
    }
}

/// Says that no rollback will undo this tick, or any before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_confirm(world: *mut FracasWorld, tick: u64) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.predictions.confirm(tick);
            Ok(())
        })
    }
}

/// Takes up to `capacity` pieces of news, oldest first. `count` is given how many were written. `fracas_event_field` then
/// reads their events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_predictions(
    world: *mut FracasWorld,
    items: *mut FracasPrediction,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            check_size::<FracasPrediction>(item_size, "item_size")?;
            let out = check_array(items, capacity).and(Out::new(count, "count"))?;
            own.news.extend(own.predictions.drain());
            own.last_read.clear();
            for (index, news) in own.news.drain(..capacity.min(own.news.len())).enumerate() {
                let certainty = match news.certainty {
                    Certainty::Predicted => FracasCertainty::Predicted,
                    Certainty::Confirmed => FracasCertainty::Confirmed,
                    _ => FracasCertainty::Cancelled,
                };
                let event = FracasEvent::of(&news.event, &mut own.names);
                items.add(index).write(FracasPrediction { ticket: news.ticket, certainty, event });
                own.last_read.push(news.event);
            }
            out.put(own.last_read.len());
            Ok(())
        })
    }
}

/// How many pieces of news are waiting to be read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_prediction_count(world: *mut FracasWorld, count: *mut usize) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.news.extend(own.predictions.drain());
            Out::new(count, "count").map(|out| out.put(own.news.len()))
        })
    }
}
