//! Short strings, such as keys and ids, which cross in both directions again and again.

use super::{Lua, Stored};
use fracas_luau::ffi;
use std::cell::Cell;

const PLACES: usize = 1024;

/// A text of 1 to 16 bytes, as its length and its first and last bytes, which may overlap.
#[derive(Clone, Copy, PartialEq)]
struct Short {
    ends: [u64; 2],
    length: u8,
}

impl Short {
    #[inline(always)]
    fn of(bytes: &[u8]) -> Option<Short> {
        let ends = match bytes.len() {
            8..=16 => [*bytes.first_chunk()?, *bytes.last_chunk()?].map(u64::from_le_bytes),
            4..=7 => [*bytes.first_chunk()?, *bytes.last_chunk()?].map(|end| u32::from_le_bytes(end).into()),
            1..=3 => [u16::from_le_bytes([bytes[0], bytes[bytes.len() / 2]]).into(), bytes[bytes.len() - 1].into()],
            _ => return None,
        };
        Some(Short { ends, length: bytes.len() as u8 })
    }

    #[inline(always)]
    fn place(self) -> usize {
        let mixed = (self.ends[0] ^ self.ends[1].rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (u64::BITS - PLACES.ilog2())) as usize
    }
}

/// `None` if it is not UTF-8.
#[inline(always)]
pub(crate) fn as_text(bytes: &[u8]) -> Option<&str> {
    if Short::of(bytes).is_some_and(|short| (short.ends[0] | short.ends[1]) & 0x8080_8080_8080_8080 == 0) {
        // SAFETY: every byte is ASCII.
        return Some(unsafe { std::str::from_utf8_unchecked(bytes) });
    }
    std::str::from_utf8(bytes).ok()
}

/// Those that were last pushed, so that Luau need not hash them and look them up again. Each text has one place.
pub(super) struct Texts([Cell<Option<(Short, Stored)>>; PLACES]);

impl Default for Texts {
    fn default() -> Texts {
        Texts([const { Cell::new(None) }; PLACES])
    }
}

impl Lua<'_> {
    pub(crate) fn push_text(self, text: &str) {
        self.refuse_while_inspecting();
        let short = Short::of(text.as_bytes());
        match short.and_then(|short| self.shared.texts.0[short.place()].get()) {
            Some((known, stored)) if Some(known) == short => self.push_stored(stored),
            _ => self.push_new_text(text),
        }
    }

    pub(super) fn forget_texts(self) {
        for (_, stored) in self.shared.texts.0.iter().filter_map(Cell::take) {
            self.release(stored);
        }
    }

    #[inline(never)]
    fn push_new_text(self, text: &str) {
        // SAFETY: those are its bytes.
        unsafe { ffi::lua_pushlstring_(self.state(), text.as_ptr().cast(), text.len()) };
        if let Some(short) = Short::of(text.as_bytes())
            && let Some((_, older)) = self.shared.texts.0[short.place()].replace(Some((short, self.store(-1))))
        {
            self.release(older);
        }
    }
}
