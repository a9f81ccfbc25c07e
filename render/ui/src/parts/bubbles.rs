//! What pops up over a character, or over the piles.

use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};
use wildstack_game::Seat;
use wildstack_scene::Scene;

use crate::bubble::{BUBBLE_TIME, Callout};
use crate::state::AppState;
use crate::theme::{GOLD, PANEL, PAPER, Type};
use crate::widgets::{pill, pos_of, shrunk};
use crate::wording;

const SORE: Color32 = Color32::from_rgb(0xff, 0x7a, 0x7e);

pub fn show(ui: &Ui, app: AppState) {
    let is_still = app.presenter.scene.has_reduced_motion();
    for bubble in app.presenter.bubbles(app.now) {
        let age = app.now.saturating_sub(bubble.since).as_secs_f32();
        let left = BUBBLE_TIME.as_secs_f32() - age;
        let (arriving, leaving) =
            if is_still { (1.0, 1.0) } else { ((age / 0.16).min(1.0), (left / 0.25).clamp(0.0, 1.0)) };
        let center = anchor(&app.presenter.scene, bubble.seat) + vec2(0.0, 22.0 * (1.0 - arriving).powi(2));
        let (words, opacity) = (wording::callout(bubble.callout), arriving.min(leaving));
        match bubble.callout {
            Callout::Emote(_) | Callout::TimedOut | Callout::Abandoned => {
                pill(ui, center, &words, 17.0, PAPER, opacity)
            }
            Callout::Uno | Callout::Winner | Callout::TimeUp => {
                shout(ui, center, &words, GOLD, true, opacity)
            }
            Callout::Hint => shout(ui, center, &words, GOLD, false, opacity),
            Callout::Caught | Callout::TookStack(_) | Callout::Bluff | Callout::KnockedOut | Callout::Out => {
                shout(ui, center, &words, SORE, true, opacity)
            }
            _ => shout(ui, center, &words, PAPER, false, opacity),
        }
        ui.ctx().request_repaint_after_secs(match opacity >= 1.0 {
            true if is_still => left,
            true => left - 0.25,
            false => 0.0,
        });
    }
}

pub fn anchor(scene: &Scene, seat: Option<Seat>) -> Pos2 {
    let place = seat.and_then(|seat| *scene.places().get(seat)?);
    pos_of(match (place, scene.layout().hand) {
        (Some(place), _) => {
            // The corners have the table's name and the menu's buttons.
            let is_in_a_corner = place.above.x < 290.0 || place.above.x > scene.layout().screen.x - 190.0;
            place.above.with_y(place.above.y.max(if is_in_a_corner { 76.0 } else { 0.0 }))
        }
        (None, Some(hand)) if seat.is_some() && seat == scene.seat_with_the_hand() => {
            hand.center().with_y(hand.min.y + 22.0)
        }
        _ => scene.above_the_piles(),
    })
}

/// Heavy letters with a dark outline, which can be read over anything.
pub fn shout(ui: &Ui, center: Pos2, text: &str, color: Color32, is_loud: bool, opacity: f32) {
    let screen = ui.ctx().content_rect().shrink(6.0);
    let font = match (is_loud, screen.size().min_elem() < 520.0) {
        (true, false) => Type::Hero,
        (true, true) | (false, false) => Type::Title,
        (false, true) => Type::Heading,
    }
    .font();
    let (width, galley) = (0.09 * font.size, shrunk(ui, text, font, color, screen.width()));
    let center = screen.shrink2((galley.size() / 2.0).min(screen.size() / 2.0)).clamp(center);
    let corner = Rect::from_center_size(center, galley.size()).min;
    let outline = (0..12).map(|step| {
        (Vec2::angled(step as f32 * std::f32::consts::TAU / 12.0) * width, PANEL, opacity.powi(4))
    });
    for (offset, color, opacity) in outline.chain([(Vec2::ZERO, color, opacity)]) {
        ui.painter().galley_with_override_text_color(
            corner + offset,
            galley.clone(),
            color.gamma_multiply(opacity),
        );
    }
}
