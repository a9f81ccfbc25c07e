use wildstack_protocol::Emote;

use crate::bubble::Callout;
use crate::tr;

pub fn callout(callout: Callout) -> String {
    match callout {
        Callout::TookStack(count) => format!("+{count}"),
        Callout::Emote(it) => emote(it),
        Callout::TimeUp => tr!("evening-time-up-callout"),
        Callout::KnockedOut => tr!("evening-knocked-out-callout"),
        Callout::Uno => tr!("callout-uno"),
        Callout::Skipped => tr!("callout-skipped"),
        Callout::TimedOut => tr!("callout-timed-out"),
        Callout::Caught => tr!("callout-caught"),
        Callout::Bluff => tr!("callout-bluff"),
        Callout::FairPlay => tr!("callout-fair-play"),
        Callout::Winner => tr!("callout-winner"),
        Callout::Abandoned => tr!("callout-abandoned"),
        Callout::Reverse => tr!("callout-reverse"),
        Callout::Reshuffle => tr!("callout-reshuffle"),
        Callout::Flip => tr!("callout-flip"),
        Callout::Swap => tr!("callout-swap"),
        Callout::Hint => tr!("callout-hint"),
        Callout::Out => tr!("callout-out"),
        Callout::Deflected => tr!("callout-deflected"),
        Callout::Roulette => tr!("callout-roulette"),
        Callout::DiscardAll => tr!("callout-discard-all"),
        Callout::Shuffle => tr!("callout-shuffle"),
    }
}

pub fn emote(emote: Emote) -> String {
    match emote {
        Emote::Hello => tr!("emote-hello"),
        Emote::Nice => tr!("emote-nice"),
        Emote::Ouch => tr!("emote-ouch"),
        Emote::Hmm => tr!("emote-hmm"),
        Emote::GoodGame => tr!("emote-good-game"),
    }
}
