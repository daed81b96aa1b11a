//! A fight, put down to be taken up later.

use crate::Chronicle;
use crate::fight::bots_for;
use crate::report::Totals;
use crate::{Fight, file};
use fracas_core::{Bot, Content, Fault, Result, World, seal, unseal};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// A saved fight. It names content by id, so it opens after its pack has gained, reordered or rebalanced content.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    engine: String,
    /// Without its seal, since the file has one.
    #[serde(with = "serde_bytes")]
    state: Vec<u8>,
    bots: Vec<Bot>,
    totals: Totals,
    #[serde(default)]
    faults: Vec<Fault>,
    #[serde(default)]
    fault_count: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chronicle: Option<Box<Chronicle>>,
}

impl Save {
    /// Saves a fight between two ticks.
    ///
    /// # Errors
    /// If its state cannot be written.
    pub fn of(fight: &Fight) -> Result<Save> {
        Ok(Save {
            engine: env!("CARGO_PKG_VERSION").into(),
            state: unseal("state", &fight.world.save_state()?)?.to_vec(),
            bots: fight.bots.clone(),
            totals: fight.totals.clone(),
            faults: fight.world.faults().to_vec(),
            fault_count: fight.world.fault_count(),
            chronicle: None,
        })
    }

    /// Keeps the fight's meters with it, so that they can go on too.
    #[must_use]
    pub fn with_chronicle(self, chronicle: Option<Chronicle>) -> Save {
        Save { chronicle: chronicle.map(Box::new), ..self }
    }

    /// What [`with_chronicle`](Self::with_chronicle) was given.
    pub fn chronicle(&self) -> Option<&Chronicle> {
        self.chronicle.as_deref()
    }

    /// The fight as it was, under this content.
    ///
    /// # Errors
    /// If it needs content that is missing, which the error names.
    pub fn resume(&self, content: &Content) -> Result<Fight> {
        let mut fight = Fight::resume(World::new(content, 0));
        fight.world.set_faults(self.faults.clone(), self.fault_count);
        self.load_into(&mut fight).map(|()| fight)
    }

    /// Leaves the fight its faults and its last events.
    pub(crate) fn load_into(&self, fight: &mut Fight) -> Result<()> {
        fight.world.load_state(&seal("state", &self.state))?;
        fight.totals = self.totals.clone();
        fight.bots = bots_for(&fight.world);
        for (bot, saved) in fight.bots.iter_mut().zip(&self.bots) {
            bot.clone_from(saved);
        }
        Ok(())
    }

    /// As a file holds it.
    ///
    /// # Errors
    /// If it is larger than 256 MiB.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        file::encode("save", self)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// # Errors
    /// If it is not a save, is damaged, or is in a later format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Save> {
        file::decode("save", bytes)
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it cannot be read, or as for [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Save> {
        let path = path.as_ref();
        Save::from_bytes(&file::read(path, None)?).map_err(|error| error.about(path.display()))
    }
}
