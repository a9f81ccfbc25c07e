use crate::{Face, Side, UnknownName};

/// A whole card, held with the face in play as its front. Only the host and full logs have these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    front: Face,
    back: Option<Face>,
}

impl Card {
    /// A card of the flip deck has a second face as its `back`; a classic card has none.
    pub fn new(front: Face, back: Option<Face>) -> Self {
        Self { front, back }
    }

    /// Reads a whole name, such as `red-5` or `red-5/teal-3`, while `side` is in play.
    pub fn parse(name: &str, side: Side) -> Result<Self, UnknownName> {
        let card = match name.split_once('/') {
            Some((light, dark)) => Self::new(light.parse()?, Some(dark.parse()?)),
            None => Self::new(name.parse()?, None),
        };
        Ok(card.turned_if_dark(side))
    }

    /// The whole name, light face first, while `side` is in play.
    pub fn name(self, side: Side) -> String {
        match self.turned_if_dark(side) {
            Self { front, back: Some(back) } => format!("{front}/{back}"),
            Self { front, back: None } => front.to_string(),
        }
    }

    /// The face in play.
    pub fn front(self) -> Face {
        self.front
    }

    /// The face that is not in play.
    pub fn back(self) -> Option<Face> {
        self.back
    }

    pub(crate) fn turned(self) -> Self {
        self.back.map_or(self, |back| Self::new(back, Some(self.front)))
    }

    pub(crate) fn turned_if_dark(self, side: Side) -> Self {
        if side == Side::Dark { self.turned() } else { self }
    }
}
