//! The names of what a character can wear, and of the rooms.

use wildstack_assets::palette::SKIN_COLORS;
use wildstack_assets::{BodyShape, Hat};
use wildstack_scene::Room;

pub const COLORS: [&str; SKIN_COLORS.len()] =
    ["Sky", "Coral", "Mint", "Lilac", "Butter", "Rose", "Lagoon", "Lime", "Toffee", "Cloud"];

pub fn shape(shape: BodyShape) -> &'static str {
    match shape {
        BodyShape::Egg => "Egg",
        BodyShape::Round => "Round",
        BodyShape::Pear => "Pear",
        BodyShape::Block => "Block",
    }
}

pub fn hat(hat: Hat) -> &'static str {
    match hat {
        Hat::Bare => "None",
        Hat::Beanie => "Beanie",
        Hat::Sprout => "Sprout",
        Hat::Ears => "Ears",
        Hat::Headphones => "Headphones",
        Hat::Party => "Party hat",
        Hat::Topper => "Top hat",
        Hat::Cap => "Cap",
        Hat::Bow => "Bow",
        Hat::Antenna => "Antenna",
    }
}

pub fn room(room: Room) -> &'static str {
    match room {
        Room::Loft => "Loft",
        Room::Cabin => "Cabin",
        Room::Terrace => "Terrace",
    }
}
