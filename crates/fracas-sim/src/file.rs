//! How saves and replays are packed, read and written.

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use fracas_core::scripting::with_stack;
use fracas_core::{Error, ErrorKind, Result, seal, unseal};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

const LARGEST: u64 = 256 << 20;
const MOST_LINKS: usize = 40;

/// CBOR in gzip.
pub(crate) fn pack(kind: &str, body: &impl Serialize) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("the {kind} cannot be written: {cause}"));
    let mut plain = Vec::new();
    with_stack(|| ciborium::into_writer(body, &mut plain)).map_err(|error| failed(&error))?;
    if plain.len() as u64 > LARGEST {
        return Err(failed(&"it is larger than 256 MiB, so it could not be opened again"));
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&plain).and_then(|()| packer.finish()).map_err(|error| failed(&error))
}

pub(crate) fn damaged(kind: &str) -> Error {
    Error::new(format!("the {kind} is cut short or damaged")).with_kind(ErrorKind::Unreadable)
}

pub(crate) fn unpack<T: DeserializeOwned>(kind: &str, packed: &[u8]) -> Result<T> {
    let mut plain = Vec::new();
    GzDecoder::new(packed).take(LARGEST + 1).read_to_end(&mut plain).map_err(|_| damaged(kind))?;
    if plain.len() as u64 > LARGEST {
        return Err(Error::new(format!("the {kind} unpacks to more than 256 MiB")));
    }
    with_stack(|| ciborium::from_reader(&plain[..])).map_err(|_| damaged(kind))
}

pub(crate) fn encode(kind: &str, body: &impl Serialize) -> Result<Vec<u8>> {
    pack(kind, body).map(|packed| seal(kind, &packed))
}

pub(crate) fn decode<T: DeserializeOwned>(kind: &str, bytes: &[u8]) -> Result<T> {
    unpack(kind, unseal(kind, bytes)?)
}

/// A file that starts with `unbounded` may be of any length.
pub(crate) fn read(path: &Path, unbounded: Option<&[u8]>) -> Result<Vec<u8>> {
    if path.is_dir() {
        return Err(Error::new(format!("{} is a folder", path.display()))
            .with_help("`fracas run` writes a replay with --record, and a save with --save"));
    }
    let read = || {
        let mut file = std::fs::File::open(path)?;
        let mut bytes = Vec::new();
        Read::by_ref(&mut file).take(LARGEST + 1024).read_to_end(&mut bytes)?;
        if unbounded.is_some_and(|start| bytes.starts_with(start)) {
            file.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    read().map_err(|error: std::io::Error| Error::new(format!("cannot read {}: {error}", path.display())))
}

/// The file that writing to `path` would make or replace: where its links lead, even if nothing is there yet.
///
/// # Errors
/// If its folder is missing, or its links lead round in a loop.
pub fn destination(path: &Path) -> std::io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    Err(std::io::Error::other("its links lead round in a loop"))
}

/// Writes a file so that it is either whole or as it was before. A link is written through, and stays a link.
///
/// # Errors
/// If it cannot be written.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    let write = || {
        let before = path.metadata().ok();
        // A pipe or a device must not be replaced.
        if before.as_ref().is_some_and(|before| !before.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = destination(path)?;
        // Made as any other file is, so that it gets the usual permissions.
        let mut file =
            tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| std::fs::File::create_new(path))?;
        if let Some(before) = before {
            file.as_file().set_permissions(before.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error: std::io::Error| Error::new(format!("cannot write {}: {}", path.display(), error.kind())))
}
