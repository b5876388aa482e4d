//! Tauri commands. Each unpacks its arguments and makes one call; nothing is decided here.
//! A new one also goes into `permissions/host.toml` and `ui/core/api.js`.

mod history;
mod play;
mod preferences;

use bobing_app::Error;
use serde::{Deserialize, de::DeserializeOwned};
use tauri::{
    Runtime, State, Wry,
    ipc::{CommandArg, CommandItem, Invoke, InvokeBody, InvokeError},
};

pub fn handler() -> impl Fn(Invoke<Wry>) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        play::new_game,
        play::roll,
        play::undo,
        play::stop_game,
        play::game,
        play::game_log,
        play::mark_shown,
        play::game_to_resume,
        play::rules_card,
        history::history,
        preferences::preferences,
        preferences::set_preferences,
    ]
}

type Backend<'a> = State<'a, crate::backend::Backend>;

/// A command's arguments as one value. Tauri's own reader rejects bad ones with a bare string;
/// this one rejects with a code, like every other failure.
struct Args<T>(T);

impl<'de, T: DeserializeOwned, R: Runtime> CommandArg<'de, R> for Args<T> {
    fn from_command(command: CommandItem<'de, R>) -> Result<Self, InvokeError> {
        let InvokeBody::Json(json) = command.message.payload() else {
            return Err(Error::bad_request("the arguments must be a JSON object").into());
        };
        T::deserialize(json).map(Self).map_err(|error| Error::bad_request(error).into())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OneGame {
    game_id: String,
}
