use wildstack_text::Writing;

use super::in_english;
use crate::tr;

/// In English, if the player's own language would be boxes too.
pub fn lacking(writing: Writing) -> String {
    let words = advice(writing);
    if Writing::lacking_in(&words).next().is_some() { in_english(|| advice(writing)) } else { words }
}

fn advice(writing: Writing) -> String {
    let font = writing.font_to_install().0;
    match writing {
        Writing::Chinese => tr!("font-lacking-chinese", font = font),
        Writing::Japanese => tr!("font-lacking-japanese", font = font),
        Writing::Korean => tr!("font-lacking-korean", font = font),
        Writing::Arabic => tr!("font-lacking-arabic", font = font),
        Writing::Hebrew => tr!("font-lacking-hebrew", font = font),
        Writing::Hindi => tr!("font-lacking-hindi", font = font),
        Writing::Thai => tr!("font-lacking-thai", font = font),
        Writing::Emoji => tr!("font-lacking-emoji", font = font),
    }
}
