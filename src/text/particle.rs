//! Korean particles, whose form follows the last syllable of the word before them.

const FIRST_SYLLABLE: char = '가';
/// Syllables are laid out in runs of this many: first with no final consonant, then with each.
const FINALS: u32 = 28;
const RIEUL: u32 = 8;

/// `pair` gives the form after a consonant, then after a vowel: "을/를".
pub fn attach(word: &str, pair: &str) -> String {
    let (after_consonant, after_vowel) = pair.split_once('/').unwrap_or((pair, pair));
    let Some(last @ FIRST_SYLLABLE..='힣') = word.chars().next_back() else {
        // How a foreign word ends cannot be told from its spelling, so both forms are shown.
        return format!("{word}{after_consonant}({after_vowel})");
    };
    let particle = match (last as u32 - FIRST_SYLLABLE as u32) % FINALS {
        0 => after_vowel,
        RIEUL if after_vowel == "로" => after_vowel,
        _ => after_consonant,
    };
    format!("{word}{particle}")
}
