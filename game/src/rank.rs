/// The number or symbol on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rank {
    /// 0 to 9.
    Number(u8),
    /// The next seat is passed over.
    Skip,
    /// The same seat plays again.
    SkipAll,
    /// The direction turns.
    Reverse,
    /// The next seat draws this many: 1, 2 or 5.
    Draw(u8),
    /// Every card turns over.
    Flip,
    /// Its player names a color.
    Wild,
    /// A wild after which the next seat draws this many: 2 or 4.
    WildDraw(u8),
    /// A wild after which the next seat draws until the named color comes.
    WildColor,
}

impl Rank {
    pub(crate) const fn makes_draw(self) -> bool {
        matches!(self, Self::Draw(_) | Self::WildDraw(_) | Self::WildColor)
    }

    pub(crate) const fn penalty(self) -> u8 {
        match self {
            Self::Draw(count) | Self::WildDraw(count) => count,
            _ => 0,
        }
    }
}
