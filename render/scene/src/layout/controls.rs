//! The places on screen of the hand, the prompt and the buttons.

use glam::{Vec2, vec2};

use super::Request;
use crate::area::Area;
use crate::shot::Shot;

const MARGIN: f32 = 8.0;
const ROW: f32 = 54.0;
/// What another row of cards adds to a hand: the room for a finger.
const CARD_ROW: f32 = 44.0;
const BUTTON_HEIGHT: f32 = 56.0;
/// The table's name is in one top corner, and two buttons in the other.
const TOP_BAR: f32 = 56.0;
const TOP_BUTTONS: f32 = 116.0;
/// The width of the panels beside the hand, on a screen that has room for them.
const SIDE_PANEL: f32 = 270.0;

pub struct Controls {
    pub hand: Option<Area>,
    pub prompt: Area,
    pub note: Area,
    pub partner: Option<Area>,
    pub buttons: [Area; 2],
    pub emotes: Area,
    /// The room that they leave for the table, and what juts into it.
    pub free: Area,
    pub obstacles: Vec<Area>,
}

fn area(left: f32, top: f32, right: f32, bottom: f32) -> Area {
    Area { min: vec2(left, top), max: vec2(right, bottom) }
}

impl Controls {
    pub fn new(request: &Request) -> Self {
        let (mut screen, footer) = (request.screen, request.footer);
        // In a replay, the hand too makes way for a panel at the side.
        if let Some(clear) = request.framing.clear.filter(|_| footer > 0.0 && request.sees_hand) {
            screen.x = clear.max.x.clamp(320.0, screen.x);
        }
        let (floor, is_narrow, is_low) = (screen.y - footer, screen.x < 760.0, screen.y < 520.0);
        let has_hand = request.sees_hand && request.framing.shot == Shot::Play;
        let (has_sides, is_played) = (screen.x >= 1200.0 && !is_low, has_hand && footer == 0.0);
        // On a phone on its side, the hand needs all the width that the buttons can spare.
        let (button_width, inset) = match (is_narrow, is_low) {
            (true, _) => (screen.x / 2.0 - 44.0, 12.0),
            (false, true) => (96.0, 12.0),
            (false, false) => (if has_sides { 170.0 } else { 132.0 }, 20.0),
        };
        let button_at = |left| area(left, floor - inset - BUTTON_HEIGHT, left + button_width, floor - inset);
        let buttons = [button_at(inset), button_at(screen.x - inset - button_width)];
        let emotes = match (is_narrow, has_sides) {
            (true, _) => vec2(screen.x / 2.0, buttons[0].center().y),
            (false, true) => vec2(buttons[0].max.x + 33.0, buttons[0].center().y),
            (false, false) => buttons[0].min + vec2(23.0, -31.0),
        };

        let bottom = if is_narrow && is_played { buttons[0].min.y } else { floor } - MARGIN;
        let panel_width = if is_played { SIDE_PANEL } else { 140.0 };
        let side = match (is_narrow, has_sides) {
            (true, _) => {
                if screen.x < 380.0 {
                    0.0
                } else {
                    4.0
                }
            }
            (false, true) => inset + panel_width + 20.0,
            (false, false) => buttons[0].max.x,
        } + MARGIN;
        let hand = area(side, bottom - hand_height(request), screen.x - side, bottom);
        let row = if is_played { ROW } else { 34.0 };
        let above_hand = |left, right| area(left, hand.min.y - 4.0 - row, right, hand.min.y - 4.0);
        let (prompt, note) = if has_sides {
            let bottom = if is_played { buttons[0].min.y - 12.0 } else { floor - MARGIN };
            let panel = |left, width, height| area(left, bottom - height, left + width, bottom);
            let prompt =
                panel(screen.x - inset - panel_width, panel_width, if is_played { 126.0 } else { row });
            (prompt, panel(inset, SIDE_PANEL, 84.0))
        } else if is_narrow {
            let prompt = above_hand(MARGIN, screen.x - MARGIN);
            // Where height is short, a note takes the place of the table's name.
            let in_top_bar = area(MARGIN, 3.0, screen.x - TOP_BUTTONS, TOP_BAR - 1.0);
            (
                prompt,
                if is_played && screen.y >= 780.0 { prompt.moved(vec2(0.0, -ROW - 4.0)) } else { in_top_bar },
            )
        } else {
            let width = (0.5 * screen.x - 125.0).min(350.0);
            (above_hand(screen.x - inset - width, screen.x - inset), above_hand(inset, inset + width))
        };

        let highest = if note.min.y > TOP_BAR { note } else { prompt };
        let partner = (is_played && request.sees_partner).then(|| {
            let height = match has_sides {
                true => 112.0,
                false if screen.y >= 780.0 => 72.0,
                false => 46.0,
            };
            area(highest.min.x, highest.min.y - 4.0 - height, highest.max.x, highest.min.y - 4.0)
        });

        let lowest = match (has_hand, is_narrow) {
            (false, _) => floor - MARGIN,
            (true, true) => partner.unwrap_or(highest).min.y,
            (true, false) => hand.min.y,
        };
        let right = request.framing.clear.map_or(screen.x, |clear| clear.max.x.min(screen.x));
        let mut obstacles =
            vec![area(0.0, 0.0, 220.0, TOP_BAR), area(screen.x - TOP_BUTTONS, 0.0, screen.x, TOP_BAR)];
        obstacles
            .extend(has_hand.then_some(prompt).into_iter().chain(is_played.then_some(note)).chain(partner));
        Self {
            hand: has_hand.then_some(hand),
            prompt,
            note,
            partner,
            buttons,
            emotes: Area::around(emotes, Vec2::splat(46.0)),
            free: area(3.0, if is_narrow { TOP_BAR } else { 6.0 }, right - 3.0, lowest - 2.0),
            obstacles,
        }
    }
}

fn hand_height(request: &Request) -> f32 {
    let (screen, floor) = (request.screen, request.screen.y - request.footer);
    if request.hand_only {
        return 0.57 * floor - 76.0;
    }
    let usual = (if screen.y < 700.0 { 0.275 } else { 0.255 } * floor).min(0.435 * screen.x).min(240.0);
    // An upright phone has no width to give a large hand, but a tall one has height.
    let spare_rows = if screen.x < 760.0 { ((floor - 600.0) / (2.0 * CARD_ROW)) as usize } else { 0 };
    usual * if request.footer > 0.0 { 0.8 } else { 1.0 } * (1.0 + 0.3 * request.emphasis)
        + CARD_ROW * request.extra_rows.min(spare_rows) as f32
}
