//! JSON files that people edit, where one bad field must not cost the others.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub type JsonObject = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{name}\" is ignored: {cause}")]
pub struct IgnoredField {
    pub name: String,
    pub cause: String,
}

/// Its error has the line and the column. An empty file is an empty object.
pub fn parse_object(json: &[u8]) -> serde_json::Result<JsonObject> {
    match json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json) {
        json if json.trim_ascii().is_empty() => Ok(Map::new()),
        json => serde_json::from_slice(json),
    }
}

/// A `T` of the fields that fit it, and what is wrong with each of the others. Every field of `T`
/// must have a default.
pub fn from_fitting_fields<T: DeserializeOwned + Default>(mut object: JsonObject) -> (T, Vec<IgnoredField>) {
    let mut faults = Vec::new();
    object.retain(|name, value| {
        let alone = T::deserialize(Value::Object(Map::from_iter([(name.clone(), value.clone())])));
        alone
            .map_err(|error| faults.push(IgnoredField { name: name.clone(), cause: error.to_string() }))
            .is_ok()
    });
    (T::deserialize(Value::Object(object)).unwrap_or_default(), faults)
}
