use egui::{Color32, Pos2, Ui, vec2};
use wildstack_game::Seat;
use wildstack_scene::Scene;

use crate::bubble::{BUBBLE_TIME, Callout};
use crate::state::AppState;
use crate::theme::{ALARM, GOLD, PAPER};
use crate::widgets::{pill, pos_of};
use crate::wording;

pub fn show(ui: &Ui, app: AppState) {
    for bubble in app.presenter.bubbles(app.now) {
        let age = app.now.saturating_sub(bubble.since).as_secs_f32();
        let (arriving, leaving) =
            ((age / 0.16).min(1.0), ((BUBBLE_TIME.as_secs_f32() - age) / 0.25).clamp(0.0, 1.0));
        let center = anchor(&app.presenter.scene, bubble.seat) + vec2(0.0, 16.0 * (1.0 - arriving).powi(2));
        pill(
            ui,
            center,
            &wording::callout(bubble.callout),
            22.0,
            fill(bubble.callout),
            arriving.min(leaving),
        );
        let still = arriving >= 1.0 && leaving >= 1.0;
        ui.ctx().request_repaint_after_secs(if still { BUBBLE_TIME.as_secs_f32() - 0.25 - age } else { 0.0 });
    }
}

fn anchor(scene: &Scene, seat: Option<Seat>) -> Pos2 {
    let layout = scene.layout();
    match seat.map(|seat| scene.place_of(seat)) {
        Some(place) if layout.hand.is_some() && place == layout.places[0] => {
            pos_of(layout.prompt.center()) - vec2(0.0, 56.0)
        }
        Some(place) => pos_of(place.plate.center()) + vec2(0.0, -44.0),
        None => {
            let top = layout
                .ring_outline()
                .fold(layout.center(), |top, point| if point.y < top.y { point } else { top });
            pos_of(top) + vec2(0.0, 22.0)
        }
    }
}

fn fill(callout: Callout) -> Color32 {
    match callout {
        Callout::Uno | Callout::Winner | Callout::Hint => GOLD,
        Callout::Caught | Callout::TookStack(_) | Callout::Bluff => ALARM,
        _ => PAPER,
    }
}
