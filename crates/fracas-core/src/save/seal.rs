//! The line that starts whatever is stored: what it is, the number of its format, and a checksum of the rest.

use crate::base::{Error, ErrorKind, Result};
use xxhash_rust::xxh3::xxh3_64;

const FORMAT: u32 = 1;

/// Puts a line in front of `body` that says what `kind` of thing it is, with the number of the format and a checksum.
/// Saves and states start with one, and so may a host's own files.
pub fn seal(kind: &str, body: &[u8]) -> Vec<u8> {
    [format!("fracas {kind} {FORMAT} {:016x}\n", xxh3_64(body)).as_bytes(), body].concat()
}

/// Checks the line that [`seal`] made, and gives what follows it.
///
/// # Errors
/// If it is of another kind, is damaged, or is in a later format.
pub fn unseal<'a>(kind: &str, bytes: &'a [u8]) -> Result<&'a [u8]> {
    let damaged = || unreadable(format!("the {kind} is cut short or damaged"));
    // A replay of format 2 is not sealed whole, since it grows.
    let latest = if kind == "replay" { 2 } else { FORMAT };
    let end = bytes.iter().take(64).position(|byte| *byte == b'\n');
    let (line, body) = bytes.split_at(end.map_or(bytes.len().min(64), |end| end + 1));
    match String::from_utf8_lossy(line).trim_end_matches('\n').split(' ').collect::<Vec<_>>()[..] {
        ["fracas", other @ ("save" | "replay" | "state" | "unit"), ..] if other != kind => {
            Err(unreadable(format!("it is a {other}, not a {kind}")))
        }
        ["fracas", own, format, checksum] if own == kind => match format.parse::<u32>() {
            Ok(FORMAT) if checksum == format!("{:016x}", xxh3_64(body)) => Ok(body),
            Ok(later) if later > latest => {
                Err(unreadable(format!("the {kind} is in format {later}, and this version reads up to {latest}"))
                    .with_help("open it with a later Fracas"))
            }
            _ => Err(damaged()),
        },
        ["fracas", ..] => Err(damaged()),
        _ => Err(unreadable(format!("it is not a Fracas {kind}"))),
    }
}

pub(super) fn unreadable(message: String) -> Error {
    Error::new(message).with_kind(ErrorKind::Unreadable)
}
