//! Keeps programs off the history while its file is upgraded or replaced.

use std::{
    fs::{File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::PATIENCE;
use crate::{Error, Result};

/// Shared by every open history; exclusive for an upgrade or a recovery.
pub(crate) struct FolderLock(File);

impl FolderLock {
    /// Takes the shared lock once the folder is `ready`, running `prepare` alone if it is not.
    pub(crate) fn shared_when(
        data_dir: &Path,
        ready: impl Fn() -> Result<bool>,
        prepare: impl Fn() -> Result<()>,
    ) -> Result<Self> {
        let lock = Self::unlocked(data_dir)?;
        // Never wait for the exclusive lock: a program that started with us may prepare the folder
        // first and then share it for hours.
        retry(|| {
            if taken(lock.0.try_lock_shared())? {
                if ready()? {
                    return Ok(true);
                }
                lock.0.unlock()?;
            }
            if taken(lock.0.try_lock())? {
                prepare()?;
                lock.0.unlock()?;
            }
            Ok(false)
        })?;
        Ok(lock)
    }

    pub(crate) fn exclusive(data_dir: &Path) -> Result<Self> {
        let lock = Self::unlocked(data_dir)?;
        retry(|| taken(lock.0.try_lock()))?;
        Ok(lock)
    }

    fn unlocked(data_dir: &Path) -> Result<Self> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(data_dir.join("bobing.lock"));
        Ok(Self(file?))
    }
}

fn taken(attempt: std::result::Result<(), TryLockError>) -> Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn retry(attempt: impl Fn() -> Result<bool>) -> Result<()> {
    let mut waited = Duration::ZERO;
    while !attempt()? {
        if waited > PATIENCE {
            return Err(Error::Busy);
        }
        // Uneven pauses keep two programs from getting in each other's way in step.
        let pause = Instant::now();
        thread::sleep(Duration::from_millis(rand::random_range(1..10)));
        waited += pause.elapsed();
    }
    Ok(())
}
