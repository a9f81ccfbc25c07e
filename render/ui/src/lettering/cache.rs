use std::collections::HashMap;

/// Keeps what has been asked for lately, by its hash.
pub struct Cache<T> {
    recent: HashMap<u64, T>,
    older: HashMap<u64, T>,
    /// What the recent ones take up.
    cost: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { recent: HashMap::new(), older: HashMap::new(), cost: 0 }
    }
}

impl<T> Cache<T> {
    pub fn get(&mut self, key: u64, cost: usize, make: impl FnOnce() -> T) -> &T {
        self.recent.entry(key).or_insert_with(|| {
            self.cost += cost;
            self.older.remove(&key).unwrap_or_else(make)
        })
    }

    /// Each time that `budget` is used up, drops what has not been asked for since the time before.
    pub fn trim(&mut self, budget: usize) {
        if self.cost > budget {
            (self.older, self.cost) = (std::mem::take(&mut self.recent), 0);
        }
    }
}
