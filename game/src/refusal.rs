/// Why an action was turned down, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its documentation")]
pub enum Refusal {
    #[error("the round is over")]
    RoundOver,
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("that seat has left the game")]
    SeatLeft,
    #[error("that seat is away")]
    SeatAway,
    #[error("that seat is here already")]
    SeatHere,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("play a card or draw one")]
    MustPlayOrDraw,
    #[error("play the card you drew, or keep it")]
    MustPlayOrKeep,
    #[error("answer the stack with a draw card that fits, or take it")]
    MustAnswerOrTake,
    #[error("name a color first")]
    MustNameColor,
    #[error("at this table you must play a drawn card that fits")]
    MustPlayDrawn,
    #[error("you don't hold that card")]
    NotHeld,
    #[error("that card matches neither the color nor the top card")]
    NoMatch,
    #[error("a wild draw card can't be played while you hold the current color")]
    HoldsColor,
    #[error("name one of the four colors in play")]
    NeedsColor,
    #[error("name another seat to swap hands with")]
    NeedsSwap,
    #[error("there is nothing to challenge")]
    NoChallenge,
    #[error("call UNO! when you hold one or two cards")]
    TooManyToCall,
    #[error("you have called UNO! already")]
    AlreadyCalled,
    #[error("there is nobody to catch")]
    NobodyToCatch,
    #[error("after a wrong catch you must wait 3 seconds")]
    CatchLocked,
    #[error("that seat is out of this round")]
    SeatOut,
    #[error("at this table you must play when a card fits")]
    MustPlay,
    #[error("at this table only a number can empty a hand")]
    MustFinishOnNumber,
    #[error("at this table cards are played one at a time")]
    NoMultiPlay,
    #[error("several cards can be played only on your turn, before you draw")]
    OneCardNow,
    #[error("only cards of one number can be played together")]
    NotOneNumber,
}
