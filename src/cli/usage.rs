use wildstack_game::Rules;
use wildstack_protocol::Refusal;

/// A mistake in the arguments that the parser can't see by itself.
#[derive(Debug)]
pub struct Usage(pub String);

impl Usage {
    /// Refuses rules that can't be dealt to `seats`, or to any count of them if that isn't known yet.
    pub fn check_mix(rules: Rules, seats: Option<usize>) -> Result<(), Self> {
        let checked = seats.map_or_else(|| rules.check(), |seats| rules.check_for(seats));
        checked.map_err(|why| Self(Refusal::Undealable(why).to_string()))
    }
}

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}
