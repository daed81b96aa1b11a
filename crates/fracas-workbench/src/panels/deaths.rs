//! The deaths of the fight, and the recap of one.

use super::{log, meters};
use crate::fields::team_color;
use crate::session::Session;
use crate::workspace::Workspace;
use egui::{Color32, RichText, Ui};
use fracas_core::Event;
use fracas_sim::{Death, Recap, Standing};

const SECONDS_CHARTED: f64 = 10.0;

#[derive(Default)]
pub(super) struct DeathsView {
    recap: Option<Recap>,
    explained: Option<Event>,
    filter: String,
    only_chosen: bool,
}

impl DeathsView {
    pub(super) fn choose(&mut self, session: &Session, index: usize) {
        self.recap = session.chronicle.deaths().get(index).map(|death| session.recap(death));
        self.explained = self
            .recap
            .as_ref()
            .and_then(|recap| recap.events.iter().rfind(|event| event.explanation.is_some()).cloned());
    }
}

fn list(workspace: &mut Workspace, ui: &mut Ui) {
    let chosen = workspace.chosen_unit();
    let session = &workspace.session;
    let view = &mut workspace.panels.deaths;
    ui.horizontal(|ui| {
        ui.add(egui::TextEdit::singleline(&mut view.filter).hint_text("who died").desired_width(130.0));
        ui.checkbox(&mut view.only_chosen, "This unit");
    });
    let filter = view.filter.trim().to_lowercase();
    let is_shown = |death: &Death| {
        (!view.only_chosen || Some(death.unit) == chosen)
            && (filter.is_empty() || session.roster().name(death.unit).to_lowercase().contains(&filter))
    };
    let deaths = session.chronicle.deaths().iter().enumerate().rev();
    let deaths: Vec<_> = deaths.filter(|(_, death)| is_shown(death)).collect();
    ui.weak(format!("{} of {} so far", deaths.len(), session.chronicle.deaths().len()));
    egui::ScrollArea::vertical().id_salt("deaths").auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y,
        deaths.len(),
        |ui, rows| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for (index, death) in &deaths[rows] {
                let line = format!("{:.1}  {}", session.seconds(death.tick), death.headline(session.roster()));
                if ui
                    .selectable_label(
                        false,
                        RichText::new(line).size(12.0).color(team_color(session.roster().team(death.unit))),
                    )
                    .clicked()
                {
                    view.choose(session, *index);
                }
            }
        },
    );
}

fn standing(ui: &mut Ui, standing: &Standing) {
    ui.strong(format!("A tick before, at {:.0} health", standing.hp));
    for (skill, obstacle) in &standing.skills {
        match obstacle {
            None => ui.colored_label(Color32::LIGHT_GREEN, format!("{skill} could have been cast")),
            Some(obstacle) => ui.label(format!("{skill}: {obstacle}")),
        };
    }
    if !standing.buffs.is_empty() {
        ui.weak(format!("Buffs: {}", standing.buffs.join(", ")));
    }
}

fn story(ui: &mut Ui, session: &Session, recap: &Recap, explained: &mut Option<Event>) {
    let Recap { death, events, .. } = recap;
    let first = death.tick.saturating_sub((SECONDS_CHARTED / session.tick_length()) as u64);
    meters::history(ui, session, death.unit, &(first..=death.tick));
    recap.standing.iter().for_each(|before| standing(ui, before));
    ui.strong("What last happened to it, newest first");
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    for event in events.iter().rev() {
        let time = format!("-{:.2}", session.seconds(death.tick - event.tick));
        log::line(ui, &time, event, session.roster(), explained);
    }
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let deaths = workspace.session.chronicle.deaths();
    // The fight may have been played on from before it.
    workspace.panels.deaths.recap.take_if(|recap| !deaths.contains(&recap.death));
    let Some(death) = workspace.panels.deaths.recap.as_ref().map(|recap| recap.death.clone()) else {
        return list(workspace, ui);
    };
    ui.label(RichText::new(death.headline(workspace.session.roster())).size(15.0).color(Color32::WHITE));
    let [goes_back, watches] =
        ui.horizontal(|ui| ["All deaths", "Watch it"].map(|label| ui.button(label).clicked())).inner;
    if let Some(event) = workspace.panels.deaths.explained.clone() {
        log::explanation_panel(workspace, ui, &event);
    }
    let DeathsView { recap, explained, .. } = &mut workspace.panels.deaths;
    egui::ScrollArea::vertical().id_salt("recap").auto_shrink(false).show(ui, |ui| {
        recap.iter().for_each(|recap| story(ui, &workspace.session, recap, explained));
    });
    recap.take_if(|_| goes_back);
    if watches {
        let run_up = 3 * u64::from(workspace.session.world().content().tick_rate());
        workspace.attempt(|workspace| workspace.seek(death.tick.saturating_sub(run_up)));
        workspace.stage.selected = Some(death.unit.into());
        workspace.stage.free_center = workspace.session.world().position(death.unit).map(Into::into);
        workspace.session.is_paused = false;
    }
}
