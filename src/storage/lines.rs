//! Writes JSON with a line for each key and for each of its entries, so that a person can compare files.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use super::json::MAX_BYTES;

/// Anything that lies deeper stays on its entry's line.
const DEEPEST_LINE: usize = 2;

/// A file that lines would take past the limit for reading is written without them.
pub fn to_lines(content: &impl Serialize) -> String {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), Lines::default());
    content
        .serialize(&mut serializer)
        .expect("its keys are text");
    let lines = String::from_utf8_lossy(&serializer.into_inner()).into_owned() + "\n";
    if lines.len() <= MAX_BYTES {
        lines
    } else {
        serde_json::json!(content).to_string()
    }
}

#[derive(Default)]
struct Lines {
    depth: usize,
    is_empty: bool,
}

impl Lines {
    fn open(&mut self, out: &mut (impl Write + ?Sized), bracket: &str) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        write!(out, "{bracket}")
    }

    fn close(&mut self, out: &mut (impl Write + ?Sized), bracket: &str) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < DEEPEST_LINE {
            write!(out, "\n{:1$}", "", self.depth * 2)?;
        }
        write!(out, "{bracket}")
    }

    fn begin_entry(&mut self, out: &mut (impl Write + ?Sized), is_first: bool) -> io::Result<()> {
        self.is_empty = false;
        match (self.depth <= DEEPEST_LINE, is_first) {
            (true, _) => write!(
                out,
                "{}\n{:2$}",
                if is_first { "" } else { "," },
                "",
                self.depth * 2
            ),
            (false, true) => Ok(()),
            (false, false) => write!(out, ", "),
        }
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, "[")
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, "]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, "{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, "}")
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_entry(out, is_first)
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_entry(out, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }
}
