//! What each unit means to do, drawn over the fight: its branch or state, its target, its threat and its route.

use super::Thing;
use super::things::Drawing;
use egui::{Align2, Color32, FontId, Pos2, Shape, Stroke, Vec2};
use fracas_core::{Id, Table, UnitId};

/// In a larger crowd, only the chosen unit has its mind shown.
const MOST_SHOWN: usize = 80;
const ROUTE: Color32 = Color32::from_rgb(120, 230, 255);
const THREAT: Color32 = Color32::from_rgb(255, 150, 60);
const TARGET: Color32 = Color32::from_rgb(255, 90, 90);

/// Where the standard library's trees and machines say that it is.
pub(crate) fn states_in(data: &Table) -> impl Iterator<Item = &str> {
    let places = [("tree", "branch"), ("machine", "state")].into_iter();
    places
        .filter_map(|(module, field)| data.get(module).as_table()?.get(field).as_str())
        .filter(|state| !state.is_empty())
}

impl Drawing<'_> {
    fn caption(&self, at: Pos2, anchor: Align2, words: String, color: Color32) {
        let galley = self.painter.layout_no_wrap(words, FontId::proportional(11.0), color);
        let rect = anchor.anchor_size(at, galley.size());
        self.painter.rect_filled(rect.expand(2.0), 3.0, Color32::from_black_alpha(190));
        self.painter.galley(rect.min, galley, color);
    }

    fn place_of(&self, unit: UnitId) -> Option<Pos2> {
        let view = self.world.unit(unit).ok().filter(|view| view.is_alive())?;
        let [x, y, _] = view.position();
        Some(self.camera.project(Vec2::new(x, y), view.height()))
    }

    fn mind(&self, thing: &Thing, is_chosen: bool) -> Option<()> {
        let unit = self.world.unit(UnitId::try_from(thing.id).ok()?).ok()?;
        let data = self.world.data(thing.id).ok()?;
        let here = self.camera.project(thing.position, thing.height);
        let width = if is_chosen { 2.5 } else { 1.0 };

        let route: Vec<Pos2> =
            unit.waypoints().into_iter().map(|point| self.camera.project(point.into(), thing.height)).collect();
        if let Some(goal) = route.last() {
            let stroke = Stroke::new(width, ROUTE.gamma_multiply(if is_chosen { 1.0 } else { 0.5 }));
            self.painter.circle_stroke(*goal, 4.0, stroke);
            self.painter.line([here].into_iter().chain(route).collect(), stroke);
        }
        if let Some(target) = unit.target().and_then(|target| self.place_of(target)) {
            self.painter.add(Shape::line_segment([here, target], Stroke::new(width, TARGET)));
        }
        for (foe, amount) in data.get("threat").as_table().into_iter().flat_map(Table::entries).take(MOST_SHOWN) {
            let there = foe.as_id().and_then(|foe| self.place_of(foe.try_into().ok()?));
            if let Some((there, amount)) = there.zip(amount.as_number()) {
                self.painter.add(Shape::line_segment([here, here.lerp(there, 0.5)], Stroke::new(width + 1.0, THREAT)));
                self.caption(here.lerp(there, 0.5), Align2::CENTER_CENTER, format!("{amount:.0}"), THREAT);
            }
        }
        let ordered = unit.ordered_cast().map(|skill| format!("going to cast {skill}"));
        let lines: Vec<String> = states_in(&data).map(Into::into).chain(ordered).collect();
        if !lines.is_empty() {
            self.caption(
                here + Vec2::Y * (thing.radius * self.camera.scale + 8.0),
                Align2::CENTER_TOP,
                lines.join("\n"),
                Color32::WHITE,
            );
        }
        Some(())
    }

    pub(super) fn minds(&self, things: &[Thing], chosen: Option<Id>) {
        let units = || things.iter().filter(|thing| thing.id.kind() == fracas_core::Kind::Unit && thing.is_alive);
        let is_crowded = units().count() > MOST_SHOWN;
        for unit in units().filter(|unit| !is_crowded || chosen == Some(unit.id)) {
            self.mind(unit, chosen == Some(unit.id));
        }
    }
}
