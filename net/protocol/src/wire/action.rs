use minicbor::{Decode, Encode};
use wildstack_game::{Action, Play};
use wildstack_replay::Malformed;
use wildstack_replay::codec::{color_code, color_of_code, face_code, face_of_code};

/// The actions that a player can send. `away`, `back` and `timeout` are the host's alone, and a
/// card can't be picked by its hidden face, since the refusal would tell what that face is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum WireAction {
    #[n(0)]
    Play {
        #[n(0)]
        face: u8,
        #[n(1)]
        color: Option<u8>,
        #[n(2)]
        swap: Option<u8>,
    },
    #[n(1)]
    Draw,
    #[n(2)]
    Keep,
    #[n(3)]
    Take,
    #[n(4)]
    Challenge,
    #[n(5)]
    Color(#[n(0)] u8),
    #[n(6)]
    Uno,
    #[n(7)]
    Catch,
    /// Only a host that has dealt a game with `multi_play` is sent this.
    #[n(8)]
    PlaySeveral {
        #[n(0)]
        face: u8,
        #[n(1)]
        swap: Option<u8>,
        #[n(2)]
        also: [Option<u8>; 8],
    },
}

impl WireAction {
    /// The wire form of `action`, if a player may send it.
    pub fn new(action: Action) -> Option<Self> {
        Some(match action {
            Action::Play(play) if play.is_several() => Self::PlaySeveral {
                face: face_code(play.face()),
                swap: play.swap().and_then(|seat| seat.try_into().ok()),
                also: std::array::from_fn(|index| play.also().nth(index).map(face_code)),
            },
            Action::Play(play) => Self::Play {
                face: face_code(play.face()),
                color: play.color().map(color_code),
                swap: play.swap().and_then(|seat| seat.try_into().ok()),
            },
            Action::Draw => Self::Draw,
            Action::Keep => Self::Keep,
            Action::Take => Self::Take,
            Action::Challenge => Self::Challenge,
            Action::Color(color) => Self::Color(color_code(color)),
            Action::Uno => Self::Uno,
            Action::Catch => Self::Catch,
            _ => return None,
        })
    }

    pub fn load(self) -> Result<Action, Malformed> {
        Ok(match self {
            Self::Play { face, color, swap } => Play::new(face_of_code(face)?)
                .with_color(color.map(color_of_code).transpose()?)
                .with_swap(swap.map(usize::from))
                .into(),
            Self::PlaySeveral { face, swap, also } => {
                let also: Vec<_> = also.into_iter().flatten().map(face_of_code).collect::<Result<_, _>>()?;
                Play::new(face_of_code(face)?).with_swap(swap.map(usize::from)).with_also(also).into()
            }
            Self::Draw => Action::Draw,
            Self::Keep => Action::Keep,
            Self::Take => Action::Take,
            Self::Challenge => Action::Challenge,
            Self::Color(color) => Action::Color(color_of_code(color)?),
            Self::Uno => Action::Uno,
            Self::Catch => Action::Catch,
        })
    }
}
