//! Documents and backups. The page never names a path: the user picks each in the system's dialog,
//! and a command answers `null` if they cancel.

use std::path::PathBuf;

use bobing_app::{
    App, Error, Result,
    export::{Document, Format, Language},
    keep::{self, GoodBackup, MergeReport},
};
use serde::Deserialize;
use tauri::{
    WebviewWindow, Wry,
    ipc::{InvokeBody, Request},
};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use super::{Args, Backend};
use crate::backend::in_background;

#[derive(Deserialize)]
pub(super) struct Wanted {
    document: Document,
    language: Language,
}

#[derive(Deserialize)]
pub(super) struct AsFile {
    format: Format,
}

/// The name to suggest, without its ending.
#[derive(Deserialize)]
pub(super) struct Named {
    name: String,
}

#[derive(Deserialize)]
pub(super) struct Recovery {
    restore: bool,
}

pub(super) fn dialog(window: &WebviewWindow, endings: &[&str]) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).add_filter(endings.join(", "), endings)
}

pub(super) async fn pick_file(dialog: FileDialogBuilder<Wry>) -> Result<Option<PathBuf>> {
    in_background(|| dialog.blocking_pick_file().map(|file| file.into_path().map_err(Error::unexpected)).transpose())
        .await
}

async fn save_as(
    (window, backend): (WebviewWindow, Backend<'_>),
    (name, ending): (&str, &str),
    write: impl FnOnce(&App, &std::path::Path) -> Result<()> + Send + 'static,
) -> Result<Option<String>> {
    let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " ");
    let dialog = dialog(&window, &[ending])
        .set_file_name(format!("{}.{ending}", name.chars().take(60).collect::<String>().trim()));
    let Some(file) = in_background(|| Ok(dialog.blocking_save_file())).await? else { return Ok(None) };
    let path = file.into_path().map_err(Error::unexpected)?;
    backend.run(move |app| write(app, &path).map(|()| Some(path.display().to_string()))).await
}

#[tauri::command]
pub(super) async fn paper(backend: Backend<'_>, wanted: Args<Wanted>) -> Result<String> {
    backend.run(move |app| app.paper(&wanted.0.document, wanted.0.language)).await
}

#[tauri::command]
pub(super) async fn save_document(
    window: WebviewWindow,
    backend: Backend<'_>,
    wanted: Args<Wanted>,
    file: Args<AsFile>,
    named: Args<Named>,
) -> Result<Option<String>> {
    let format = file.0.format;
    let bytes = backend.run(move |app| app.export(&wanted.0.document, format, wanted.0.language)).await?;
    save_as((window, backend), (&named.0.name, format.extension()), move |app, path| app.save_file(path, &bytes)).await
}

/// The body is the PNG itself; the `name` header is the name to suggest.
#[tauri::command]
pub(super) async fn save_picture(
    window: WebviewWindow,
    backend: Backend<'_>,
    request: Request<'_>,
) -> Result<Option<String>> {
    let InvokeBody::Raw(bytes) = request.body().clone() else {
        return Err(Error::bad_request("the body must be a PNG"));
    };
    let name = request.headers().get("name").and_then(|name| name.to_str().ok()).unwrap_or("Bobing");
    save_as((window, backend), (name, "png"), move |app, path| app.save_file(path, &bytes)).await
}

#[tauri::command]
pub(super) async fn back_up(window: WebviewWindow, backend: Backend<'_>, named: Args<Named>) -> Result<Option<String>> {
    save_as((window, backend), (&named.0.name, "sqlite3"), App::back_up_to).await
}

#[tauri::command]
pub(super) async fn merge(window: WebviewWindow, backend: Backend<'_>) -> Result<Option<MergeReport>> {
    let path = pick_file(dialog(&window, &["sqlite3"]).add_filter("*", &["*"])).await?;
    backend.run(move |app| path.map(|path| app.merge(&path)).transpose()).await
}

#[tauri::command]
pub(super) async fn check_history(backend: Backend<'_>) -> Result<()> {
    log::info!("the first screen is up; checking the history");
    backend.run(App::check_history).await
}

#[tauri::command]
pub(super) async fn newest_good_backup(backend: Backend<'_>) -> Result<Option<GoodBackup>> {
    let data_dir = backend.data_dir().to_owned();
    in_background(move || Ok(keep::newest_good_backup(&data_dir))).await
}

/// Answers with the folder that now holds the damaged file.
#[tauri::command]
pub(super) async fn recover(backend: Backend<'_>, args: Args<Recovery>) -> Result<String> {
    let backend = backend.inner().clone();
    in_background(move || {
        backend.while_closed(|data_dir| Ok(keep::recover(data_dir, args.0.restore)?.display().to_string()))
    })
    .await
}
