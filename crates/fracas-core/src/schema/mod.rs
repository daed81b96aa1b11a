//! How a table's fields are declared and checked. A host can declare tables of its own in the same way.

mod by_level;
mod catalog;
mod checked;
mod choice;
mod collection;
mod field;
mod limits;
mod model;
mod reader;
mod record;
mod reference;
mod storable;

pub use crate::base::Time;
pub use crate::{choice, field};
pub(crate) use by_level::{Values, list_value_names};
pub use catalog::Catalog;
pub(crate) use checked::{Allowance, Count, Height, Owner, Period, Position, Rate, Stacks, TileCost, TimeLeft, Wait};
pub use checked::{Length, Share};
pub use choice::Choice;
pub(crate) use choice::Flags;
pub use collection::ByName;
pub(crate) use collection::{SharedList, Tags};
pub use field::Field;
pub(crate) use field::{collect_all, number_within};
pub use fracas_macros::record;
pub use limits::Limits;
pub(crate) use model::{Model, Modelled};
pub use reader::RecordReader;
pub(crate) use record::Changes;
pub use record::{FieldInfo, Record, RecordInfo, Request};
pub use reference::{Listed, Ref};
