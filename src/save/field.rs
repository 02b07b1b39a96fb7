//! One value of a save, read as the type that it should have.

use serde_json::{Map, Value};

use super::{Fault, ReadError};

/// Far past what a sea can hold, yet low enough that refunding them all stays under the most bubbles.
pub const MAX_COUNT: usize = 1000;

/// A value and the path that an error should name it by.
pub struct Field {
    pub path: String,
    pub value: Value,
}

impl Field {
    pub fn new(path: String, value: Option<Value>) -> Result<Self, ReadError> {
        let value = value.ok_or_else(|| Fault::Missing.at(&path))?;
        Ok(Self { path, value })
    }

    pub fn or<T>(&self, value: Option<T>, fault: Fault) -> Result<T, ReadError> {
        value.ok_or_else(|| fault.at(&self.path))
    }

    pub fn number(&self, max: f64) -> Result<f64, ReadError> {
        let number = self.or(self.value.as_f64(), Fault::NotANumber)?;
        self.or((number >= 0.0).then_some(()), Fault::Negative)?;
        // `abs` turns -0 into 0.
        self.or((number <= max).then_some(number.abs()), Fault::Over(max))
    }

    pub fn whole(&self, max: f64) -> Result<u64, ReadError> {
        let number = self.number(max)?;
        let whole = (number.fract() == 0.0).then_some(number as u64);
        self.or(whole, Fault::NotWhole)
    }

    pub fn count(&self) -> Result<u32, ReadError> {
        Ok(self.whole(MAX_COUNT as f64)? as u32)
    }

    pub fn text(&self) -> Result<&str, ReadError> {
        self.or(self.value.as_str(), Fault::NotText)
    }

    pub fn object(&self) -> Result<&Map<String, Value>, ReadError> {
        self.or(self.value.as_object(), Fault::NotAnObject)
    }

    pub fn key(&self, key: &str) -> Result<Self, ReadError> {
        let value = self.object()?.get(key).cloned();
        Self::new(format!("{}.{key:.40}", self.path), value)
    }

    pub fn list(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        self.list_of_at_most(MAX_COUNT)
    }

    pub fn list_of_at_most(self, most: usize) -> Result<impl Iterator<Item = Self>, ReadError> {
        let most = most.min(MAX_COUNT);
        let Value::Array(list) = self.value else {
            return Err(Fault::NotAList.at(&self.path));
        };
        if list.len() > most {
            return Err(Fault::TooManyEntries(most).at(&self.path));
        }
        Ok(list.into_iter().enumerate().map(move |(index, value)| {
            let path = format!("{}[{index}]", self.path);
            Self { path, value }
        }))
    }
}
