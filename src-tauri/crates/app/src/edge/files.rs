//! Writing a file whole or not at all.

use std::{
    fs::{self, File},
    path::{self, Path},
};

use crate::{App, Error, Result, store::DATABASE};

/// Marks a file that is still being written.
pub(crate) const PARTIAL: &str = ".bobing-partial-";

pub(crate) fn open(path: &Path) -> Result<File> {
    Ok(File::open(path)?)
}

/// Has `fill` write an empty file beside `path`, which then takes its place.
pub(crate) fn replace(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let path = path::absolute(path)?;
    // Made with `File`, so that it gets the permissions of any other new file.
    let scratch = tempfile::Builder::new()
        .prefix(PARTIAL)
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    let scratch = scratch.into_temp_path();
    fill(&scratch)?;
    File::options().write(true).open(&scratch)?.sync_all()?;
    scratch.persist(path).map_err(|failure| failure.error.into())
}

impl App {
    /// Saves a document where the user asked.
    pub fn save_file(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.refuse_own_file(path)?;
        replace(path, |scratch| Ok(fs::write(scratch, bytes)?))
    }

    pub(crate) fn refuse_own_file(&self, path: &Path) -> Result<()> {
        let Ok(path) = path.canonicalize() else { return Ok(()) };
        let own = [DATABASE, &format!("{DATABASE}-wal"), &format!("{DATABASE}-shm"), "bobing.lock"];
        let is_own = own.iter().any(|name| self.store.data_dir.join(name).canonicalize().is_ok_and(|own| own == path));
        if is_own { Err(Error::OwnFile) } else { Ok(()) }
    }
}
