//! The requests that add and select buffs.

use super::BuffModel;
use crate::base::{Id, Name, Table, Time, UnitId};
use crate::schema::{Count, Owner, Ref, Values, record};

record! {
    /// Which of a unit's buffs. An empty table means all.
    pub(crate) struct SelectionFields as "Selection" {
        /// Only those of this model.
        id: Option<Ref<BuffModel>>,
        /// Only those with this tag.
        tag: Option<Name>,
        /// Only those from this caster.
        caster: Option<UnitId>,
        /// At most this many.
        count: Option<Count>,
        /// For `dispel`: who does it, passed to `on_remove`.
        by: Option<Id>,
    }
    builder Selection;
}

record! {
    /// What varies from one use of a buff to the next. It may also override any field of the model.
    pub(crate) struct AddBuffFields as "AddBuff" {
        /// Who gives it. No caster counts as one caster.
        caster: Option<UnitId>,
        /// How many stacks to add. By default 1.
        stacks: Option<Count>,
        /// How long it lasts, instead of the model's.
        duration: Option<Time>,
        /// Put over the model's `data` in a new instance.
        data: Table,
        /// It lasts only while an owner holds it.
        owner: Option<Owner>,
/// Its level. By default that of the hook which asks for it, or else 1.
        level: Option<Count>,
        /// Put over the values of the hook which asks for it.
        values: Values,

    }
    overrides BuffModel;
    builder AddBuff;
}
