//! The one kind of button, which every screen uses.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Color32, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::icons::Icon;
use super::keys::keep_in_sight;
use super::layout::{RADIUS, ROW};
use super::plain::{plain_class, plain_fill};
use super::presses::is_meant;
use super::text::{line, paint_text};
use super::touch::reach;
use crate::theme::{self, GOLD, MUTED, PANEL, PAPER, RAISED};

#[derive(Clone, Copy)]
pub struct Button<'a> {
    /// Shown, unless there is an icon or a caption, and spoken.
    name: &'a str,
    id: Id,
    /// What a press of it answers, where the next question gets the same button.
    occasion: u32,
    caption: Option<&'a str>,
    icon: Option<Icon>,
    hint: Option<&'a str>,
    plain_class: Option<&'a str>,
    fill: Color32,
    enabled: bool,
    pressed: Option<bool>,
}

/// `id` makes it the same button from frame to frame, within its panel: it keeps the focus and its
/// element of the page, and takes both halves of a double tap.
pub fn button(id: impl Hash + Debug, name: &str) -> Button<'_> {
    Button {
        name,
        id: Id::unique(("button", id)),
        occasion: 0,
        caption: None,
        icon: None,
        hint: None,
        plain_class: None,
        fill: RAISED,
        enabled: true,
        pressed: None,
    }
}

/// What has come of showing a [`Button`].
pub struct Shown {
    response: Response,
    is_clicked: bool,
}

impl Shown {
    pub fn clicked(&self) -> bool {
        self.is_clicked
    }

    pub fn request_focus(&self) {
        self.response.request_focus();
    }
}

impl<'a> Button<'a> {
    pub fn occasion(self, occasion: u32) -> Self {
        Self { occasion, ..self }
    }

    pub fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    /// For the one thing on a screen that the player most likely wants.
    pub fn primary(self) -> Self {
        self.fill(GOLD)
    }

    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shown while the pointer is over it.
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// What it is among a page's plain buttons.
    pub fn plain_class(self, class: &'a str) -> Self {
        Self { plain_class: Some(class), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a switch, or one of a set of choices.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), fill: if pressed { PAPER } else { self.fill }, ..self }
    }

    /// Shows it across the whole width, and says whether it was clicked.
    pub fn wide(self, ui: &mut Ui) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        self.at(ui, rect).clicked()
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Shown {
        let response = ui.interact(
            reach(ui, rect),
            ui.layer_id().id.with(self.id),
            if self.enabled { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo {
            selected: self.pressed,
            ..WidgetInfo::labeled(Role::Button, self.enabled, self.name)
        });
        keep_in_sight(&response);
        self.plain_class.into_iter().for_each(|class| plain_class(ui, response.id, class));
        // A darker fill would vanish with no panel behind it.
        if self.fill.intensity() > RAISED.intensity() {
            plain_fill(ui, response.id, self.fill);
        }
        let (fill, ink) = match self.fill {
            _ if !self.enabled => (RAISED.lerp_to_gamma(PANEL, 0.35), MUTED.lerp_to_gamma(RAISED, 0.45)),
            fill => (fill, if fill.intensity() > 0.6 { PANEL } else { Color32::WHITE }),
        };
        let hovered = self.enabled && response.hovered();
        let face = rect.shrink(if response.is_pointer_button_down_on() && self.enabled { 1.5 } else { 0.0 });
        ui.painter().rect_filled(
            face,
            RADIUS,
            fill.lerp_to_gamma(Color32::WHITE, if hovered { 0.13 } else { 0.0 }),
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect.expand(1.0),
                RADIUS + 1,
                Stroke::new(2.0, PAPER),
                StrokeKind::Outside,
            );
        }
        match self.icon {
            Some(icon) => icon.paint(ui.painter(), rect.center(), 8.5, ink),
            None => {
                let (text, room) = (self.caption.unwrap_or(self.name), rect.shrink2(vec2(6.0, 0.0)));
                let is_cut_short = line(ui, text, theme::bold(17.0), ink, room.width()).elided;
                let font = theme::bold(if is_cut_short { 14.0 } else { 17.0 });
                paint_text(ui, room, Align2::CENTER_CENTER, text, font, ink);
            }
        }
        if hovered {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        let is_clicked = response.clicked() && is_meant(ui, (response.id, self.occasion));
        let response = match self.hint {
            Some(hint) => response.on_hover_text(hint),
            None => response,
        };
        Shown { response, is_clicked }
    }
}
