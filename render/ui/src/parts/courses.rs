//! The ways into the tutorial.

use egui::Ui;

use crate::intent::Intent;
use crate::output::Output;
use crate::tutorial::Course;
use crate::widgets::{Icon, button};
use crate::wording::tutorial;

pub fn list(ui: &mut Ui, courses: impl Iterator<Item = Course>, out: &mut Output) {
    for course in courses {
        if button(course, &tutorial::course(course)).with_icon(Icon::Cards).wide(ui) {
            out.push(Intent::Learn(course));
        }
    }
}
