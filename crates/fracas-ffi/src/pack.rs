//! Loading packs.

use crate::boundary::{self, FracasStatus, Out, free, guard, items};
use fracas_script::{Pack, Source};
use std::ffi::c_char;

/// A loaded pack. Worlds that share one take turns in its VM, so load one for each thread.
pub struct FracasPack(pub(crate) Pack);

/// One file of a pack.
#[repr(C)]
pub struct FracasFile {
    /// Its path within the pack, with `/` between folders.
    path: *const c_char,
    /// What it holds.
    bytes: *const u8,
    /// How many bytes.
    length: usize,
}

/// Loads a folder, or one `.luau` file. The error lists every problem in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_pack_open(path: *const c_char, pack: *mut *mut FracasPack) -> FracasStatus {
    guard(|| {
        let (path, out) = unsafe { (boundary::text(path, "path")?, Out::new(pack, "pack")?) };
        out.put(Box::into_raw(Box::new(FracasPack(Pack::load(&Source::open(path)?)?))));
        Ok(())
    })
}

/// Loads files held in memory, which are copied. The disk is never read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_pack_from_files(
    files: *const FracasFile,
    count: usize,
    pack: *mut *mut FracasPack,
) -> FracasStatus {
    guard(|| {
        let (files, out) = unsafe { (items(files, count, "files")?, Out::new(pack, "pack")?) };
        let read = |file: &FracasFile| unsafe {
            Ok((boundary::text(file.path, "path")?, items(file.bytes, file.length, "bytes")?))
        };
        let files = files.iter().map(read).collect::<boundary::Outcome<Vec<_>>>()?;
        out.put(Box::into_raw(Box::new(FracasPack(Pack::load(&Source::from_files("pack", files))?))));
        Ok(())
    })
}

/// Frees a pack. Its worlds go on. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_pack_free(pack: *mut FracasPack) {
    unsafe { free(pack) }
}
