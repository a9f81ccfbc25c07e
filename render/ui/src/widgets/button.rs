//! The one kind of button, which every screen uses, and of which the other controls are made.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Color32, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::focus::{self, Kind};
use super::icons::Icon;
use super::layout::{RADIUS, ROW, mirrored_in};
use super::motion::eased;
use super::paint::{paint_glass, paint_glow, paint_gradient};
use super::plain::{plain_class, plain_fill};
use super::presses::is_meant;
use super::stage::is_low;
use super::text::{fitted, place_text, with_tooltip};
use super::touch::reach;
use crate::theme::{GOLD, MUTED, PANEL, PAPER, RAISED, TILE, Type};

const ICON_RADIUS: f32 = 8.5;
/// From these heights on, a button has larger words, or has its icon above them.
const TALL: f32 = 56.0;
const TILE_HIGH: f32 = 68.0;

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    /// With a lip, which a press pushes in.
    Solid,
    Glass,
    /// Nothing but its words, until the pointer is over it.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    /// Shown, unless there is a lone icon or a caption, and spoken.
    name: &'a str,
    id: Id,
    /// What a press of it answers, where the next question gets the same button.
    occasion: u32,
    caption: Option<&'a str>,
    icon: Option<Icon>,
    hint: Option<&'a str>,
    plain_class: Option<&'a str>,
    fill: Color32,
    surface: Surface,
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
        surface: Surface::Solid,
        enabled: true,
        pressed: None,
    }
}

/// What has come of showing a [`Button`].
pub struct Shown {
    response: Response,
    is_clicked: bool,
    /// From 0 to 1, as the pointer or the focus comes to it.
    light: f32,
}

impl Shown {
    pub fn clicked(&self) -> bool {
        self.is_clicked
    }

    pub fn request_focus(&self) {
        self.response.request_focus();
    }

    /// `color`, lit up as far as this is.
    pub fn lit(&self, color: Color32) -> Color32 {
        color.lerp_to_gamma(Color32::WHITE, 0.12 * self.light)
    }

    pub fn mark_focus(&self, ui: &Ui, rect: Rect, radius: u8) {
        focus::paint_mark(ui, self.response.id, rect, radius);
    }

    /// Follows `is_on` from 0 to 1 and back.
    pub fn eased(&self, ui: &Ui, is_on: bool) -> f32 {
        eased(ui, self.response.id.with("state"), is_on)
    }
}

impl<'a> Button<'a> {
    pub fn occasion(self, occasion: u32) -> Self {
        Self { occasion, ..self }
    }

    /// One that is darker than the usual lies flat.
    pub fn fill(self, fill: Color32) -> Self {
        let surface = if fill.intensity() < TILE.intensity() { Surface::Bare } else { Surface::Solid };
        Self { fill, surface, ..self }
    }

    /// For the one thing on a screen that the player most likely wants.
    pub fn primary(self) -> Self {
        self.fill(GOLD)
    }

    /// For what is of less weight, and for what stands by itself over the room.
    pub fn glass(self) -> Self {
        Self { surface: Surface::Glass, ..self }
    }

    pub fn bare(self) -> Self {
        Self { surface: Surface::Bare, ..self }
    }

    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Shown instead of its name.
    pub fn icon(self, icon: Icon) -> Self {
        self.with_icon(icon).caption("")
    }

    /// Shown with its words, where there is room.
    pub fn with_icon(self, icon: Icon) -> Self {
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
        Self { pressed: Some(pressed), ..if pressed { self.fill(PAPER) } else { self } }
    }

    /// Shows it across the whole width, and says whether it was clicked.
    pub fn wide(self, ui: &mut Ui) -> bool {
        let height = if self.fill == GOLD { Self::main_height(ui) } else { ROW };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.at(ui, rect).clicked()
    }

    /// That of a screen's main button.
    pub fn main_height(ui: &Ui) -> f32 {
        if is_low(ui) { 52.0 } else { 64.0 }
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Shown {
        let shown = self.unpainted(ui, rect);
        if ui.is_rect_visible(rect) {
            let radius = if rect.height() >= TALL { RADIUS + 3 } else { RADIUS };
            let (face, ink) = self.paint_surface(ui, rect, radius, &shown);
            self.paint_content(ui, face, rect.height(), ink);
            shown.mark_focus(ui, rect, radius);
        }
        shown
    }

    /// All of a button but its picture and its focus mark, for a control that has its own.
    pub fn unpainted(self, ui: &Ui, rect: Rect) -> Shown {
        let response = ui.interact(
            reach(ui, rect),
            ui.layer_id().id.with(self.id),
            if self.enabled { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo {
            selected: self.pressed,
            ..WidgetInfo::labeled(Role::Button, self.enabled, self.name)
        });
        if self.enabled {
            focus::add_stop(ui, &response, if self.fill == GOLD { Kind::Primary } else { Kind::Button });
        }
        self.plain_class.into_iter().for_each(|class| plain_class(ui, response.id, class));
        // A darker fill would vanish with no panel behind it.
        if self.fill.intensity() > RAISED.intensity() {
            plain_fill(ui, response.id, self.fill);
        }
        let hovered = self.enabled && response.hovered();
        if hovered {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        let light = eased(ui, response.id, hovered || response.has_focus());
        let is_clicked = response.clicked() && is_meant(ui, (response.id, self.occasion));
        let response = match self.hint {
            Some(hint) => with_tooltip(response, hint),
            None => response,
        };
        Shown { response, is_clicked, light }
    }

    /// Gives where its content goes, and in which color.
    fn paint_surface(self, ui: &Ui, rect: Rect, radius: u8, shown: &Shown) -> (Rect, Color32) {
        let (painter, is_down) = (ui.painter(), shown.response.is_pointer_button_down_on());
        if !self.enabled {
            if self.surface != Surface::Bare {
                painter.rect_filled(rect, radius, TILE);
            }
            return (rect, MUTED.lerp_to_gamma(TILE, 0.45));
        }
        if self.surface != Surface::Solid {
            let face = rect.shrink(if is_down { 1.5 } else { 0.0 });
            if self.surface == Surface::Glass {
                paint_glass(painter, face, radius);
            }
            painter.rect_filled(face, radius, PAPER.gamma_multiply(0.1 * shown.light));
            return (face, PAPER);
        }
        let (fill, lip) = (shown.lit(self.fill), if rect.height() >= TALL { 5.0 } else { 3.0 });
        let sunk = if is_down { lip - 1.0 } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - lip).translate(vec2(0.0, sunk));
        if self.fill == GOLD {
            paint_glow(painter, rect, radius, 26, GOLD.gamma_multiply(0.16 + 0.16 * shown.light));
        }
        painter.rect_filled(
            rect.with_min_y(face.top() + 2.0),
            radius,
            fill.lerp_to_gamma(Color32::BLACK, 0.32),
        );
        painter.rect_filled(face, radius, fill);
        // A brighter shade of the fill itself, as white would make it chalky.
        let [red, green, blue, _] = fill.to_array().map(|it| it.saturating_add(20 + it / 12));
        let sheen = Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::WHITE, 0.2 * fill.intensity());
        let sheen = sheen.gamma_multiply(0.7);
        paint_gradient(painter, face.shrink(0.5), radius.into(), [sheen, Color32::TRANSPARENT]);
        (face, if self.fill.intensity() > 0.6 { PANEL } else { Color32::WHITE })
    }

    fn paint_content(self, ui: &Ui, face: Rect, height: f32, ink: Color32) {
        let (text, room) = (self.caption.unwrap_or(self.name), face.shrink2(vec2(6.0, 0.0)));
        let paint_icon =
            |center, radius| self.icon.iter().for_each(|it| it.paint(ui.painter(), center, radius, ink));
        if text.is_empty() {
            return paint_icon(face.center(), ICON_RADIUS);
        }
        if self.icon.is_some() && height >= TILE_HIGH && self.fill != GOLD {
            let words = fitted(ui, text, &[Type::Tag], ink, room.width(), 2);
            let top = face.center().y - (words.size().y + 29.0) / 2.0;
            paint_icon(egui::pos2(face.center().x, top + 11.0), ICON_RADIUS + 1.0);
            place_text(ui, room.with_min_y(top + 29.0), Align2::CENTER_TOP, words);
            return;
        }
        let types = &[Type::Heading, Type::Label, Type::Tag]
            [usize::from(height < TALL || self.icon.is_some() && self.fill == RAISED)..];
        let words = fitted(ui, text, types, ink, room.width(), 2);
        let icon_width = 2.0 * ICON_RADIUS + 10.0;
        let has_icon = self.icon.is_some() && words.size().x + icon_width + 8.0 <= room.width();
        let shift = vec2(if has_icon { icon_width / 2.0 } else { 0.0 }, 0.0);
        let before = vec2((words.size().x + icon_width) / 2.0 - ICON_RADIUS, 0.0);
        place_text(ui, mirrored_in(room, room.translate(shift)), Align2::CENTER_CENTER, words);
        if has_icon {
            paint_icon(mirrored_in(room, room.translate(-before)).center(), ICON_RADIUS);
        }
    }
}
