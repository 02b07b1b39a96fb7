//! A page of the inspector as plain rows, with every digit, for the clipboard or a spreadsheet.

use crate::text::number::exact;

pub enum Value {
    Words(String),
    Number(f64),
}

impl From<String> for Value {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&str> for Value {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(count: u32) -> Self {
        Self::Number(count.into())
    }
}

/// A row of anything that can be a [`Value`].
macro_rules! row {
    ($($value:expr),* $(,)?) => {
        vec![$(super::sheet::Value::from($value)),*]
    };
}
pub(super) use row;

/// The first row has the headings. Others may be shorter.
pub struct Sheet(pub Vec<Vec<Value>>);

impl Sheet {
    fn cells(&self, write: impl Fn(&Value) -> String) -> Vec<Vec<String>> {
        let columns = self.0.first().map_or(0, Vec::len);
        let pad = |row: &Vec<Value>| {
            row.iter()
                .map(&write)
                .chain(std::iter::repeat(String::new()))
                .take(columns)
                .collect()
        };
        self.0.iter().map(pad).collect()
    }

    /// With tabs between columns, which a chat, an editor and a spreadsheet all take.
    pub fn as_text(&self) -> String {
        let cells = self.cells(|value| match value {
            Value::Words(words) => as_plain_text(words),
            Value::Number(number) => format!(
                "{}{}",
                if *number < 0.0 { "-" } else { "" },
                exact(number.abs(), 6)
            ),
        });
        cells
            .iter()
            .map(|row| row.join("\t").trim_end().to_owned() + "\n")
            .collect()
    }

    pub fn as_csv(&self) -> Vec<u8> {
        // Without the byte-order mark, Excel misreads Korean.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        for row in self.cells(|value| match value {
            Value::Words(words) => as_plain_text(words),
            Value::Number(number) => number.to_string(),
        }) {
            writer
                .write_record(row)
                .expect("rows of one length are written to memory");
        }
        writer.into_inner().expect("it is written to memory")
    }
}

/// So that a spreadsheet never takes a name for a formula.
fn as_plain_text(words: &str) -> String {
    let guard = if words.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{}", words.replace(char::is_control, " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_words_and_numbers_keep_their_digits() {
        let sheet = Sheet(vec![
            vec!["종류".into(), "a, \"b\"".into()],
            vec!["=1+1".into(), (-1_234.567_890_1).into()],
            vec!["alone".into()],
        ]);
        let csv = String::from_utf8(sheet.as_csv()).unwrap();
        assert_eq!(
            csv,
            "\u{feff}종류,\"a, \"\"b\"\"\"\r\n'=1+1,-1234.5678901\r\nalone,\r\n"
        );
        assert_eq!(
            sheet.as_text(),
            "종류\ta, \"b\"\n'=1+1\t-1,234.56789\nalone\n"
        );
    }
}
