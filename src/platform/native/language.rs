//! The desktop's languages. The program has all of its own words inside.

use wildstack_ui::wording::Language;

/// The most wanted first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub async fn fetch_language(_: &Language) -> Option<String> {
    None
}

/// There is no page to tell.
pub fn show_language(_: &Language) {}

/// A flag counts for one run anyway.
pub fn forget_asked_language() {}
