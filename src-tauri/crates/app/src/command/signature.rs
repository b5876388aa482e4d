//! A command's arguments and result in TypeScript, from which the client and the reference are written.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::arguments::camel_case;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Signature {
    pub arguments: Vec<Argument>,
    pub result: String,
}

/// One parameter, as the type of an object that holds its arguments.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Argument {
    /// By name, where the type has one.
    pub short: String,
    pub spelled_out: String,
}

/// The declarations of some types and of all that they use.
#[derive(Debug, Default)]
pub struct WireTypes(BTreeMap<String, String>);

/// No number that travels exceeds 2^53.
fn config() -> Config {
    Config::new().with_large_int("number")
}

impl WireTypes {
    pub fn add<T: TS + 'static>(&mut self) {
        self.visit::<T>();
        T::visit_generics(self);
    }

    /// In the order of their names.
    pub fn declarations(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }

    #[doc(hidden)]
    pub fn flattened<T: TS + 'static>(&mut self) -> Argument {
        self.add::<T>();
        Argument { short: T::name(&config()), spelled_out: T::inline(&config()) }
    }

    #[doc(hidden)]
    pub fn named<T: TS + 'static>(&mut self, parameter: &str) -> Argument {
        self.add::<T>();
        let (name, own_type) = (camel_case(parameter), T::name(&config()));
        let optional = if own_type.ends_with("| null") { "?" } else { "" };
        let object = format!("{{ {name}{optional}: {own_type} }}");
        Argument { short: object.clone(), spelled_out: object }
    }

    #[doc(hidden)]
    pub fn signature<T: TS + 'static>(&mut self, arguments: Vec<Argument>) -> Signature {
        self.add::<T>();
        Signature { arguments, result: T::name(&config()) }
    }
}

impl TypeVisitor for WireTypes {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config()));
        if self.0.insert(T::ident(&config()), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}
