//! Fracas as a C library. `include/fracas.h` is generated from this crate, and starts with the rules for every call.
#![allow(clippy::missing_safety_doc, reason = "every function has the same contract, which the header states once")]
#![allow(unreachable_pub, reason = "the header is generated from what is `pub`, and C is the only caller")]

mod answer;
mod boundary;
mod pack;
mod prediction;
mod read;
mod record;
mod request;
mod state;
mod value;
mod world;
