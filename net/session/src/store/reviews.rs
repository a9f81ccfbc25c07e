//! Finished reviews, which can always be made again from their replays.

use wildstack_replay::{Replay, Reviews};

use super::root::Store;

const FOLDER: &str = "reviews";
/// The review of a replay from a link or from elsewhere has no file to be deleted with.
const MOST_KEPT: usize = 1000;

pub(super) fn key_for(replay: &Replay) -> String {
    format!("{FOLDER}/{}", replay.reviews_name())
}

impl Store {
    pub async fn reviews(&self, replay: &Replay) -> Reviews {
        Reviews::read(&self.0.read(&key_for(replay)).await.unwrap_or_default(), replay)
    }

    /// If that fails, the next opening is only slower.
    pub async fn keep_reviews(&self, replay: &Replay, reviews: &Reviews) {
        self.0.write(&key_for(replay), reviews.to_bytes()).await.ok();
        self.prune(FOLDER, MOST_KEPT).await;
    }
}

#[cfg(test)]
mod tests {
    use wildstack_game::coach::Review;
    use wildstack_platform::{Memory, Storage, runtime};

    use super::*;

    #[test]
    fn a_review_is_kept_until_its_replay_is_deleted() {
        let bytes = include_bytes!("../../../../replay/tests/samples/v1-party.wsr");
        let (store, replay) =
            (Store::new(Storage::Memory(Memory::default())), Replay::read(bytes).unwrap().0);
        let mut reviews = Reviews::default();
        reviews.insert(&replay, 0, 0, Review { won: Some(true), ..Review::default() });
        runtime().block_on(async {
            store.replays().write_new("game", bytes).await.unwrap();
            store.keep_reviews(&replay, &reviews).await;
            assert_eq!(store.reviews(&replay).await.get(0, 0).map(|it| it.won), Some(Some(true)));
            store.replays().remove("game.wsr").await.unwrap();
            assert_eq!(store.0.list(FOLDER).await, [""; 0]);
        });
    }
}
