use glam::Vec2;
use hecs::Entity;
use wildstack_game::Face;

/// Names a card for as long as it stays in the player's hand.
pub type CardId = Entity;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Card(CardId),
    DrawPile,
}

/// What the player can do, as far as the cards show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// These rise and the others dim. `None` while there is no choice to make.
    pub playable: Option<Vec<Face>>,
    pub draw: bool,
    /// The cards that are to be played together.
    pub picked: Vec<CardId>,
    /// What the pointer or the keyboard is on.
    pub lifted: Option<Target>,
    /// How far that has been dragged.
    pub dragged: Vec2,
}
