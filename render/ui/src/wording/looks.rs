//! The names of what a character can wear, and of the rooms.

use crate::tr;
use wildstack_assets::palette::SKIN_COLORS;
use wildstack_assets::{BodyShape, Hat};
use wildstack_scene::Room;

pub fn colors() -> [String; SKIN_COLORS.len()] {
    [
        tr!("skin-sky"),
        tr!("skin-coral"),
        tr!("skin-mint"),
        tr!("skin-lilac"),
        tr!("skin-butter"),
        tr!("skin-rose"),
        tr!("skin-lagoon"),
        tr!("skin-lime"),
        tr!("skin-toffee"),
        tr!("skin-cloud"),
    ]
}

pub fn shape(shape: BodyShape) -> String {
    match shape {
        BodyShape::Egg => tr!("shape-egg"),
        BodyShape::Round => tr!("shape-round"),
        BodyShape::Pear => tr!("shape-pear"),
        BodyShape::Block => tr!("shape-block"),
    }
}

pub fn hat(hat: Hat) -> String {
    match hat {
        Hat::Bare => tr!("hat-none"),
        Hat::Beanie => tr!("hat-beanie"),
        Hat::Sprout => tr!("hat-sprout"),
        Hat::Ears => tr!("hat-ears"),
        Hat::Headphones => tr!("hat-headphones"),
        Hat::Party => tr!("hat-party"),
        Hat::Topper => tr!("hat-topper"),
        Hat::Cap => tr!("hat-cap"),
        Hat::Bow => tr!("hat-bow"),
        Hat::Antenna => tr!("hat-antenna"),
    }
}

pub fn room(room: Room) -> String {
    match room {
        Room::Loft => tr!("room-loft"),
        Room::Cabin => tr!("room-cabin"),
        Room::Terrace => tr!("room-terrace"),
    }
}
