//! Keeps the permissions, the client, its types and the reference equal to the declarations.
//! `cargo xtask types` writes them afresh.

use std::{collections::HashSet, env, fs, path::Path};

use bobing_app::{
    Change, Error,
    command::{Command, Mark, Signature, WireTypes},
    phones::{PhoneMessage, PhoneRequest},
};

const NOTICE: &str = "Generated from the commands' declarations by `cargo xtask types`.";

struct Feature {
    heading: &'static str,
    desktop_only: bool,
    commands: Vec<Declared>,
}

struct Declared {
    name: &'static str,
    about: String,
    marks: &'static [Mark],
    signature: Signature,
}

impl Declared {
    fn new<Host>(command: &Command<Host>, types: &mut WireTypes) -> Self {
        let about = command.about.concat().trim().to_owned();
        let signature = command.signature(types).expect("only a debug build describes its commands");
        Self { name: command.name, about, marks: command.marks, signature }
    }

    fn method(&self) -> String {
        let mut words = self.name.split('_');
        let first = words.next().unwrap().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }

    /// The names and types of its method's parameters.
    fn parameters(&self) -> Vec<(&str, String)> {
        let parts: Vec<&str> = self.signature.arguments.iter().map(|argument| argument.short.as_str()).collect();
        if self.marks.contains(&Mark::RawBody) {
            vec![("body", "ArrayBuffer".into()), ("options", "{ headers: Record<string, string> }".into())]
        } else if parts.is_empty() {
            Vec::new()
        } else {
            vec![("args", parts.join(" & ").replace(" } & { ", ", "))]
        }
    }
}

fn features(types: &mut WireTypes) -> Vec<Feature> {
    fn feature<Host>(heading: &'static str, own: &[Command<Host>], desktop: bool, types: &mut WireTypes) -> Feature {
        let commands = own.iter().map(|command| Declared::new(command, types)).collect();
        Feature { heading, desktop_only: desktop, commands }
    }
    let mut all = Vec::new();
    all.extend(bobing_app::commands::BY_FEATURE.iter().map(|(heading, own)| feature(heading, own, false, types)));
    all.push(feature("The phone link", bobing_lan::COMMANDS, true, types));
    all.extend(super::BY_FEATURE.iter().map(|(heading, own)| feature(heading, own, true, types)));
    all
}

fn permissions(commands: &[&Declared]) -> String {
    let permission = |identifier: &str, description: &str, mark: Option<Mark>| {
        let allowed = commands.iter().filter(|command| mark.is_none_or(|mark| command.marks.contains(&mark)));
        let names: String = allowed.map(|command| format!("    {:?},\n", command.name)).collect();
        format!(
            "[[permission]]\nidentifier = {identifier:?}\ndescription = {description:?}\ncommands.allow = [\n{names}]\n"
        )
    };
    let host = permission("host", "All that the host can do.", None);
    let projector = permission("projector", "The projector only watches.", Some(Mark::Projector));
    format!("# {NOTICE}\n\n{host}\n{projector}")
}

fn client(commands: &[&Declared]) -> String {
    let method = |command: &&Declared| {
        let names: Vec<&str> = command.parameters().into_iter().map(|(name, _)| name).collect();
        let passed: String = names.iter().map(|name| format!(", {name}")).collect();
        format!("  {}: ({}) => invoke('{}'{passed}),\n", command.method(), names.join(", "), command.name)
    };
    let methods: String = commands.iter().map(method).collect();
    let head = "import { invoke } from './transport.js';\n\n/** @type {Wire.Commands} */";
    format!("// {NOTICE}\n\n{head}\nexport const api = {{\n{methods}}};\n")
}

fn wire_types(commands: &[&Declared], types: &WireTypes) -> String {
    let method = |command: &&Declared| {
        let parameters: Vec<String> = command.parameters().iter().map(|(name, own)| format!("{name}: {own}")).collect();
        let (about, result) = (&command.about, &command.signature.result);
        format!("  /** {about} */\n  {}({}): Promise<{result}>;\n", command.method(), parameters.join(", "))
    };
    let methods: String = commands.iter().map(method).collect();
    let declarations = types.declarations().collect::<Vec<_>>().join("\n");
    let declarations = declarations.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let about = "/** A failure rejects with an AppError, and has changed nothing. */";
    let client = format!("{about}\nexport interface Commands {{\n{methods}}}");
    format!("// {NOTICE}\n\nexport as namespace Wire;\n\n{client}\n\n{declarations}\n")
}

/// A type on one line of a Markdown table, without its comments.
fn cell(typescript: &str) -> String {
    let code = typescript.split("/**").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    let line = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    line.replace(", }", " }").replace(" } & { ", ", ").replace('|', "\\|")
}

fn reference(features: &[Feature]) -> String {
    let row = |command: &Declared| {
        let Signature { arguments, result, .. } = &command.signature;
        let arguments: Vec<String> = arguments.iter().map(|argument| cell(&argument.spelled_out)).collect();
        let grouped = |own: &String| if own.contains("} \\| {") { format!("({own})") } else { own.clone() };
        let arguments = arguments.iter().map(grouped).collect::<Vec<_>>().join(" & ").replace(" } & { ", ", ");
        let arguments = if arguments.is_empty() { arguments } else { format!("`{arguments}`") };
        let projector = if command.marks.contains(&Mark::Projector) { " The projector may call it." } else { "" };
        format!("| `{}` | {}{projector} | {arguments} | `{}` |\n", command.name, command.about, cell(result))
    };
    let section = |feature: &Feature| {
        let only = if feature.desktop_only { " (desktop only)" } else { "" };
        let rows: String = feature.commands.iter().map(row).collect();
        format!("\n## {}{only}\n\n| Command | Does | Arguments | Result |\n|---|---|---|---|\n{rows}", feature.heading)
    };
    let sections: String = features.iter().map(section).collect();
    format!(
        "<!-- {NOTICE} -->\n\n# Commands\n\n\
         Each is a Tauri command, and `bobing-cli call` runs all that are not desktop only. A `?` marks an argument\n\
         that may be left out. [Interfaces](interfaces.md#commands) says how they are called and how they fail, and\n\
         [`wire.d.ts`](../.tooling/types/wire.d.ts) explains every type.\n{sections}"
    )
}

#[test]
fn the_generated_files_match_the_declarations() {
    let mut types = WireTypes::default();
    types.add::<(Change, Error, PhoneMessage, PhoneRequest)>();
    let features = features(&mut types);
    let commands: Vec<&Declared> = features.iter().flat_map(|feature| &feature.commands).collect();
    let mut names = HashSet::new();
    for command in &commands {
        assert!(names.insert(command.name), "{} is declared twice", command.name);
    }

    let files = [
        ("src-tauri/permissions/commands.toml", permissions(&commands)),
        ("ui/core/commands.js", client(&commands)),
        (".tooling/types/wire.d.ts", wire_types(&commands, &types)),
        ("docs/commands.md", reference(&features)),
    ];
    for (name, fresh) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
        let is_fresh = fs::read_to_string(&path).is_ok_and(|stored| stored == fresh);
        if !is_fresh {
            assert!(env::var_os("BOBING_WRITE_TYPES").is_some(), "{name} has drifted: run `cargo xtask types`");
            fs::write(path, fresh).unwrap();
        }
    }
}
