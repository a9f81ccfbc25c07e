//! What there is to play alone, besides a game against bots: the daily deal and the tutorial.

use egui::Ui;

use super::Dialog;
use crate::intent::{Intent, MenuIntent};
use crate::output::Output;
use crate::parts::{courses, daily};
use crate::state::{Day, PrefChange, Prefs};
use crate::theme::PAPER;
use crate::tr;
use crate::tutorial::Course;
use crate::widgets::{Icon, ROW, button, cells, dialog, note};
use crate::wording::{self, labelled};

pub fn row(ui: &mut Ui, prefs: &Prefs, today: Day, out: &mut Output) -> Option<Dialog> {
    let ([daily, learn], is_played) = (cells(ui, ROW, [1.0; 2]), prefs.daily.day == today);
    let (title, streak) = (tr!("daily"), prefs.daily.streak_on(today));
    let (name, caption) = match streak {
        0 => (title.clone(), title),
        _ => (labelled(&title, &wording::daily::streak(streak)), format!("{title} · {streak}")),
    };
    let icon = if is_played { Icon::Check } else { Icon::Bolt };
    let wants_daily =
        button("daily", &name).caption(&caption).with_icon(icon).glass().at(ui, daily).clicked();
    if wants_daily && !is_played {
        out.push(MenuIntent::PlayDaily);
    }
    let learns = button("learn", &tr!("tutorial")).with_icon(Icon::Book).glass().at(ui, learn).clicked();
    learns.then_some(Dialog::Courses).or((wants_daily && is_played).then_some(Dialog::Daily))
}

/// Only to someone who has never played here.
pub fn is_tutorial_on_offer(prefs: &Prefs) -> bool {
    !prefs.tutorial_offered && prefs.hints && prefs.learned.is_empty() && prefs.daily.streak == 0
}

pub fn offer_tutorial(ui: &mut Ui, out: &mut Output) {
    let [accept, decline] = cells(ui, ROW, [1.0, ROW]);
    if button("take tutorial", &tr!("tutorial-offer"))
        .with_icon(Icon::Book)
        .fill(PAPER)
        .at(ui, accept)
        .clicked()
    {
        out.push(Intent::Learn(Course::Basics));
    }
    if button("no tutorial", &tr!("tutorial-decline")).icon(Icon::Cross).glass().at(ui, decline).clicked() {
        out.push(PrefChange::TutorialOffered);
    }
}

/// These two say whether they should close.
pub fn show_courses(ui: &Ui, out: &mut Output) -> bool {
    dialog(ui, "courses", &tr!("tutorial"), 400.0, |ui| courses::list(ui, Course::ALL.into_iter(), out))
}

pub fn show_daily(ui: &Ui, prefs: &Prefs, out: &mut Output) -> bool {
    dialog(ui, "daily", &tr!("daily"), 400.0, |ui| {
        note(ui, &tr!("daily-meaning"));
        daily::show_result(ui, &prefs.daily, out);
        if button("daily again", &tr!("daily-again")).fill(PAPER).wide(ui) {
            out.push(MenuIntent::PlayDaily);
        }
    })
}
