//! A place in a track's JSON, read as the type that it should have. A save is read with `field`,
//! which takes its values apart so as to keep what it does not know.

use serde_json::Value;

use super::{Fault, ReadError};

pub struct Place<'a> {
    /// What an error names it by.
    pub path: String,
    value: &'a Value,
}

impl<'a> Place<'a> {
    pub fn top(value: &'a Value) -> Self {
        Self {
            path: String::new(),
            value,
        }
    }

    pub fn or<T>(&self, value: Option<T>, fault: Fault) -> Result<T, ReadError> {
        value.ok_or_else(|| fault.at(&self.path))
    }

    fn path_to(&self, key: &str) -> String {
        format!(
            "{}{}{key}",
            self.path,
            if self.path.is_empty() { "" } else { "." }
        )
    }

    /// `null` is the same as no key.
    pub fn optional(&self, key: &str) -> Result<Option<Self>, ReadError> {
        let object = self.or(self.value.as_object(), Fault::NotAnObject)?;
        Ok(object
            .get(key)
            .filter(|it| !it.is_null())
            .map(|value| Self {
                path: self.path_to(key),
                value,
            }))
    }

    pub fn key(&self, key: &str) -> Result<Self, ReadError> {
        self.optional(key)?
            .ok_or_else(|| Fault::Missing.at(&self.path_to(key)))
    }

    pub fn text(&self) -> Result<&'a str, ReadError> {
        self.or(self.value.as_str(), Fault::NotText)
    }

    /// From `-limit` to `limit`.
    pub fn number(&self, limit: f64) -> Result<f64, ReadError> {
        let number = self.or(self.value.as_f64(), Fault::NotANumber)?;
        let fault = if number < 0.0 {
            Fault::Under(-limit)
        } else {
            Fault::Over(limit)
        };
        self.or((number.abs() <= limit).then_some(number), fault)
    }

    pub fn list(&self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let list = self.or(self.value.as_array(), Fault::NotAList)?;
        Ok(list.iter().enumerate().map(|(index, value)| Self {
            path: format!("{}[{index}]", self.path),
            value,
        }))
    }
}
