//! The window: a choice of games, or one of them being played.

use crate::Launch;

use crate::fields::Fields;

use crate::style::style;
use crate::workspace::Workspace;

use egui::{Color32, RichText, Ui};

use fracas_core::{Category, Error, Result};

use crate::follow::GrowingFile;
use crate::session::Session;
use fracas_script::{Pack, Source};

struct Offer {
    pack: Result<Pack>,
    name: String,
    description: String,
}

pub(crate) struct App {
    pub(crate) workspace: Option<Workspace>,
    games: Vec<Source>,
    /// Loaded when the menu is first shown.
    offers: Vec<Offer>,
    /// A replay to follow that cannot be read yet, and the pack that it may be of.
    awaited: Option<(GrowingFile, Option<Pack>)>,
    error: Option<Error>,
    is_styled: bool,
}

fn offer(source: &Source) -> Offer {
    let pack = Pack::load(source);
    let look = Fields::new(
        "LookModel",
        &pack.as_ref().ok().and_then(|pack| pack.content().definition(Category::Look, "game").ok()).unwrap_or_default(),
    );
    Offer {
        name: look.text("name").map_or(source.name().into(), |name| name.to_string()),
        description: look.word("description").to_string(),
        pack,
    }
}

impl App {
    pub(crate) fn new(launch: Launch) -> Result<App> {
        let own = || launch.pack.as_ref().map(Pack::load).transpose();
        Ok(App {
            awaited: launch.follow.as_deref().map(|path| own().map(|own| (GrowingFile::new(path), own))).transpose()?,
            workspace: if launch.follow.is_some() { None } else { Workspace::launch(&launch)? },
            // The user's own pack is offered too, so that there is a way back to it.
            games: launch
                .pack
                .filter(|pack| pack.folder().is_some() && !launch.games.is_empty())
                .into_iter()
                .chain(launch.games)
                .collect(),
            offers: Vec::new(),
            error: None,
            is_styled: false,
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.is_styled, true) {
            style(ui.ctx());
        }
        match &mut self.workspace {
            None if self.awaited.is_some() => drop(egui::CentralPanel::default().show(ui, |ui| self.await_replay(ui))),
            Some(workspace) => {
                workspace.show(ui, !self.games.is_empty());
                self.workspace.take_if(|workspace| workspace.wants_menu);
            }
            None => {
                drop(egui::CentralPanel::default().show(ui, |ui| {
                    egui::ScrollArea::vertical().show(ui, |ui| ui.vertical_centered(|ui| self.menu(ui)))
                }))
            }
        }
    }

    fn await_replay(&mut self, ui: &mut Ui) {
        let Some((file, own)) = &mut self.awaited else { return };
        ui.heading(format!("Waiting for a game to write {}", file.path.display()));
        let found = file.read_if_changed(ui.input(|input| input.time));
        let follow = |replay| Session::follow(GrowingFile::new(&file.path), replay, own.as_ref());
        match found.map(|replay| replay.and_then(follow)) {
            Some(Ok(session)) => {
                self.workspace = Some(Workspace::of(session));
                self.awaited = None;
                self.error = None;
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        if let Some(error) = &self.error {
            ui.colored_label(Color32::LIGHT_RED, error.to_string());
        }
        ui.ctx().request_repaint_after_secs(0.1);
    }

    fn menu(&mut self, ui: &mut Ui) {
        if self.offers.is_empty() {
            self.offers = self.games.iter().map(offer).collect();
        }
        ui.set_max_width(560.0);
        ui.add_space(36.0);
        ui.label(RichText::new("Fracas").size(44.0).strong());
        ui.label("Choose a game. To play your own, run: fracas play FOLDER");
        for offer in &self.offers {
            ui.add_space(14.0);
            if ui.add_sized([320.0, 38.0], egui::Button::new(RichText::new(&offer.name).size(20.0))).clicked() {
                match offer.pack.clone().and_then(|pack| Workspace::start(pack, None, 0)) {
                    Ok(workspace) => self.workspace = Some(workspace),
                    Err(error) => self.error = Some(error),
                }
            }
            ui.weak(&offer.description);
        }
        for error in self.error.iter() {
            drop(ui.colored_label(Color32::LIGHT_RED, error.to_string()));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
