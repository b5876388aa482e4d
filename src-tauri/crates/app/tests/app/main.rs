mod export;
mod history;
mod merging;
mod people;
mod playing;
mod recovery;
mod support;
mod wire_types;
