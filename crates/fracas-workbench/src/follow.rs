//! Watching a running game, through the replay that it is writing.

use std::path::PathBuf;
use std::time::SystemTime;

use fracas_core::Result;
use fracas_script::Pack;
use fracas_sim::{Fight, Playback, Replay};

use crate::session::Session;

const SECONDS_BETWEEN_LOOKS: f64 = 0.1;

/// Tells when a file has changed.
pub(crate) struct GrowingFile {
    pub(crate) path: PathBuf,
    last_seen: Option<(u64, Option<SystemTime>)>,
    last_look: f64,
}

impl GrowingFile {
    #[cfg(feature = "window")]
    pub(crate) fn new(path: &std::path::Path) -> GrowingFile {
        GrowingFile { path: path.into(), last_seen: None, last_look: f64::MIN }
    }

    /// `None` if it is as it was, or is missing.
    pub(crate) fn read_if_changed(&mut self, now: f64) -> Option<Result<Replay>> {
        if now - self.last_look < SECONDS_BETWEEN_LOOKS {
            return None;
        }
        self.last_look = now;
        let seen = self.path.metadata().ok().map(|file| (file.len(), file.modified().ok()))?;
        (self.last_seen.replace(seen) != Some(seen) && seen.0 > 0).then(|| Replay::open(&self.path))
    }
}

pub(crate) struct Follower {
    file: GrowingFile,
    replay: Replay,
    /// The fight at the end of that.
    frontier: Fight,
}

impl Follower {
    pub(crate) fn is_over(&self) -> bool {
        self.replay.is_closed()
    }
}

impl Session {
    pub(crate) fn follow(file: GrowingFile, replay: Replay, own: Option<&Pack>) -> Result<Session> {
        let (mut session, frontier) = Session::with_last_moment(&replay, own)?;
        session.follower = Some(Follower { file, replay, frontier });
        session.seek(session.live_tick()).map(|()| session)
    }

    /// The file grows a second at a time, so the picture runs smoothly if it is that far behind.
    pub(crate) fn live_tick(&self) -> u64 {
        self.history.end.saturating_sub(self.world().content().tick_rate().into())
    }

    /// Takes in what the game has written meanwhile. If it has begun another fight, that is given.
    pub(crate) fn follow_file(&mut self, now: f64) -> Result<Option<Session>> {
        // A file that cannot be read is being begun again.
        let Some(Ok(grown)) = self.follower.as_mut().and_then(|follower| follower.file.read_if_changed(now)) else {
            return Ok(None);
        };
        let Some(Follower { file, replay, frontier }) = self.follower.take() else { return Ok(None) };
        if !replay.is_start_of(&grown) {
            return Session::follow(file, grown, Some(&self.pack)).map(Some);
        }
        let frontier = self.take_in(&grown, Playback::go_on(&grown, frontier))?;
        self.follower = Some(Follower { file, replay: grown, frontier });
        Ok(None)
    }
}
