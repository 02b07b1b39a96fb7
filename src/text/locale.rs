//! The user's languages on Linux and the other free desktops, in the order that gettext gives other programs.

/// The first locale that is set overrides the rest, and is not followed by them. `LANGUAGE` replaces it with a list,
/// unless that locale asks for no translation.
pub fn preferred(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|it| !it.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let translated = locale.filter(|it| !matches!(it.split('.').next(), Some("C" | "POSIX")));
    let list = translated.map(|locale| set("LANGUAGE").unwrap_or(locale));
    list.iter()
        .flat_map(|it| it.split(':'))
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_variables_override_each_other_as_they_do_for_gettext() {
        for (environment, expected) in [
            ("", ""),
            ("LANG=ko_KR.UTF-8", "ko_KR.UTF-8"),
            ("LANG=ko_KR LC_ALL=fr_FR", "fr_FR"),
            ("LANG=ko_KR LC_ALL=C", ""),
            ("LANG=en_GB LC_MESSAGES=ko_KR LC_ALL=", "ko_KR"),
            ("LANG=en_GB LC_TIME=ko_KR", "en_GB"),
            ("LANG=en_GB LANGUAGE=ja:ko", "ja ko"),
            ("LANG=ko_KR LANGUAGE=", "ko_KR"),
            ("LANG=C.UTF-8 LANGUAGE=ko", ""),
            ("LANGUAGE=ko", ""),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|it| it.split_once('='));
                pairs.find(|it| it.0 == name).map(|it| it.1.to_owned())
            };
            assert_eq!(
                super::preferred(variable).join(" "),
                expected,
                "{environment}"
            );
        }
    }
}
