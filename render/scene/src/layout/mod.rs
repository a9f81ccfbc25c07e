//! Where everything goes. The hand and the controls are laid out on screen. The table, its chairs and
//! the camera are then chosen in world space, to make the most of the room that is left.

mod controls;
mod plates;
mod seating;
mod shots;
mod stage;

use glam::Vec2;
use wildstack_game::Seat;

pub use self::plates::{SeatPlace, places};
pub use self::stage::{Chair, RING_RADIUS, Stage, Table};
use crate::area::Area;
use crate::shot::{Framing, Shot};

/// All that a layout depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub screen: Vec2,
    /// The height that a bar at the bottom of the screen takes, in place of the buttons.
    pub footer: f32,
    pub framing: Framing,
    pub seats: usize,
    /// Whether seats that are opposite are partners.
    pub has_teams: bool,
    /// The player's own seat, or the one whose cards are spread out. The others sit clockwise from it.
    pub near_seat: Seat,
    /// Whether the faces of that seat's cards can be seen.
    pub sees_hand: bool,
    /// Whether those of its partner can too.
    pub sees_partner: bool,
    /// How many more rows than usual that seat's cards would fill on a phone.
    pub extra_rows: usize,
    /// For a phone in front of a shared screen, which shows the others.
    pub hand_only: bool,
    /// From 0 at the usual interface size to 1 at twice that. It favors the hand and the top card.
    pub emphasis: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub screen: Vec2,
    /// Where the near seat's cards are spread out, if they are.
    pub hand: Option<Area>,
    /// For whose turn it is and for choices; in a replay, for the near seat's plate.
    pub prompt: Area,
    /// For a hint, a message, or what a card does.
    pub note: Area,
    /// For the partner's cards, in an open team.
    pub partner: Option<Area>,
    /// For Caught! and UNO!
    pub buttons: [Area; 2],
    pub emotes: Area,
    pub(crate) stage: Stage,
}

impl Layout {
    pub(crate) fn new(request: Request) -> Self {
        let request =
            Request { screen: request.screen.max(Vec2::new(320.0, 320.0 + request.footer)), ..request };
        let controls = controls::Controls::new(&request);
        let stage = match request.framing.shot {
            Shot::Play => seating::for_play(&request, &controls),
            shot => shots::stage(shot, &request),
        };
        if stage.is_crowded && request.emphasis > 0.0 {
            // A full table on a small screen has nothing to give to the hand.
            let usual = Self::new(Request { emphasis: 0.0, ..request });
            return Self {
                stage: Stage { top_card_emphasis: stage.top_card_emphasis, ..usual.stage },
                ..usual
            };
        }
        let controls::Controls { hand, prompt, note, partner, buttons, emotes, .. } = controls;
        Self { screen: request.screen, hand, prompt, note, partner, buttons, emotes, stage }
    }
}
