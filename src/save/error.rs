//! Why a file was refused. The sentences for these are in `words`.

#[derive(Debug)]
pub enum ReadError {
    Io(std::io::Error),
    TooLarge {
        limit_mib: usize,
    },
    TooDeep {
        limit: usize,
    },
    Empty,
    NotText,
    CutShort,
    /// `field` is the one being read at the time, and empty at the top level.
    Syntax {
        line: usize,
        column: usize,
        field: String,
    },
    NotJson,
    NotASave,
    NotATrack,
    /// Valid JSON of the wrong shape, with the reader's own words.
    Unexpected(String),
    Newer {
        version: u64,
    },
    Field {
        field: String,
        fault: Fault,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Missing,
    Repeated,
    NotANumber,
    NotWhole,
    Negative,
    Under(f64),
    Over(f64),
    TooManyEntries(usize),
    TooLong(usize),
    NotText,
    NotAList,
    NotAnObject,
    /// With the form that it should have.
    NotLike(&'static str),
}

impl Fault {
    pub fn at(self, field: &str) -> ReadError {
        ReadError::Field {
            field: field.to_owned(),
            fault: self,
        }
    }
}
