use crate::tr;
use crate::tutorial::{Course, Say};

pub fn course(course: Course) -> String {
    match course {
        Course::Basics => tr!("course-basics"),
        Course::Flip => tr!("course-flip"),
        Course::Modern => tr!("course-modern"),
        Course::Mercy => tr!("course-mercy"),
    }
}

pub fn said(say: Say) -> String {
    match say {
        Say::MatchColor => tr!("lesson-match-color"),
        Say::MatchNumber => tr!("lesson-match-number"),
        Say::Draw => tr!("lesson-draw"),
        Say::PlayDrawn => tr!("lesson-play-drawn"),
        Say::Matched => tr!("lesson-matched"),
        Say::Wild => tr!("lesson-wild"),
        Say::Stack => tr!("lesson-stack"),
        Say::Stacked => tr!("lesson-stacked"),
        Say::Uno => tr!("lesson-uno"),
        Say::PlayAfterUno => tr!("lesson-play-after-uno"),
        Say::Catch => tr!("lesson-catch"),
        Say::LastCard => tr!("lesson-last-card"),
        Say::Won => tr!("lesson-won"),
        Say::Flip => tr!("lesson-flip"),
        Say::SkipAll => tr!("lesson-skip-all"),
        Say::DrawFive => tr!("lesson-draw-five"),
        Say::Flipped => tr!("lesson-flipped"),
        Say::Swap => tr!("lesson-swap"),
        Say::Shuffle => tr!("lesson-shuffle"),
        Say::Swapped => tr!("lesson-swapped"),
        Say::DiscardAll => tr!("lesson-discard-all"),
        Say::Roulette => tr!("lesson-roulette"),
        Say::BeginStack => tr!("lesson-begin-stack"),
        Say::Rise => tr!("lesson-rise"),
        Say::KnockedOut => tr!("lesson-knocked-out"),
    }
}
