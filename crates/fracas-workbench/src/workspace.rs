//! One pack on the bench: its match, its picture, its panels, and what the user can ask of them.

#[cfg(feature = "window")]
use crate::Launch;
use crate::controls::{Controls, Gamepad};
use crate::editor::Editor;
use crate::panels::{self, Panels};
use crate::session::{PLAYER, Session};
use crate::stage::Stage;
use crate::touch::TouchControls;
use crate::watch::Watch;
use egui::{Key, Ui};
use fracas_core::UnitId;
use fracas_core::Value;
use fracas_core::{Error, Result, World};
use fracas_script::{Pack, Source};
use fracas_sim::{Replay, Save, write_atomically};
use std::path::Path;

/// Ticks played again before a moment that is jumped to, so that its sparks and trails are there.
const RUN_UP: u64 = 25;

type Action = fn(&mut Workspace) -> Result<()>;

/// What there is around the fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surround {
    /// Every tool, those that read and write files too.
    #[default]
    Desktop,
    /// The tools that need no files.
    Tools,
    /// Only what a player needs.
    Game,
}

pub(crate) struct Workspace {
    pub(crate) surround: Surround,
    pub(crate) gamepad: Gamepad,
    pub(crate) touch: Option<TouchControls>,
    /// The pack as its host last gave it, which may have errors.
    pub(crate) latest: Option<Source>,
    /// Whether it was paused for a script that passes a limit tick after tick.
    has_run_away: bool,
    pub(crate) session: Session,
    pub(crate) stage: Stage,
    pub(crate) controls: Controls,
    pub(crate) panels: Panels,
    pub(crate) editor: Option<Editor>,
    /// What went wrong last. It stays until the next reload, or until it is dismissed.
    pub(crate) error: Option<Error>,
    /// A line of good news, and the seconds for which it still shows.
    pub(crate) notice: (String, f32),
    pub(crate) wants_menu: bool,
    /// Smoothed, so that it can be read.
    pub(crate) frame_seconds: f32,
    watch: Option<Watch>,
    has_font: bool,
    #[cfg(feature = "gamepad")]
    gamepads: crate::gamepad::Gamepads,
    #[cfg(feature = "sound")]
    speakers: crate::speakers::Speakers,
}

fn open_file(path: &Path, pack: Option<&Pack>) -> Result<Session> {
    match (Replay::open(path), Save::open(path), pack) {
        (Ok(replay), ..) => Session::from_replay(&replay, pack),
        (_, Ok(save), Some(pack)) => {
            Session::from_save(pack.clone(), &save).map_err(|error| error.about(path.display()))
        }
        (_, Ok(_), None) => Err(Error::new("a save needs its pack").with_help("name the pack too")),
        (Err(as_replay), Err(as_save), _) => {
            Err(if as_replay.message().contains("it is a save") { as_save } else { as_replay })
        }
    }
}

impl Workspace {
    #[cfg(feature = "window")]
    pub(crate) fn launch(launch: &Launch) -> Result<Option<Workspace>> {
        let mut workspace = match (launch.pack.as_ref().map(Pack::load).transpose()?, &launch.file) {
            (pack, Some(file)) => Workspace::of(open_file(file, pack.as_ref())?),
            (Some(pack), None) => Workspace::start(pack, launch.scenario.as_deref(), launch.seed)?,
            (None, None) => return Ok(None),
        };
        workspace.session.bot_plays = launch.bot;
        if let Some(tick) = launch.pause_at {
            (workspace.session.tick()..tick).try_for_each(|_| workspace.tick())?;
            workspace.session.is_paused = true;
        }
        Ok(Some(workspace))
    }

    pub(crate) fn start(pack: Pack, scenario: Option<&str>, seed: u64) -> Result<Workspace> {
        Session::start(pack, scenario, seed).map(Workspace::of)
    }

    pub(crate) fn of(session: Session) -> Workspace {
        let mut stage = Stage::new(session.world(), session.pack.source());
        let mut controls = Controls::default();
        stage.observe(session.world(), session.fight.events());
        controls.bind(session.pack.content());
        let notice = match session.departures[..] {
            [] => Default::default(),
            [only] => (format!("Recorded under other rules: {only}"), 12.0),
            [first, ..] => (format!("Recorded under other rules: {first} (1 of {})", session.departures.len()), 12.0),
        };
        Workspace {
            surround: Surround::default(),
            gamepad: Gamepad::default(),
            touch: None,
            latest: None,
            has_run_away: false,
            watch: session.pack.source().folder().map(Watch::new),
            panels: Panels::default(),
            editor: None,
            error: None,
            notice,
            wants_menu: false,
            frame_seconds: 0.0,
            has_font: false,
            #[cfg(feature = "gamepad")]
            gamepads: Default::default(),
            #[cfg(feature = "sound")]
            speakers: Default::default(),
            session,
            stage,
            controls,
        }
    }

    /// Does something that may fail, and shows the error if it does.
    pub(crate) fn attempt(&mut self, action: impl FnOnce(&mut Workspace) -> Result<()>) {
        if let Err(error) = action(self) {
            self.error = Some(error);
        }
    }

    fn tell(&mut self, news: impl Into<String>) {
        self.notice = (news.into(), 2.5);
        self.error = None;
    }

    fn replace(&mut self, session: Session) {
        let shows_hit_shapes = self.stage.shows_hit_shapes;
        let shows_fog = self.stage.shows_fog;
        let shows_minds = self.stage.shows_minds;
        self.panels.forget_fight();
        *self = Workspace {
            panels: std::mem::take(&mut self.panels),
            editor: self.editor.take(),
            surround: self.surround,
            touch: self.touch.as_ref().map(|_| TouchControls::default()),
            latest: self.latest.take(),
            ..Workspace::of(session)
        };
        self.stage.shows_hit_shapes = shows_hit_shapes;
        self.stage.shows_fog = shows_fog;
        self.stage.shows_minds = shows_minds;
    }

    fn newest_source(&self) -> Result<Source> {
        let own = self.session.pack.source();
        Ok(self.latest.clone().map_or_else(|| own.reopen(), Ok)?.with_changes(own.changes().to_vec()))
    }

    pub(crate) fn restart(&mut self, scenario: Option<&str>, seed: u64) -> Result<()> {
        let mut session = Session::start(Pack::load(&self.newest_source()?)?, scenario, seed)?;
        session.bot_plays = self.session.bot_plays;
        session.speed = self.session.speed;
        self.replace(session);
        Ok(())
    }

    pub(crate) fn play_again(&mut self) -> Result<()> {
        let scenario = self.session.world().scenario().map(str::to_owned);
        let seed = self.session.world().seed();
        self.restart(scenario.as_deref(), seed.wrapping_add(self.session.world().outcome().is_some().into()))
    }

    pub(crate) fn open(&mut self, path: &Path) -> Result<()> {
        self.replace(open_file(path, Some(&self.session.pack))?);
        self.tell(format!("Opened {}", path.display()));
        Ok(())
    }

    pub(crate) fn write(&mut self, path: &Path, as_replay: bool) -> Result<()> {
        write_atomically(
            path,
            &if as_replay {
                self.session.to_replay()?.to_bytes()?
            } else {
                Save::of(&self.session.fight)?.to_bytes()?
            },
        )?;
        self.tell(format!("Wrote {}", path.display()));
        Ok(())
    }

    pub(crate) fn tick(&mut self) -> Result<()> {
        let before = self.session.tick();
        let stepped = self.session.step(self.controls.take(self.session.world()));
        self.session.is_paused |= stepped.is_err();
        // Each such tick takes long, and the window would seize up.
        if self.session.world().runaway().is_some_and(|fault| fault.tick > before) {
            self.has_run_away = true;
            self.session.is_paused = true;
        }
        if self.session.tick() != before {
            self.stage.observe(self.session.world(), self.session.fight.events());
        }
        stepped
    }

    pub(crate) fn seek(&mut self, tick: u64) -> Result<()> {
        let tick = tick.clamp(self.session.history.start(), self.session.history.end);
        self.session.is_paused = true;
        self.session.seek(tick.saturating_sub(RUN_UP))?;
        self.stage.jump(self.session.world());

        let run_up = (self.session.tick()..tick).try_for_each(|_| self.tick());

        drop(self.stage.take_sounds());
        run_up
    }

    /// Forward through the past if there is one, so that looking does not change it.
    pub(crate) fn step_once(&mut self) -> Result<()> {
        self.session.is_paused = true;
        if self.session.is_in_past() { self.seek(self.session.tick() + 1) } else { self.tick() }
    }

    pub(crate) fn play_on(&mut self) -> Result<()> {
        self.session.take_over()?;
        self.session.is_paused = false;
        self.stage.reload(self.session.world(), self.session.pack.source());
        Ok(())
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut World) -> Result<()>) {
        self.attempt(|workspace| workspace.session.edit(change));
        self.stage.observe(self.session.world(), &[]);
    }

    pub(crate) fn reload(&mut self) -> Result<()> {
        self.change_pack(Pack::load(&self.newest_source()?)?)
    }

    /// Puts a value over the pack's files, as `--set` does, or with `None` takes that back.
    pub(crate) fn tune(&mut self, path: &str, value: Option<Value>) -> Result<()> {
        let mut changes = self.session.pack.source().changes().to_vec();
        changes.retain(|(other, _)| other != path);
        changes.extend(value.map(|value| (path.to_owned(), value)));
        // The files are not the place to look.
        Pack::load(&self.newest_source()?.with_changes(changes))
            .and_then(|pack| self.change_pack(pack))
            .map_err(|error| Error::new(format!("{path} was not changed: {}", error.message())))
    }

    pub(crate) fn change_pack(&mut self, pack: Pack) -> Result<()> {
        self.session.reload(pack)?;
        self.stage.reload(self.session.world(), self.session.pack.source());
        self.controls.bind(self.session.pack.content());
        for editor in self.editor.iter_mut() {
            editor.reload(&self.session);
        }
        self.session.is_paused &= !std::mem::take(&mut self.has_run_away);
        self.has_font = false;
        self.tell(if self.session.is_in_past() || self.session.is_watching {
            "Reloaded. It counts once you play on"
        } else {
            "Reloaded"
        });
        Ok(())
    }

    /// The one that was clicked, or else the player's.
    pub(crate) fn chosen_unit(&self) -> Option<UnitId> {
        self.stage.selected.and_then(|id| id.try_into().ok()).or(self.session.world().unit_of(PLAYER))
    }

    pub(crate) fn toggle_editor(&mut self) {
        match &mut self.editor {
            Some(editor) => editor.ask_to_close(),
            None => self.editor = Some(Editor::new(&self.session)),
        }
    }

    fn shortcuts(&mut self, ui: &Ui) {
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if pressed(Key::F8) && self.surround == Surround::Desktop {
            self.toggle_editor();
        }
        if self.editor.is_some() {
            return;
        }
        self.session.is_paused ^= pressed(Key::Escape);
        if pressed(Key::F5) {
            self.attempt(Workspace::play_again);
        }
        if self.surround == Surround::Game {
            return;
        }
        self.panels.is_open ^= pressed(Key::F1);
        self.stage.shows_hit_shapes ^= pressed(Key::F3);
        self.stage.shows_side_view ^= pressed(Key::F10);
        self.stage.shows_minds ^= pressed(Key::F11);
        if pressed(Key::F9) {
            self.stage.toggle_fog(self.session.world());
        }
        self.session.bot_plays ^= pressed(Key::F4);
        if pressed(Key::F6) {
            self.session.speed = if self.session.speed < 1.0 { 1.0 } else { 0.25 };
        }
        let actions: [(Key, Action); 2] = [
            (Key::F2, Workspace::step_once),
            (Key::F7, |workspace| {
                workspace
                    .seek(workspace.session.tick().saturating_sub(workspace.session.pack.content().tick_rate().into()))
            }),
        ];
        for (_, action) in actions.into_iter().filter(|(key, _)| pressed(*key)) {
            self.attempt(action);
        }
    }

    fn load_font(&mut self, context: &egui::Context) -> Result<()> {
        use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
        let Some(path) = self.stage.looks.game.fields.text("font") else { return Ok(()) };
        let bytes = self.stage.asset(&path)?;
        // egui would panic on a file that is no font.
        skrifa::FontRef::from_index(&bytes, 0)
            .map_err(|error| Error::new(format!("the font \"{path}\" cannot be read: {error}")))?;
        let families = [egui::FontFamily::Proportional, egui::FontFamily::Monospace]
            .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.add_font(FontInsert::new(&path, egui::FontData::from_owned(bytes.to_vec()), families.into()));
        Ok(())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, has_menu: bool) {
        let start = std::time::Instant::now();
        let (now, seconds) = ui.input(|input| (input.time, input.unstable_dt));
        if self.watch.as_mut().is_some_and(|watch| watch.has_changed(now)) {
            self.attempt(Workspace::reload);
        }
        self.attempt(|workspace| {
            if let Some(next_fight) = workspace.session.follow_file(now)? {
                workspace.replace(next_fight);
            }
            Ok(())
        });
        if !std::mem::replace(&mut self.has_font, true) {
            self.attempt(|workspace| workspace.load_font(ui.ctx()));
        }
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.attempt(|workspace| workspace.open(&path));
        }
        self.notice.1 -= seconds;
        self.shortcuts(ui);
        if self.editor.is_none() && !ui.ctx().text_edit_focused() {
            // Tab, the arrows and Space are the game's, and must not walk through the panels or press their buttons.
            ui.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                if let Some(focused) = memory.focused() {
                    memory.surrender_focus(focused);
                }
            });
        }
        if self.surround != Surround::Game {
            egui::Panel::top("toolbar").show(ui, |ui| panels::toolbar(self, ui, has_menu));
        }
        panels::problems(self, ui);
        match &mut self.editor {
            Some(editor) => editor.show(ui),
            None => self.play(ui, seconds.into()),
        }
        self.editor.take_if(|editor| editor.is_closed);
        self.frame_seconds += (start.elapsed().as_secs_f32() - self.frame_seconds) * 0.1;
        ui.ctx().request_repaint();
    }

    fn play(&mut self, ui: &mut Ui, seconds: f64) {
        let is_typing = ui.ctx().text_edit_focused();
        for _ in 0..self.session.ticks_due(seconds) {
            self.attempt(|workspace| if workspace.session.is_paused { Ok(()) } else { workspace.tick() });
        }
        egui::Panel::bottom("scrub").show(ui, |ui| panels::bottom_bar(self, ui));
        if self.panels.is_open {
            egui::Panel::right("inspector").default_size(340.0).min_size(300.0).show(ui, |ui| panels::side(self, ui));
        }
        self.stage.can_pan = self.is_inspecting(ui) && self.surround != Surround::Game;
        self.stage.has_touch = self.touch.is_some();
        self.stage.aim = self.controls.pointer;
        let blend = self.session.blend();
        let response = egui::CentralPanel::no_frame()
            .show(ui, |ui| self.stage.show(ui, self.session.fight.world_mut(), blend))
            .inner;
        panels::banner(self, ui, response.rect);
        panels::source_window(self, ui.ctx());
        self.listen(ui, &response, is_typing);
        #[cfg(feature = "sound")]
        for sound in self.stage.take_sounds() {
            self.speakers.play(sound);
        }
    }

    /// Whether the mouse is the workbench's, and not the game's.
    fn is_inspecting(&self, ui: &Ui) -> bool {
        self.session.is_paused || !self.session.is_played() || ui.input(|input| input.modifiers.command)
    }

    fn listen(&mut self, ui: &Ui, stage: &egui::Response, is_typing: bool) {
        let pointer = ui.ctx().pointer_latest_pos().filter(|pointer| {
            stage.contains_pointer() && !self.stage.hud.covered.iter().any(|rect| rect.contains(*pointer))
        });
        let is_played = self.session.is_played();
        let is_inspecting = self.is_inspecting(ui);
        let selects = is_inspecting && self.surround != Surround::Game;
        if let Some(pointer) = pointer.filter(|_| selects && stage.clicked()) {
            self.stage.selected = self.stage.thing_at(pointer, self.session.world());
            self.panels.note_click(self.stage.to_world(pointer), self.stage.selected.is_some());
        }
        self.controls.pointer = pointer.map(|pointer| self.stage.to_world(pointer)).or(self.controls.pointer);
        ui.input(|input| self.controls.read(input, !is_typing, pointer.is_some() && !is_inspecting));
        let world = self.session.world();
        #[cfg(feature = "gamepad")]
        self.gamepads.read(&mut self.gamepad);
        self.controls
            .follow_gamepad(&self.gamepad, world.unit_of(PLAYER).and_then(|unit| world.position(unit)).map(Into::into));
        if let Some(touch) = &mut self.touch {
            touch.show(ui, stage.rect, &self.stage, world, &mut self.controls);
        }
        for (input, argument) in self.stage.hud.presses.drain(..) {
            self.controls.press(&input, argument);
        }
        if !is_played {
            self.controls.forget_presses();
        }
    }
}
