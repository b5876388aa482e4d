//! Photographs as files named by their content, beside the history so that automatic backups stay small.
//! None is ever changed or deleted, so any backup finds its own. A backup that leaves the folder carries them inside.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::Connection;

use crate::{
    Error, Result,
    album::{is_photo_id, photo_id},
    edge::files,
    store::{columns, sql},
};

const PHOTOS: &str = "photos";

fn file(data_dir: &Path, id: &str) -> Option<PathBuf> {
    is_photo_id(id).then(|| data_dir.join(PHOTOS).join(format!("{id}.jpg")))
}

/// `None` if the file is missing, or is no longer what was stored.
pub(super) fn read(data_dir: &Path, id: &str) -> Option<Vec<u8>> {
    fs::read(file(data_dir, id)?).ok().filter(|bytes| photo_id(bytes) == id)
}

pub(super) fn keep(data_dir: &Path, id: &str, bytes: &[u8]) -> Result<()> {
    if read(data_dir, id).is_some() {
        return Ok(());
    }
    let path = file(data_dir, id).ok_or(Error::NotAPhoto)?;
    fs::create_dir_all(data_dir.join(PHOTOS))?;
    files::replace(&path, |scratch| Ok(fs::write(scratch, bytes)?))
}

fn named_in(db: &Connection) -> Result<Vec<String>> {
    sql!("photo_ids").all(db, [], columns::value)
}

fn embedded_in(db: &Connection, id: &str) -> Result<Option<Vec<u8>>> {
    let bytes: Option<Vec<u8>> = sql!("embedded_photo").first(db, [id], columns::value)?;
    Ok(bytes.filter(|bytes| photo_id(bytes) == id))
}

/// Puts the photographs that a fresh copy of the history names into it.
pub(super) fn embed(copy: &mut Connection, read: impl Fn(&str) -> Option<Vec<u8>>) -> Result<()> {
    let transaction = copy.transaction()?;
    for id in named_in(&transaction)? {
        if let Some(bytes) = read(&id) {
            sql!("embed_photo").run(&transaction, (id, bytes))?;
        }
    }
    Ok(transaction.commit()?)
}

/// Brings those that we lack from the history at `path`: from inside it, or from the data folder that it lies in.
pub(super) fn take_from(path: &Path, theirs: &Connection, data_dir: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    for id in named_in(theirs)?.into_iter().filter(|id| read(data_dir, id).is_none()) {
        // An automatic backup lies one folder down.
        let beside = || path.ancestors().skip(1).take(2).find_map(|folder| read(folder, &id));
        if let Some(bytes) = embedded_in(theirs, &id)?.or_else(beside) {
            keep(data_dir, &id, &bytes)?;
        }
    }
    Ok(())
}

/// Answers how many there are, with any that are damaged.
pub(super) fn each_embedded(db: &Connection, take: impl Fn(&str, &[u8]) -> Result<()>) -> Result<usize> {
    let ids: Vec<String> = sql!("embedded_photo_ids").all(db, [], columns::value)?;
    for id in &ids {
        embedded_in(db, id)?.map_or(Ok(()), |bytes| take(id, &bytes))?;
    }
    Ok(ids.len())
}

/// Where a backup has been put in the history's place, its photographs become files again.
pub(super) fn unpack(db: &Connection, data_dir: &Path) -> Result<()> {
    let found = each_embedded(db, |id, bytes| keep(data_dir, id, bytes))?;
    if found == 0 { Ok(()) } else { sql!("remove_embedded_photos").run(db, []) }
}
