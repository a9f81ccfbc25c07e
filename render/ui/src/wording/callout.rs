use crate::bubble::Callout;

pub fn callout(callout: Callout) -> String {
    let words = match callout {
        Callout::TookStack(count) => return format!("+{count}"),
        Callout::Emote(emote) => return emote.to_string(),
        Callout::TimeUp => return crate::tr!("evening-time-up-callout"),
        Callout::KnockedOut => return crate::tr!("evening-knocked-out-callout"),
        Callout::Uno => "UNO!",
        Callout::Skipped => "Skipped",
        Callout::TimedOut => "Time's up",
        Callout::Caught => "Caught!",
        Callout::Bluff => "Bluff!",
        Callout::FairPlay => "Fair play",
        Callout::Winner => "Winner!",
        Callout::Abandoned => "Abandoned",
        Callout::Reverse => "Reverse",
        Callout::Reshuffle => "Reshuffle",
        Callout::Flip => "Flip!",
        Callout::Swap => "Swap!",
        Callout::Hint => "Psst… did someone forget?",
    };
    words.to_owned()
}
