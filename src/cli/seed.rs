use wildstack_game::Seed;

/// The seed that `number` stands for, or else a secret one.
pub fn seed_or_random(number: Option<u64>) -> Seed {
    number.map_or_else(|| Seed::from_bytes(wildstack_platform::entropy()), Seed::from_number)
}
