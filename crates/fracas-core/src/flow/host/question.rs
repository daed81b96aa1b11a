//! Questions that are answered with a value: the pack's own, and the engine's about footing and routes.

use glam::Vec3;

use super::desk::consult;
use super::{Answerer, Needs, Reply, report_bad_answers};
use crate::base::{Category, Error, Id, Result, Table, Value};
use crate::content::{Definition, QuestionModel};
use crate::flow::{Args, Site, World, charge, run_query};
use crate::schema::{Field, Position};
use crate::space::Layer;
use crate::state::hash_question;

pub(crate) const STAND: &str = "scene.stand";
pub(crate) const ROUTE: &str = "scene.route";

const STEPS_PER_QUESTION: usize = 20;
const MOST_ROUTE_POINTS: usize = 4096;

fn ask_host(world: &World, id: &str, arguments: &[Value], check: impl FnOnce(&Value) -> Result<()>) -> Option<Value> {
    let key = || hash_question(id, arguments, &world.content);
    let reply = consult(world, id, key, |answerer| {
        let Answerer::Value(answer) = answerer else { return Err(Error::new("it is not answered with a value")) };
        let value = answer(world, Args(arguments))?;
        Table::from_list([value.clone()]).check_storable(&world.state.limits).and_then(|()| check(&value))?;
        Ok(Reply::Value(value))
    });
    if let Some(Reply::Value(value)) = reply { Some(value) } else { None }
}

/// The host's answer, or else the fallback's.
pub(crate) fn ask_question(world: &mut World, id: &str, arguments: &[Value]) -> Result<Value> {
    let model = QuestionModel::find(&world.content, id)?;
    charge(world, STEPS_PER_QUESTION);
    if world.host.desk.is_some() {
        let mut answer = None;
        let mut ask = |world: &mut World| answer = ask_host(world, id, arguments, |value| model.check_answer(value));
        // The host may read `data` that the hook which asks has changed.
        match world.source.functions.scripts.clone() {
            Some(scripts) => scripts.lend_data(world, &mut ask),
            None => ask(world),
        }
        report_bad_answers(world);
        if let Some(answer) = answer {
            return Ok(answer);
        }
    }
    let site = Site::new(world.calls.stack.last().copied().unwrap_or(Id::WORLD), "fallback").of(Category::Question, id);
    let Some(answer) = run_query(world, model.fallback, site, arguments) else { return Ok(Value::Nil) };
    model.check_answer(&answer).map_err(|error| error.about(format_args!("the fallback of question \"{id}\"")))?;
    Ok(answer)
}

/// A flat game drops the z of an answer, as a navmesh gives one anyway.
fn read_place(world: &World, value: &Value) -> Result<Vec3> {
    let place = value.as_vector().map(|[x, y, z]| Value::from([x, y, world.state.z(z)]));
    Position::read(place.as_ref().unwrap_or(value), &world.content).map(|place| place.0)
}

/// The nearest place at which the host says that a body can stand, or within `None` nowhere. `None` if it does not say.
pub(crate) fn ask_for_footing(world: &World, place: Vec3, radius: f32, layer: Layer) -> Option<Option<Vec3>> {
    if !world.host.needs.any_of(Needs::STAND) {
        return None;
    }
    let read = |value: &Value| value.is_truthy().then(|| read_place(world, value)).transpose();
    let arguments = [place.to_array().into(), radius.into(), layer.name().into()];
    read(&ask_host(world, STAND, &arguments, |value| read(value).map(drop))?).ok()
}

/// The host's points to walk through, or within `None` that there is no way. `None` if it does not say.
pub(crate) fn ask_for_route(
    world: &mut World,
    from: Vec3,
    to: Vec3,
    radius: f32,
    layer: Layer,
) -> Option<Option<Vec<Vec3>>> {
    if !world.host.needs.any_of(Needs::ROUTE) {
        return None;
    }
    charge(world, STEPS_PER_QUESTION);
    let read = |value: &Value| {
        let list = value.as_table().filter(|list| list.keyed().is_empty() && list.len() <= MOST_ROUTE_POINTS);
        match list {
            Some(list) => {
                list.list().iter().map(|point| read_place(world, point)).collect::<Result<Vec<_>>>().map(Some)
            }
            None if value.is_truthy() => Err(Error::expected("a list of at most 4,096 vectors, or nil", value)),
            None => Ok(None),
        }
    };
    let arguments = [from.to_array().into(), to.to_array().into(), radius.into(), layer.name().into()];
    let route = ask_host(world, ROUTE, &arguments, |value| read(value).map(drop)).and_then(|value| read(&value).ok());
    report_bad_answers(world);
    // Navmeshes give no points where there is no way.
    route.map(|route| route.filter(|points| !points.is_empty()))
}
