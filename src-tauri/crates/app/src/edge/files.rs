//! Where files are, and writing one whole or not at all.

use std::{
    fs::File,
    path::{self, Path, PathBuf},
};

use tempfile::TempPath;

use crate::Result;

/// Marks a file that is still being written.
pub(crate) const PARTIAL: &str = ".bobing-partial-";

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
    scratch.persist(path::absolute(path)?).map_err(|failure| failure.error.into())
}
