//! Packs as assets.

use std::error::Error;
use std::path::{Path, PathBuf};

use bevy_app::App;
use bevy_asset::io::Reader;
use bevy_asset::{
    Asset, AssetApp, AssetEvent, AssetLoadFailedEvent, AssetLoader, AssetPath, AssetServer, Assets, Handle, LoadContext,
};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use fracas::Source;
use futures_lite::StreamExt;

use crate::{CombatError, LoadPack};

/// A pack's files: one `.luau` file, a `.zip`, or the folder that an empty file such as `combat.fracas` is in.
#[derive(Asset, TypePath, Debug)]
pub struct PackAsset(pub Source);

#[derive(TypePath)]
struct PackLoader(AssetServer);

type Loaded<T> = Result<T, Box<dyn Error + Send + Sync>>;

impl PackLoader {
    /// Each is read through the context, so that a change to any of them loads the pack again.
    async fn read_folder(&self, context: &mut LoadContext<'_>) -> Loaded<Vec<(String, Vec<u8>)>> {
        let marker = context.path().clone_owned();
        let root = marker.path().parent().unwrap_or(Path::new(""));
        let reader = self.0.get_source(marker.source())?.reader();
        let mut waiting: Vec<PathBuf> = vec![root.into()];
        let mut files = Vec::new();
        while let Some(folder) = waiting.pop() {
            for path in reader.read_directory(&folder).await?.collect::<Vec<_>>().await {
                if reader.is_directory(&path).await? {
                    waiting.push(path);
                } else if path != marker.path() {
                    let name = path.strip_prefix(root)?.to_string_lossy().into_owned();
                    let asset = AssetPath::from(path).with_source(marker.source().clone_owned());
                    files.push((name, context.read_asset_bytes(asset).await?));
                }
            }
        }
        Ok(files)
    }
}

impl AssetLoader for PackLoader {
    type Asset = PackAsset;
    type Settings = ();
    type Error = Box<dyn Error + Send + Sync>;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Loaded<PackAsset> {
        let path = context.path().path().to_owned();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(PackAsset(match path.extension().and_then(|extension| extension.to_str()) {
            Some("luau") => Source::from_files(&name, [(format!("{name}.luau"), bytes)]),
            Some("zip") => Source::from_zip(&name, &bytes)?,
            _ => Source::from_files(&name, self.read_folder(context).await?),
        }))
    }

    fn extensions(&self) -> &[&str] {
        &["fracas", "luau"]
    }
}

/// Starts a fight on a pack once that has loaded, and carries the fight over each time that it is loaded again.
#[derive(Resource, Debug)]
pub struct PlayPack {
    pack: Handle<PackAsset>,
    seed: u64,
    has_asked: bool,
}

impl PlayPack {
    /// Insert it as a resource. Another in its place starts afresh.
    pub fn new(pack: Handle<PackAsset>, seed: u64) -> PlayPack {
        PlayPack { pack, seed, has_asked: false }
    }
}

pub(crate) fn add_loader(app: &mut App, server: AssetServer) {
    app.init_asset::<PackAsset>().register_asset_loader(PackLoader(server));
}

pub(crate) fn follow_asset(
    mut playing: ResMut<PlayPack>,
    assets: Res<Assets<PackAsset>>,
    mut changes: MessageReader<AssetEvent<PackAsset>>,
    mut failures: MessageReader<AssetLoadFailedEvent<PackAsset>>,
    mut requests: MessageWriter<LoadPack>,
    mut errors: MessageWriter<CombatError>,
) {
    let id = playing.pack.id();
    let failed = failures.read().filter(|failure| failure.id == id);
    errors.write_batch(failed.map(|failure| CombatError(fracas::Error::new(failure.error.to_string()))));
    let has_changed = changes.read().filter(|change| change.is_modified(id)).count() > 0;
    let Some(PackAsset(source)) = assets.get(id) else { return };
    if !std::mem::replace(&mut playing.has_asked, true) {
        requests.write(LoadPack::new(source.clone(), playing.seed));
    } else if has_changed {
        requests.write(LoadPack::reload_or_start(source.clone(), playing.seed));
    }
}
