//! Keeps programs off the history while its file is upgraded or replaced.

use std::{
    fs::{File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::database::PATIENCE;
use crate::{Error, Result};

pub(super) const LOCK: &str = "bobing.lock";
const BACKUP_LOCK: &str = "backups.lock";

/// Shared by every open history; exclusive for an upgrade or a recovery.
pub(super) struct FolderLock {
    /// Closing it is what unlocks; `File::unlock` fails under Wine.
    _file: File,
}

impl FolderLock {
    /// Takes the shared lock once the folder is `ready`, running `prepare` alone if it is not.
    pub(super) fn shared_when(
        data_dir: &Path,
        ready: impl Fn() -> Result<bool>,
        prepare: impl Fn() -> Result<()>,
    ) -> Result<Self> {
        // Never wait for the exclusive lock: a program that started with us may prepare the folder
        // first and then share it for hours.
        retry(|| {
            if let Some(shared) = Self::attempt(&data_dir.join(LOCK), File::try_lock_shared)?
                && ready()?
            {
                return Ok(Some(shared));
            }
            if let Some(_alone) = Self::attempt(&data_dir.join(LOCK), File::try_lock)? {
                prepare()?;
            }
            Ok(None)
        })
    }

    pub(super) fn exclusive(data_dir: &Path) -> Result<Self> {
        retry(|| Self::attempt(&data_dir.join(LOCK), File::try_lock))
    }

    /// Keeps out only other backups.
    pub(super) fn for_a_backup(data_dir: &Path) -> Result<Self> {
        retry(|| Self::attempt(&data_dir.join(BACKUP_LOCK), File::try_lock))
    }

    fn attempt(path: &Path, lock: fn(&File) -> std::result::Result<(), TryLockError>) -> Result<Option<Self>> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match lock(&file) {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

fn retry<T>(attempt: impl Fn() -> Result<Option<T>>) -> Result<T> {
    let mut waited = Duration::ZERO;
    loop {
        if let Some(value) = attempt()? {
            return Ok(value);
        }
        if waited > PATIENCE {
            return Err(Error::Busy);
        }
        // Uneven pauses keep two programs from getting in each other's way in step.
        let pause = Instant::now();
        thread::sleep(Duration::from_millis(rand::random_range(1..10)));
        waited += pause.elapsed();
    }
}
