mod history;
mod playing;
mod support;
mod wire_types;
