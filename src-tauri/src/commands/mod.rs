//! Tauri commands. Each unpacks its arguments and makes one call; nothing is decided here.
//! A new one also goes into `permissions/host.toml` and `ui/core/api.js`.

mod camel;
mod card_games;
mod files;
mod history;
mod odds;
mod parties;
mod people;
mod phones;
mod play;
mod preferences;
mod system;

use bobing_app::Error;
use serde::{Deserialize, de::DeserializeOwned};
use tauri::{
    Runtime, State, Wry,
    ipc::{CommandArg, CommandItem, Invoke, InvokeBody, InvokeError},
};

pub fn handler() -> impl Fn(Invoke<Wry>) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        camel::camel_board,
        camel::camel_step,
        camel::camel_undo,
        camel::camel_odds,
        camel::camel_race,
        camel::camel_explain,
        card_games::card_games,
        card_games::set_card_game_binned,
        card_games::mark_card_game_shown,
        card_games::card_game_to_resume,
        card_games::new_doudizhu,
        card_games::doudizhu,
        card_games::doudizhu_act,
        card_games::doudizhu_readings,
        card_games::new_twenty_four,
        card_games::twenty_four,
        card_games::twenty_four_act,
        card_games::twenty_four_hint,
        files::paper,
        files::save_document,
        files::save_picture,
        files::back_up,
        files::merge,
        files::check_history,
        files::newest_good_backup,
        files::recover,
        history::history,
        history::years,
        history::mid_autumn,
        history::replay,
        history::add_past_game,
        history::retitle_game,
        history::delete_game,
        history::restore_game,
        history::bin,
        odds::odds,
        odds::live_odds,
        odds::odds_overview,
        odds::fairness,
        odds::simulate,
        odds::simulation_progress,
        odds::cancel_simulation,
        parties::prize_lists,
        parties::save_prize_list,
        parties::delete_prize_list,
        parties::plan_prizes,
        parties::pick_roster,
        parties::paste_roster,
        parties::read_roster,
        parties::new_banquet,
        parties::banquets,
        parties::banquet,
        parties::banquet_guests,
        parties::reseat,
        parties::move_guest,
        parties::add_guest,
        parties::start_banquet,
        parties::call_time,
        parties::enter_result,
        parties::open_contests,
        parties::advance_final,
        parties::discard_final,
        parties::set_banquet_binned,
        parties::open_projector,
        people::hall_of_fame,
        people::person,
        people::rename_person,
        people::merge_people,
        phones::phone_link,
        phones::set_phone_link,
        phones::invitation,
        phones::free_seat,
        phones::revoke_codes,
        play::new_game,
        play::roll,
        play::undo,
        play::stop_game,
        play::game,
        play::game_log,
        play::mark_shown,
        play::game_to_resume,
        play::rules_card,
        play::host_action,
        preferences::preferences,
        preferences::set_preferences,
        system::keep_awake,
        system::about,
        system::set_safe_graphics,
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
