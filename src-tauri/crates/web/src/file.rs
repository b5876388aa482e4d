//! A file system for SQLite with one file in it, which is the worker's.

use sqlite_wasm_rs::{
    WasmOsCallback,
    vfs::{
        AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, SQLiteIoMethods, SQLiteVfs, SyncOptions, VfsFile,
        VfsResult, VfsStore, register_vfs,
    },
};
use wasm_bindgen::prelude::*;

pub const ADDRESS: &str = "file:history?vfs=worker";

#[wasm_bindgen(js_namespace = ["host", "file"])]
extern "C" {
    fn read(into: &mut [u8], offset: f64) -> usize;
    fn write(bytes: &[u8], offset: f64);
    fn truncate(size: f64);
    fn size() -> f64;
}

#[expect(unsafe_code, reason = "SQLite takes a file system only through its C interface")]
pub fn register() {
    // SAFETY: there is one thread, and the callbacks are the library's own.
    unsafe { register_vfs::<OneFile, OneFile>("worker", (), false) }.expect("it is registered once").into_raw();
}

struct OneFile;

/// The worker runs one command at a time and stores the file after each, so there is nothing to lock or to sync.
impl VfsFile for OneFile {
    fn read(&mut self, into: &mut [u8], offset: u64) -> VfsResult<usize> {
        Ok(read(into, offset as f64))
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        write(bytes, offset as f64);
        Ok(())
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        truncate(size as f64);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(size() as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

/// A vault's connections keep their journals and temporary tables in memory, so no other file is opened or found.
impl VfsStore for OneFile {
    type File = Self;
    type AppData = ();

    fn open_file((): &(), request: OpenRequest<'_>) -> VfsResult<OpenedFile<Self>> {
        assert_eq!(request.filename.map(|name| name.path()), Some("history"));
        Ok(OpenedFile { file: Self, access: request.options.access() })
    }

    fn close_file((): &(), _: Option<&str>, _: Self, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access((): &(), _: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(false)
    }

    fn full_pathname((): &(), name: &str) -> VfsResult<String> {
        Ok(name.to_owned())
    }

    fn delete_file((): &(), _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for OneFile {
    type Store = Self;
}

impl SQLiteVfs<Self> for OneFile {
    type Os = WasmOsCallback;

    fn os((): &()) -> &WasmOsCallback {
        &WasmOsCallback
    }
}
