use bobing_app::{
    Result,
    history::{HistoryPage, HistoryQuery},
};

use super::{Args, Backend};

#[tauri::command]
pub(super) async fn history(backend: Backend<'_>, query: Args<HistoryQuery>) -> Result<HistoryPage> {
    backend.run(move |app| app.history(&query.0)).await
}
