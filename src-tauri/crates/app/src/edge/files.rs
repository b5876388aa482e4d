//! Where files are, and writing one whole or not at all.

use std::{
    fs::File,
    io,
    path::{self, Path, PathBuf},
};

use tempfile::TempPath;

use crate::{Error, Result};

/// Marks a file that is still being written.
pub(crate) const PARTIAL: &str = ".bobing-partial-";

/// Windows' codes for a file that another program holds. Elsewhere no file operation gives these numbers.
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// `BOBING_DATA_DIR`, or else `Bobing` in the system's app-data folder.
pub fn data_dir() -> PathBuf {
    let chosen = std::env::var_os("BOBING_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let dir = chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("Bobing"));
    path::absolute(&dir).unwrap_or(dir)
}

pub(crate) fn open(path: &Path) -> Result<File> {
    Ok(File::open(path)?)
}

/// Has `fill` write an empty file beside `path`, which then takes its place.
pub(crate) fn replace(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let scratch = scratch_beside(path)?;
    fill(&scratch)?;
    put_in_place(scratch, path)
}

/// An empty file, which is removed unless it is put in place.
pub(crate) fn scratch_beside(path: &Path) -> Result<TempPath> {
    let path = path::absolute(path)?;
    // Made with `File`, so that it gets the permissions of any other new file.
    let scratch = tempfile::Builder::new()
        .prefix(PARTIAL)
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    Ok(scratch.into_temp_path())
}

pub(crate) fn put_in_place(scratch: TempPath, path: &Path) -> Result<()> {
    File::options().write(true).open(&scratch)?.sync_all()?;
    scratch.persist(path::absolute(path)?).map_err(|failure| {
        if path.is_file() {
            why_not_replaced(failure.error, File::options().write(true).open(path).err())
        } else {
            failure.error.into()
        }
    })
}

/// The folder has just taken the scratch file, so the fault is the old file's. Windows says "access denied" both of
/// one that is read-only and of one that is open elsewhere. The error from `opening` it to write tells them apart.
fn why_not_replaced(refusal: io::Error, opening: Option<io::Error>) -> Error {
    let is_denied = |error: &io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    let is_held = |error: &io::Error| {
        matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
            || error.kind() == io::ErrorKind::ResourceBusy
    };
    if is_held(&refusal) || opening.as_ref().is_some_and(is_held) {
        Error::FileInUse
    } else if !is_denied(&refusal) {
        refusal.into()
    } else if opening.as_ref().is_some_and(is_denied) {
        Error::FileReadOnly
    } else {
        Error::FileInUse
    }
}

#[test]
fn a_file_that_cannot_be_replaced_is_not_blamed_on_its_folder() {
    let denied = || io::Error::from(io::ErrorKind::PermissionDenied);
    let shared = || io::Error::from_raw_os_error(SHARING_VIOLATION);
    assert_eq!(why_not_replaced(denied(), Some(shared())), Error::FileInUse);
    assert_eq!(why_not_replaced(shared(), None), Error::FileInUse);
    // Its holder lets others write to it, but not remove it.
    assert_eq!(why_not_replaced(denied(), None), Error::FileInUse);
    assert_eq!(why_not_replaced(denied(), Some(denied())), Error::FileReadOnly);
    assert_eq!(why_not_replaced(io::ErrorKind::StorageFull.into(), None), Error::DiskFull);
}
