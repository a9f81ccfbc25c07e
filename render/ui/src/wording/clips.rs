use crate::clip::{ClipNews, LONGEST};
use crate::tr;

pub fn news(news: ClipNews) -> String {
    match news {
        ClipNews::Begun => tr!("clip-begun"),
        ClipNews::Cancelled => tr!("clip-cancelled"),
        ClipNews::Busy => tr!("clip-busy"),
        ClipNews::TooLong(seconds) => tr!("clip-too-long", seconds = seconds, limit = LONGEST.as_secs()),
        ClipNews::Empty => tr!("clip-empty"),
        ClipNews::Failed => tr!("clip-failed"),
    }
}
