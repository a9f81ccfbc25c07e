//! Looks words up in the Fluent files.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(read, _)| read),
    );
    bundle
}

/// The message with this key. Use [`tr!`](crate::tr).
pub fn look_up(key: &str, arguments: &[(&str, FluentValue)]) -> String {
    BUNDLE.with(|bundle| {
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}

/// The words for a key in the player's language, as in `tr!("cards-left", name = name, count = 3)`.
#[macro_export]
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::look_up($key, &[$((stringify!($name), $value.into())),*])
    };
}
