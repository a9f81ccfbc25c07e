/// How much the game needs its player.
#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Idle,
    AtTable,
    MyTurn,
}
