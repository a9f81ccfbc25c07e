//! Keeps the window in the language that is wanted.

use wildstack_ui::Fault;
use wildstack_ui::state::Prefs;
use wildstack_ui::wording::{self, Language};

use super::context::Context;
use crate::platform;
use crate::task::Task;

/// `asked` is the one that the command line or the page's address names.
pub fn wanted_language(asked: Option<&'static Language>, prefs: &Prefs) -> &'static Language {
    (asked.or_else(|| Language::named(&prefs.language)))
        .unwrap_or_else(|| Language::first_of(&platform::system_languages()))
}

/// `fetched` has its words, if the program doesn't.
pub fn speak(language: &'static Language, fetched: Option<&str>) {
    wording::set_language(language, fetched);
    platform::show_language(language);
}

#[derive(Default)]
pub struct LanguageSwitch(Task<(&'static Language, Option<String>)>);

impl LanguageSwitch {
    /// The old language stays until the new one's words have come.
    pub fn change(&mut self, asked: Option<&'static Language>, context: &Context) {
        let language = wanted_language(asked, &context.prefs);
        self.0.forget();
        if !language.must_be_fetched() {
            speak(language, None);
        } else if language != wording::language() {
            let fetching = async move { (language, platform::fetch_language(language).await) };
            platform::run_local(self.0.track(&context.waker, fetching));
        }
    }

    pub fn catch_up(&mut self, context: &mut Context) {
        match self.0.take_result() {
            Some((language, Some(words))) => speak(language, Some(&words)),
            Some((language, None)) => context.notify(Fault::LanguageNotLoaded(language)),
            None => {}
        }
    }
}
