//! What a command is, and how one is declared. Each feature declares its own in its `commands.rs`.

mod arguments;
mod signature;

use serde_json::Value;

use crate::Result;
#[doc(hidden)]
pub use arguments::{answer, flatten, named};
pub use signature::{Argument, Signature, WireTypes};

/// Something that a program or a page can ask of `Host`, with JSON in and JSON out.
#[non_exhaustive]
pub struct Command<Host> {
    pub name: &'static str,
    /// The lines of its doc comment.
    pub about: &'static [&'static str],
    pub marks: &'static [Mark],
    run: Run<Host>,
    describe: Option<Describe>,
}

/// How a command differs from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The projector's window may call it, as well as the host's.
    Projector,
    /// It takes bytes in place of JSON arguments.
    RawBody,
}

type Run<Host> = fn(&Host, &Value) -> Result<Value>;
type Describe = fn(&mut WireTypes) -> Signature;

impl<Host> Command<Host> {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        about: &'static [&'static str],
        marks: &'static [Mark],
        run: Run<Host>,
        describe: Option<Describe>,
    ) -> Self {
        Self { name, about, marks, run, describe }
    }

    #[doc(hidden)]
    pub const fn copied(&self) -> Self {
        Self { ..*self }
    }

    /// It may wait for the disk or compute for long, so keep it off a window's thread.
    pub fn run(&self, host: &Host, arguments: &Value) -> Result<Value> {
        (self.run)(host, arguments)
    }

    /// Also adds the types that it uses to `types`. `None` in a release build, which is smaller without.
    pub fn signature(&self, types: &mut WireTypes) -> Option<Signature> {
        self.describe.map(|describe| describe(types))
    }
}

/// A host gives each command the part of itself that the command's first parameter names.
pub trait Lends<Part> {
    fn lend(&self, work: impl FnOnce(&Part) -> Result<Value>) -> Result<Value>;
}

impl<Host> Lends<Host> for Host {
    fn lend(&self, work: impl FnOnce(&Host) -> Result<Value>) -> Result<Value> {
        work(self)
    }
}

/// Declares commands as functions.
///
/// The first parameter is what the host lends. Each other one is a JSON argument under its camelCase name or,
/// with `#[flatten]`, a type whose fields are arguments. `#[marked(…)]` takes [`Mark`](crate::command::Mark)s.
///
/// ```
/// use bobing_app::{App, Result, Session, command::Command, commands};
///
/// const COMMANDS: &[Command<Session>] = commands!(
///     /// How many throws a game has had.
///     fn throws(app: &App, game_id: String) -> Result<u32> {
///         Ok(app.game(&game_id)?.rolls)
///     }
/// );
/// assert_eq!(COMMANDS[0].name, "throws");
/// ```
#[macro_export]
macro_rules! commands {
    (@read flatten $json:ident $name:ident) => { $crate::command::flatten($json) };
    (@read $json:ident $name:ident) => { $crate::command::named($json, stringify!($name)) };
    (@describe flatten $types:ident $name:ident $type:ty) => { $types.flattened::<$type>() };
    (@describe $types:ident $name:ident $type:ty) => { $types.named::<$type>(stringify!($name)) };
    ($(
        $(#[doc = $about:literal])+
        $(#[marked($($mark:ident),+)])?
        fn $name:ident($part:tt: &$part_type:ty $(, $(#[$how:ident])? $argument:ident: $type:ty)* $(,)?)
            -> Result<$result:ty> $body:block
    )+) => {
        &[$($crate::command::Command::new(
            stringify!($name),
            &[$($about),+],
            &[$($($crate::command::Mark::$mark),+)?],
            |host, _json| {
                fn $name($part: &$part_type $(, $argument: $type)*) -> Result<$result> $body
                $(let $argument = $crate::commands!(@read $($how)? _json $argument)?;)*
                $crate::command::Lends::<$part_type>::lend(host, |part| {
                    $crate::command::answer($name(part $(, $argument)*)?)
                })
            },
            if cfg!(debug_assertions) {
                Some(|types| {
                    let arguments = vec![$($crate::commands!(@describe $($how)? types $argument $type)),*];
                    types.signature::<$result>(arguments)
                })
            } else {
                None
            },
        )),+]
    };
}
