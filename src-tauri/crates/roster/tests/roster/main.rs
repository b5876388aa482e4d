mod files;
mod generated;
mod kinds;
mod limits;
mod organisers;
mod workbook;

use bobing_roster::{Guest, Line, RosterError, read};

/// `name/group@table#number`
fn spelled(guest: &Guest) -> String {
    let details = [("/", &guest.group), ("@", &guest.table), ("#", &guest.number)];
    details.iter().fold(guest.name.clone(), |all, (mark, detail)| match detail {
        Some(detail) => format!("{all}{mark}{detail}"),
        None => all,
    })
}

fn listed(guests: &[Guest]) -> String {
    guests.iter().map(spelled).collect::<Vec<_>>().join("|")
}

/// The people, with each line in doubt as `Doubt(its likeliest reading)`.
fn account(bytes: impl AsRef<[u8]>) -> String {
    let reading = read(bytes.as_ref(), &Default::default()).unwrap();
    assert!(matches!(reading.problem, None | Some(RosterError::Row { .. })), "{:?}", reading.problem);
    assert_eq!(reading.problem.is_some(), reading.lines.iter().any(|line| line.doubt.is_some()));
    let told = |line: &Line| {
        line.doubt.map_or_else(|| listed(&line.people), |doubt| format!("{doubt:?}({})", listed(&line.people)))
    };
    reading.lines.iter().map(told).filter(|told| !told.is_empty()).collect::<Vec<_>>().join("|")
}
