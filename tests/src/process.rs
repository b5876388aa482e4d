use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

/// A program that we started, ended when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Starts a server that prints its address once it is ready.
    pub fn start_and_read_line(command: &mut Command) -> (Self, String) {
        let mut process = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.trim().is_empty(), "{command:?} did not start");
        (process, line.trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Kills a process that one of ours started, without warning.
pub(crate) fn kill(id: u32) {
    Command::new("sh").args(["-c", &format!("kill -9 {id}")]).stderr(Stdio::null()).status().ok();
}
