//! The envelope that saves and replays share: CBOR in gzip, under a seal.

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use fracas_core::{Error, Result, seal, unseal};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{Read, Write};
use std::path::Path;

const LARGEST: u64 = 256 << 20;

pub(crate) fn encode(kind: &str, body: &impl Serialize) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("the {kind} cannot be written: {cause}"));
    let mut plain = Vec::new();
    ciborium::into_writer(body, &mut plain).map_err(|error| failed(&error))?;
    if plain.len() as u64 > LARGEST {
        return Err(failed(&"it is larger than 256 MiB, so it could not be opened again"));
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(&plain).and_then(|()| packer.finish()).map_err(|error| failed(&error))?;
    Ok(seal(kind, &packed))
}

pub(crate) fn decode<T: DeserializeOwned>(kind: &str, bytes: &[u8]) -> Result<T> {
    let damaged = || Error::new(format!("the {kind} is cut short or damaged"));
    let packed = unseal(kind, bytes)?;
    let mut plain = Vec::new();
    GzDecoder::new(packed).take(LARGEST + 1).read_to_end(&mut plain).map_err(|_| damaged())?;
    if plain.len() as u64 > LARGEST {
        return Err(Error::new(format!("the {kind} unpacks to more than 256 MiB")));
    }
    ciborium::from_reader(&plain[..]).map_err(|_| damaged())
}

pub(crate) fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T>) -> Result<T> {
    if path.is_dir() {
        return Err(Error::new(format!("{} is a folder", path.display()))
            .with_help("`fracas run` writes a replay with --record, and a save with --save"));
    }
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST + 1024).read_to_end(&mut bytes));
    read.map_err(|error| Error::new(format!("cannot read {}: {error}", path.display())))?;
    parse(&bytes).map_err(|error| error.about(path.display()))
}

/// Writes a file so that it is either whole or as it was before.
///
/// # Errors
/// If it cannot be written.
#[doc(hidden)]
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any other file is, so that it gets the usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error: std::io::Error| Error::new(format!("cannot write {}: {}", path.display(), error.kind())))
}
