//! The human language that the command speaks.

use std::sync::OnceLock;

use blizzard_judge::words::Sentence;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    Ko,
    En,
}

static LOCALE: OnceLock<Locale> = OnceLock::new();

/// Until this is called, the command speaks English.
pub fn choose(given: Option<Locale>) {
    let is_korean = || sys_locale::get_locale().is_some_and(|name| name.starts_with("ko"));
    LOCALE
        .get_or_init(|| given.unwrap_or_else(|| if is_korean() { Locale::Ko } else { Locale::En }));
}

pub fn text(sentence: &Sentence) -> &str {
    if LOCALE.get() == Some(&Locale::Ko) { &sentence.ko } else { &sentence.en }
}

/// As `say!`, but gives the text in the chosen language.
macro_rules! tr {
    ($($parts:tt)+) => {
        $crate::locale::text(&blizzard_judge::say!($($parts)+)).to_owned()
    };
}
