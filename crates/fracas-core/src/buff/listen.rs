//! Hook points, triggers, and calling the buffs that listen at them.

use super::BuffModel;
use crate::content::{Field, Held, Record, choice, field, record};
use crate::hook::{Hook, Site};
use crate::store::AHEAD;
use crate::unit::Life;
use crate::{Category, Content, Error, Function, Id, Result, Table, Value, World};
use smallvec::SmallVec;

/// A place where buffs are called: one of the engine's hooks, or after those a game's trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point(usize);

macro_rules! points {
    ($($constant:ident = $index:literal, $field:ident;)*) => {
        const NAMES: &[&str] = &[$(stringify!($field)),*];

        impl Point {
            $(pub(crate) const $constant: Point = Point($index);)*

            pub(super) fn fields(model: &BuffModel) -> impl Iterator<Item = (Point, &Option<Hook>)> {
                [$((Point::$constant, &model.$field)),*].into_iter()
            }
        }
    };
}

points! {
    ON_RECEIVE_BUFF = 0, on_receive_buff;
    ON_HIT = 1, on_hit;
    ON_HURT = 2, on_hurt;
    ON_ABSORB = 3, on_absorb;
    ON_LETHAL = 4, on_lethal;
    AFTER_HIT = 5, after_hit;
    AFTER_HURT = 6, after_hurt;
    ON_KILL = 7, on_kill;
    ON_DEATH = 8, on_death;
    ON_HEAL = 9, on_heal;
    ON_HEALED = 10, on_healed;
    AFTER_HEALED = 11, after_healed;
    ON_CAST = 12, on_cast;
    AFTER_CAST = 13, after_cast;
    ON_SPAWN = 14, on_spawn;
    ON_REVIVE = 15, on_revive;
}

impl Point {
    /// Later triggers share the last bit, which only costs a wasted look.
    pub(super) fn bit(self) -> u32 {
        1 << self.0.min(31)
    }

    fn name(self, content: &Content) -> &str {
        NAMES.get(self.0).copied().unwrap_or_else(|| &content.ids(Category::Trigger)[self.0 - NAMES.len()])
    }

    pub(crate) fn trigger(name: &str, content: &Content) -> Result<Point> {
        content.index_of(Category::Trigger, name).map(|index| Point(NAMES.len() + index))
    }
}

/// A trigger with a hook's name would take that hook's listeners. Only those up to `on_revive` may be refused: a pack
/// may already have a trigger with the name of any hook that is added.
pub(crate) fn check_trigger_id(id: &str) -> Result<()> {
    if NAMES[..=Point::ON_REVIVE.0].contains(&id) {
        return Err(Error::predicate("has the name of one of the engine's hooks")
            .with_help("`on` takes a hook's name with no definition"));
    }
    Ok(())
}

// A pack's own triggers come first, so a hook that a later engine adds cannot take one over.
field!(Point, "trigger id", |value, content| {
    let name = value.as_str().ok_or_else(|| Error::expected("the name of a trigger or a hook", value))?;
    if content.has(Category::Trigger, name) {
        return Point::trigger(name, content);
    }
    let known = || content.ids(Category::Trigger).iter().map(|id| &**id).chain(NAMES.iter().copied());
    NAMES
        .iter()
        .position(|known| *known == name)
        .map(Point)
        .ok_or_else(|| Error::unknown("trigger or hook", name, known()))
});

choice!(Scope { Carrier = "carrier", World = "world" });

record! {
    /// A hook point of the game's own. It is defined by name alone: `define.trigger("card_drawn")`.
    pub(crate) struct TriggerModel as "TriggerModel" {}
}

record! {
    /// The long form of an entry in `on`. An entry may also be a hook alone, or a list of these.
    pub(crate) struct Listener as "Listener" {
        /// `(buff, event)`: what to do.
        run: Hook,
        /// A query `(buff, event)` that says whether to run.
        when: Option<Function>,
        /// `"world"` hears it whoever it happens to.
        scope: Scope = "carrier",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Listens(Vec<Listener>);

/// An entry of `on` as a list of long forms.
pub(super) fn long_forms(value: &Value) -> Vec<Value> {
    let is_long =
        |item: &Value| item.as_table().is_some_and(|item| !item.get("when").is_nil() || !item.get("scope").is_nil());
    match value {
        Value::Nil => Vec::new(),
        Value::Table(table) if table.list().iter().any(is_long) => table.list().to_vec(),
        Value::Table(table) if !table.keyed().is_empty() => {
            vec![crate::table! { scope: "carrier" }.under(table).into()]
        }
        hook => vec![crate::table! { scope: "carrier", run: hook.clone() }.into()],
    }
}

field!(Listens, "Hook | Listener", |value, content| {
    crate::content::all(
        long_forms(value).iter().map(|form| Listener::from_table(crate::content::table_of(form)?, content)),
    )
    .map(Listens)
});

impl Listens {
    pub(super) fn at(&self, point: Point) -> impl Iterator<Item = Listening> {
        self.0.iter().map(move |listener| Listening { point, listener: listener.clone() })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Listening {
    pub(super) point: Point,
    listener: Listener,
}

impl Listening {
    pub(super) fn plain(point: Point, run: Hook) -> Listening {
        Listening { point, listener: Listener { run, when: None, scope: Scope::Carrier } }
    }

    pub(super) fn hears_all(&self) -> bool {
        self.listener.scope == Scope::World
    }
}

/// A buff's place in the order of calls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u64, pub(crate) Id);

impl Rank {
    #[inline]
    pub(super) fn new(model: &BuffModel, id: Id) -> Rank {
        // These bits sort as the number does. Adding zero makes -0 and 0 one priority.
        let bits = (model.priority + 0.0).to_bits();
        Rank(if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }, id)
    }
}

/// For each point, the buffs that hear it wherever it happens, in the order of calls.
#[derive(Clone, Default)]
pub(crate) struct WorldListeners(Vec<Vec<Rank>>);

impl WorldListeners {
    #[inline]
    pub(super) fn set(&mut self, rank: Rank, model: &BuffModel, is_listening: bool) {
        for Point(point) in
            model.listeners.iter().filter(|listening| listening.hears_all()).map(|listening| listening.point)
        {
            self.0.resize(self.0.len().max(point + 1), Vec::new());
            match (self.0[point].binary_search(&rank), is_listening) {
                (Err(index), true) => self.0[point].insert(index, rank),
                (Ok(index), false) => drop(self.0[point].remove(index)),
                _ => {}
            }
        }
    }

    fn at(&self, point: Point) -> &[Rank] {
        self.0.get(point.0).map_or(&[], Vec::as_slice)
    }
}

impl World {
    /// Whether `notify` could call anything.
    #[inline(always)]
    pub(crate) fn is_heard(&self, unit: Option<Id>, point: Point) -> bool {
        unit.and_then(|unit| self.state.units.get(unit)).is_some_and(|unit| unit.traits.points & point.bit() != 0)
            || !self.state.world_listeners.at(point).is_empty()
            || self.scenario_hook(point).is_some()
    }

    fn listeners(&self, unit: Option<Id>, point: Point) -> SmallVec<[Rank; 8]> {
        let mut ranks = SmallVec::new();
        for carried in unit.and_then(|unit| self.state.units.get(unit)).map_or(&[][..], |unit| &unit.carried) {
            let model = self.model_of(carried);
            if model.traits.points & point.bit() != 0 {
                ranks.push(Rank::new(model, carried.id));
            }
        }
        let everywhere = self.state.world_listeners.at(point);
        if !everywhere.is_empty() {
            ranks.extend_from_slice(everywhere);
            ranks.sort();
            ranks.dedup();
        }
        ranks
    }

    #[inline(always)]
    pub(crate) fn notify(&mut self, unit: Option<Id>, point: Point, about: Id) {
        self.notify_while(unit, point, about, |_| true);
    }

    /// Calls the buffs of `unit` and those that hear the whole world, then the scenario, for as long as `goes_on` says.
    #[inline(always)]
    pub(crate) fn notify_while(&mut self, unit: Option<Id>, point: Point, about: Id, goes_on: fn(&World) -> bool) {
        if self.is_heard(unit, point) {
            self.call_listeners(unit, point, about, goes_on);
        }
    }

    fn call_listeners(&mut self, unit: Option<Id>, point: Point, about: Id, goes_on: fn(&World) -> bool) {
        self.with_content(|world, content| {
            world.for_listeners(content, unit, point, about, goes_on, World::run_hook);
            if let Some(hook) = world.scenario_hook(point).filter(|_| goes_on(world)).cloned() {
                world.run_hook(&hook, Site::new(Id::WORLD, point.name(content)), &[Id::WORLD.into(), about.into()]);
            }
        });
    }

    fn for_listeners(
        &mut self,
        content: &Content,
        unit: Option<Id>,
        point: Point,
        about: Id,
        goes_on: fn(&World) -> bool,
        mut call: impl FnMut(&mut World, &Hook, Site<'_>, &[Value]),
    ) {
        let ranks = self.listeners(unit, point);
        for (turn, &Rank(_, id)) in ranks.iter().enumerate() {
            self.prefetch_buffs(&ranks[turn..]);
            let Some(model) = self.state.buffs.live(id).map(|buff| Held::of(&buff.model, content)) else { continue };
            let site = Site::new(id, point.name(content));
            let args = [id.into(), about.into()];
            for listening in model.get(content).listeners.iter().filter(|listening| listening.point == point) {
                let Some(carrier) = self.state.buffs.live(id).and_then(|buff| self.state.units.get(buff.carrier))
                else {
                    break;
                };
                if !goes_on(self) {
                    return;
                }
                if matches!(carrier.life, Life::Alive | Life::Dying)
                    && (listening.hears_all() || Some(carrier.id) == unit)
                    && listening.listener.when.is_none_or(|when| self.agrees(when, site, &args))
                {
                    call(self, &listening.listener.run, site, &args);
                }
            }
        }
    }

    /// For a loop over buffs that has `left` still to do. A buff is fetched first, since it names its carrier.
    #[inline]
    pub(super) fn prefetch_buffs(&self, left: &[Rank]) {
        if let Some(soon) = left.get(AHEAD) {
            for later in left.get(2 * AHEAD) {
                self.state.buffs.prefetch(later.1.slot());
            }
            for buff in self.state.buffs.get(soon.1) {
                self.state.units.prefetch(buff.carrier.slot());
            }
        }
    }

    fn trigger_point(&self, trigger: &str, event: &Table) -> Result<(Point, Option<Id>)> {
        let unit = Option::<crate::content::UnitId>::read(event.get("unit"), &self.content)
            .map_err(|error| error.under("unit"))?;
        let point = Point::trigger(trigger, &self.content).map_err(|error| {
            if NAMES.contains(&trigger) {
                error.with_help("it is one of the engine's hooks, which only the engine raises")
            } else {
                error
            }
        })?;
        Ok((point, unit.map(|unit| unit.0)))
    }

    /// Calls the buffs that listen for one of the game's triggers on `event.unit`, and gives the event as they left it.
    ///
    /// # Errors
    /// If there is no such trigger, or a query is running.
    pub fn raise(&mut self, trigger: &str, event: Table) -> Result<Table> {
        let (point, unit) = self.trigger_point(trigger, &event)?;
        self.together(|world| Ok(world.sharing(event, |world, event| world.notify(unit, point, event)).1))
    }

    /// The buffs that [`raise`](Self::raise) would run, in order.
    ///
    /// # Errors
    /// If there is no such trigger.
    pub fn would_trigger(&mut self, trigger: &str, event: Table) -> Result<Vec<Id>> {
        let (point, unit) = self.trigger_point(trigger, &event)?;
        let mut buffs = Vec::new();
        let content = self.content.clone();
        self.sharing(event, |world, event| {
            world.for_listeners(&content, unit, point, event, |_| true, |_, _, site, _| buffs.push(site.subject))
        });
        buffs.dedup();
        Ok(buffs)
    }
}
