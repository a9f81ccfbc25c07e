use wildstack_text::Writing;

use crate::tr;

pub fn lacking(writing: Writing) -> String {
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
