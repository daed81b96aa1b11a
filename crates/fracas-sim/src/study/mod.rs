//! What one fight was made of: who was in it, what each dealt and took, and how they died.

mod chronicle;
mod html;
mod meters;
mod recap;
mod roster;
mod sums;

pub use chronicle::Chronicle;
pub use html::fight_page;
pub use meters::{Death, Meters, SkillMeter, UnitMeter, Uptime};
pub use recap::{Recap, Recaps, Standing};
pub use roster::Roster;
pub use sums::Sums;
pub(crate) use sums::{Means, share_out};
