//! JSON into a command's parameters, and its result back. Bad JSON is refused with a code, like any failure.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Error, Result};

pub fn flatten<T: DeserializeOwned>(arguments: &Value) -> Result<T> {
    T::deserialize(object(arguments)?).map_err(Error::bad_request)
}

pub fn named<T: DeserializeOwned>(arguments: &Value, parameter: &str) -> Result<T> {
    let name = camel_case(parameter);
    match object(arguments)?.get(&name) {
        Some(value) => T::deserialize(value).map_err(|error| Error::bad_request(format!("`{name}`: {error}"))),
        None => T::deserialize(&Value::Null).map_err(|_| Error::bad_request(format!("missing field `{name}`"))),
    }
}

pub fn answer(result: impl Serialize) -> Result<Value> {
    serde_json::to_value(result).map_err(Error::unexpected)
}

fn object(arguments: &Value) -> Result<&Value> {
    if arguments.is_object() { Ok(arguments) } else { Err(Error::bad_request("the arguments must be a JSON object")) }
}

pub(super) fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
