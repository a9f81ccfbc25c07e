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
    /// The next seat draws this many: 1, 2, 4 or 5.
    Draw(u8),
    /// Every card turns over.
    Flip,
    /// Its player names a color.
    Wild,
    /// A wild after which the next seat draws this many: 2, 4, 6 or 10.
    WildDraw(u8),
    /// A wild after which the next seat draws until the named color comes.
    WildColor,
    /// Every other card of its color in the hand goes under it.
    DiscardAll,
    /// A wild that turns the direction, after which the next seat draws this many: 4.
    WildReverseDraw(u8),
    /// A wild for which the next seat names a color, and then draws face up until that comes.
    WildRoulette,
    /// A wild whose player swaps hands with another seat.
    WildSwap,
    /// A wild after which all hands are shuffled together and dealt again.
    WildShuffle,
}

impl Rank {
    pub(crate) const fn makes_draw(self) -> bool {
        matches!(self, Self::Draw(_) | Self::WildDraw(_) | Self::WildColor | Self::WildReverseDraw(_))
    }

    pub(crate) const fn penalty(self) -> u8 {
        match self {
            Self::Draw(count) | Self::WildDraw(count) | Self::WildReverseDraw(count) => count,
            _ => 0,
        }
    }
}
