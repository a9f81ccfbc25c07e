//! A window has no address bar to keep up to date, is never reloaded, and has no page before it.

use wildstack_ui::state::Moment;

use crate::platform::resume_target::ResumeTarget;

pub fn remember(_target: &ResumeTarget, _hide: bool) {}

pub fn remember_moment(_moment: Option<Moment>) {}

pub fn expect_back() {}

pub fn leave_unless(_stays: bool) {}
