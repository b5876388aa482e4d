//! The page never names a path: the user picks each in the system's dialog.

use std::path::{Path, PathBuf};

use bobing_app::{
    App, Error, Result,
    command::Command,
    commands,
    export::{Document, Format, Language},
    keep::MergeReport,
    roster,
};
use tauri::{Wry, ipc::InvokeBody};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use super::Call;

pub(super) const COMMANDS: &[Command<Call>] = commands!(
    /// Saves a document where the user picks, suggesting `name`. Answers with the path, or `null` if they cancel.
    fn save_document(
        call: &Call,
        document: Document,
        language: Language,
        format: Format,
        name: String,
    ) -> Result<Option<String>> {
        let bytes = call.backend.app()?.export(&document, format, language)?;
        call.save_as(&name, format.extension(), |app, path| app.save_file(path, &bytes))
    }

    /// Saves a PNG likewise. The body is the picture, and the `name` header is the name to suggest.
    #[marked(RawBody)]
    fn save_picture(call: &Call) -> Result<Option<String>> {
        let InvokeBody::Raw(bytes) = &call.body else {
            return Err(Error::bad_request("the body must be a PNG"));
        };
        let name = call.headers.get("name").and_then(|name| name.to_str().ok()).unwrap_or("Bobing");
        call.save_as(name, "png", |app, path| app.save_file(path, bytes))
    }

    /// Saves a copy of the history likewise.
    fn back_up(call: &Call, name: String) -> Result<Option<String>> {
        call.save_as(&name, "sqlite3", App::back_up_to)
    }

    /// Adds the games of a history that the user picks. Answers `null` if they cancel.
    fn merge(call: &Call) -> Result<Option<MergeReport>> {
        let picked = path_of(call.dialog(&["sqlite3"]).add_filter("*", &["*"]).blocking_pick_file())?;
        picked.map(|path| call.backend.app()?.merge(&path)).transpose()
    }

    /// Holds a file that the user picks for `read_roster`. Answers whether they picked one.
    fn pick_roster(call: &Call) -> Result<bool> {
        let picked = path_of(call.dialog(&["xlsx", "xls", "ods", "csv", "tsv", "txt"]).blocking_pick_file())?;
        if let Some(path) = &picked {
            call.backend.hold_roster(roster::load_file(path));
        }
        Ok(picked.is_some())
    }
);

fn path_of(picked: Option<FilePath>) -> Result<Option<PathBuf>> {
    picked.map(|file| file.into_path().map_err(Error::unexpected)).transpose()
}

impl Call {
    fn dialog(&self, endings: &[&str]) -> FileDialogBuilder<Wry> {
        self.window.dialog().file().set_parent(&self.window).add_filter(endings.join(", "), endings)
    }

    fn save_as(
        &self,
        name: &str,
        ending: &str,
        write: impl FnOnce(&App, &Path) -> Result<()>,
    ) -> Result<Option<String>> {
        let name: String = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " ").chars().take(60).collect();
        let dialog = self.dialog(&[ending]).set_file_name(format!("{}.{ending}", name.trim()));
        let Some(path) = path_of(dialog.blocking_save_file())? else { return Ok(None) };
        write(&*self.backend.app()?, &path)?;
        Ok(Some(path.display().to_string()))
    }
}
