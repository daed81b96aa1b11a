//! A timeline that is being edited: its undo history, and its file.

use crate::fields::list_of;
use fracas_core::{Category, Error, Name, Result, Table, Value};
use fracas_script::{Pack, TimelineFile};
use std::path::PathBuf;

pub(crate) struct Document {
    /// The id by which the engine starts it.
    pub(crate) id: Name,
    pub(crate) fields: Table,
    /// Where it is kept, with the bytes that it had there. Otherwise why it cannot be changed.
    file: Result<(PathBuf, Vec<u8>, TimelineFile), &'static str>,
    saved: Table,
    /// As it was after the last finished edit. A drag in progress is not yet one.
    settled: Table,
    undone: Vec<Table>,
    done: Vec<Table>,
}

/// The ids of a pack's timelines: those in files first, then the others, then those written in skills.
pub(crate) fn timelines(pack: &Pack) -> Vec<Name> {
    let content = pack.content();
    let mut ids = content.ids(Category::Timeline).to_vec();
    ids.sort_by_key(|id| path_of(pack, id).is_none());
    let has_own = |skill: &&Name| {
        content.definition(Category::Skill, skill).is_ok_and(|skill| skill.get("timeline").as_table().is_some())
    };
    ids.into_iter()
        .chain(content.ids(Category::Skill).iter().filter(has_own).map(|skill| format!("{skill}.timeline").into()))
        .collect()
}

pub(super) fn path_of(pack: &Pack, id: &str) -> Option<Name> {
    pack.content()
        .location(Category::Timeline, id)
        .map(|location| location.file.clone())
        .filter(|file| file.ends_with(TimelineFile::ENDING))
}

impl Document {
    pub(crate) fn open(pack: &Pack, id: &Name) -> Result<Document> {
        let content = pack.content();
        let in_skill = |_| {
            content
                .definition(Category::Skill, id.strip_suffix(".timeline").unwrap_or(id))
                .map(|skill| skill.get("timeline").as_table().cloned().unwrap_or_default())
        };
        let fields = content.definition(Category::Timeline, id).or_else(in_skill)?;
        let file = match (path_of(pack, id), pack.source().folder()) {
            (None, _) => Err("It is written in Luau, so it is read-only here."),
            (_, None) => {
                Err("The game is embedded, so it is read-only. `fracas new DIR --from GAME` makes a copy to edit.")
            }
            (Some(path), Some(folder)) => Ok((
                folder.join(&*path),
                pack.source().clone().asset(&path)?.to_vec(),
                TimelineFile::new(id, fields.clone()),
            )),
        };
        Ok(Document {
            id: id.clone(),
            saved: fields.clone(),
            settled: fields.clone(),
            fields,
            file,
            undone: Vec::new(),
            done: Vec::new(),
        })
    }

    pub(crate) fn why_read_only(&self) -> Option<&'static str> {
        self.file.as_ref().err().copied()
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.fields != self.saved
    }

    /// Whether the pack now has another version than this was opened or saved as.
    pub(crate) fn is_behind(&self, newer: &Document) -> bool {
        self.saved != newer.saved
    }

    pub(crate) fn nodes(&self) -> Vec<Table> {
        list_of(self.fields.get("nodes")).iter().filter_map(Value::as_table).cloned().collect()
    }

    pub(crate) fn edit_nodes(&mut self, change: impl FnOnce(&mut Vec<Table>)) {
        let mut nodes = self.nodes();
        change(&mut nodes);
        if self.file.is_ok() {
            self.fields.set("nodes", nodes);
        }
    }

    /// Ends an edit, which can then be undone as one.
    pub(crate) fn settle(&mut self) {
        if self.fields != self.settled {
            self.done.push(std::mem::replace(&mut self.settled, self.fields.clone()));
            self.undone.clear();
        }
    }

    pub(crate) fn can_undo(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }

    pub(crate) fn undo(&mut self, is_redo: bool) {
        self.settle();
        let (from, to) = if is_redo { (&mut self.undone, &mut self.done) } else { (&mut self.done, &mut self.undone) };
        if let Some(fields) = from.pop() {
            to.push(std::mem::replace(&mut self.settled, fields.clone()));
            self.fields = fields;
        }
    }

    /// Whether the pack would load if this were saved.
    pub(super) fn check(&self, pack: &Pack) -> Result<()> {
        let Some(path) = path_of(pack, &self.id).filter(|_| self.is_dirty()) else { return Ok(()) };
        let text = TimelineFile::new(&self.id, self.fields.clone()).to_text()?;
        Pack::load(&pack.source().clone().with_file(&path, Some(text.as_bytes()))).map(drop)
    }

    /// It changes with each finished edit.
    pub(super) fn settled(&self) -> &Table {
        &self.settled
    }

    pub(crate) fn has_changed_on_disk(&self) -> bool {
        self.file.as_ref().is_ok_and(|(path, bytes, _)| std::fs::read(path).ok().as_ref() != Some(bytes))
    }

    pub(crate) fn save(&mut self) -> Result<()> {
        let (path, bytes, file) = self.file.as_mut().map_err(|why| Error::new(*why))?;
        file.fields = self.fields.clone();
        let text = file.to_text()?.into_bytes();
        fracas_sim::write_atomically(path, &text)?;
        *bytes = text;
        self.saved = self.fields.clone();
        Ok(())
    }
}
