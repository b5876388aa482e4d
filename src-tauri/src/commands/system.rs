use bobing_app::{Error, Result, command::Command, commands};
use serde::Serialize;
use tauri::Manager;
use ts_rs::TS;

use super::Call;
use crate::{
    closing,
    keep_awake::{KeepAwake, Reason},
    logging, platform, window,
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct About {
    version: &'static str,
    data_dir: String,
    log_file: String,
    safe_graphics: bool,
}

pub(super) const COMMANDS: &[Command<Call>] = commands!(
    /// Opens the second window on a banquet, or turns it to that banquet.
    fn open_projector(call: &Call, id: String) -> Result<()> {
        window::open_projector(call.window.app_handle(), call.backend.data_dir(), &id).map_err(Error::unexpected)
    }

    /// The computer and its display stay awake while any window wants them to, until nothing is played for three hours.
    #[marked(Projector)]
    fn keep_awake(call: &Call, on: bool) -> Result<()> {
        call.window.state::<KeepAwake>().set(Reason::GameIn(call.window.label().into()), on);
        Ok(())
    }

    /// Turns the next request to close the host's window into a `close-requested` event, for the page to decide.
    fn hold_close(_: &Call) -> Result<()> {
        closing::hold();
        Ok(())
    }

    /// The version, and where the history and the log are.
    fn about(call: &Call) -> Result<About> {
        let data_dir = call.backend.data_dir();
        Ok(About {
            version: env!("CARGO_PKG_VERSION"),
            data_dir: data_dir.display().to_string(),
            log_file: logging::file(data_dir).display().to_string(),
            safe_graphics: platform::has_safe_graphics(data_dir),
        })
    }

    /// Restarts the app in the mode asked for.
    fn set_safe_graphics(call: &Call, on: bool) -> Result<()> {
        platform::set_safe_graphics(call.backend.data_dir(), on)?;
        platform::restart(call.window.app_handle());
        Ok(())
    }
);
