use wildstack_platform::{Device, Memory, Storage, runtime};
use wildstack_replay::{MAX_FILE_BYTES, Replay};
use wildstack_session::{ReplayStore, Store};
use wildstack_ui::Message;
use wildstack_ui::wording::clause_of;

use super::writer::{File, pack};
use super::{export, import};
use crate::opened_file::{MAX_ARCHIVE_BYTES, OpenedFile};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{path}")).unwrap()
}

/// What each sample archive holds.
fn three_games() -> Vec<File> {
    let games = ["flip", "official", "party"].into_iter().zip(1..);
    games
        .map(|(game, day)| (format!("{day}-{game}.wsr"), sample(&format!("v1-release/replays/{game}.wsr"))))
        .collect()
}

fn zip(files: &[File]) -> Vec<u8> {
    pack(files, 0, usize::MAX).remove(0)
}

fn empty_library() -> ReplayStore {
    Store::new(Storage::Memory(Memory::default())).replays()
}

fn contents(library: &ReplayStore) -> Vec<File> {
    let read = |name: String| (name.clone(), runtime().block_on(library.read(&name)).unwrap());
    let mut files: Vec<_> = runtime().block_on(library.list()).into_iter().map(read).collect();
    files.sort();
    files
}

/// Gives what the player is told.
fn open(library: &ReplayStore, mut bytes: Vec<u8>) -> String {
    let size = bytes.len() as u64;
    bytes.truncate(OpenedFile::bytes_needed(size));
    let outcome = OpenedFile::new("a.zip".into(), size, Ok(bytes)).and_then(|opened| {
        let OpenedFile::Archive { place, bytes } = opened else { panic!("it is taken for a replay") };
        runtime().block_on(import(library.clone(), place, bytes))
    });
    clause_of(&outcome.map_or_else(Message::Fault, |report| Message::Imported(Box::new(report)))).unwrap()
}

#[test]
fn a_library_moves_whole_and_only_once_however_it_was_zipped() {
    let home = tempfile::tempdir().unwrap();
    let on_disk = Store::new(Storage::Device(Device::new(home.path().into()))).replays();
    assert_eq!(open(&on_disk, sample("archives/saved.zip")), "3 replays added");
    let saved = runtime().block_on(export(on_disk)).archives.remove(0).1;
    for archive in [saved, sample("archives/macos-layout.zip"), sample("archives/windows-layout.zip")] {
        let library = empty_library();
        assert_eq!(open(&library, archive.clone()), "3 replays added");
        assert_eq!(open(&library, archive), "no replays added; 3 were here already");
        assert_eq!(contents(&library), three_games());
    }
}

#[test]
fn nothing_is_written_over_and_a_game_is_known_by_its_moves() {
    let (library, games) = (empty_library(), three_games());
    let (name, whole) = games[1].clone();
    let first_round = Replay::read(&whole).unwrap().0.excerpt(0).unwrap().to_bytes();
    open(&library, zip(&[(name.clone(), first_round.clone())]));
    let outside = ("../..\\Con Zoë.WSR".to_owned(), games[0].1.clone());
    assert_eq!(open(&library, zip(&[games[1].clone(), outside])), "2 replays added");
    let files = contents(&library);
    assert!(files.contains(&(name, first_round.clone())));
    assert!(files.contains(&("2-official-2.wsr".into(), whole)));
    assert!(files.len() == 3 && files.iter().all(|(name, _)| name.is_ascii()));

    let library = empty_library();
    open(&library, zip(&games));
    let known = [("9.wsr".into(), first_round), ("renamed.wsr".into(), games[0].1.clone())];
    assert_eq!(open(&library, zip(&known)), "no replays added; 2 were here already");
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    let (whole, mut oversized) = (zip(&three_games()), b"PK".to_vec());
    oversized.resize(MAX_ARCHIVE_BYTES + 1, 0);
    for (bytes, cause) in [
        (whole[..whole.len() - 30].to_vec(), "damaged or cut off"),
        (b"7z\xbc\xaf\x27\x1c".to_vec(), "not a zip archive"),
        (zip(&[("letter.docx".into(), vec![1])]), "holds no Wildstack replays"),
        (sample("archives/password.zip"), "has a password"),
        (sample("archives/bzip2.zip"), "kind of compression is unknown"),
        (sample("archives/expands-to-65-mib.zip"), "the limit is 64 MiB"),
        (oversized, "the limit is 64 MiB"),
        (zip(&[("a.wsr".into(), vec![0; MAX_FILE_BYTES + 1])]), "the limit is 8 MiB"),
    ] {
        let library = empty_library();
        let told = open(&library, bytes);
        assert!(told.contains(cause) && contents(&library).is_empty(), "{cause}: {told}");
    }
}

#[test]
fn a_damaged_file_costs_no_other_and_no_damage_gets_in() {
    let games = three_games();
    let mut archive = zip(&games);
    archive[200] ^= 1;
    let told = open(&empty_library(), archive);
    assert_eq!(told, "2 replays added; can't open 1-flip.wsr: the archive is damaged there");

    let whole = sample("archives/windows-layout.zip");
    // Its headers lie at both ends.
    for index in (0..120).chain(whole.len() - 300..whole.len()) {
        let (library, mut archive) = (empty_library(), whole.clone());
        archive[index] ^= 0xff;
        open(&library, archive);
        assert!(contents(&library).iter().all(|file| games.iter().any(|game| game.1 == file.1)), "{index}");
    }
}

#[test]
fn an_import_into_a_full_store_says_so_and_can_be_made_again() {
    let memory = Memory::default();
    let (library, archive) = (Store::new(Storage::Memory(memory.clone())).replays(), zip(&three_games()));
    memory.set_full(true);
    assert_eq!(
        open(&library, archive.clone()),
        "no replays added; the rest are left out: can't write replays/1-flip.wsr: there is no space left"
    );
    memory.set_full(false);
    assert_eq!(open(&library, archive), "3 replays added");
}

#[test]
fn a_library_over_the_limit_is_saved_in_parts() {
    let (games, library) = (three_games(), empty_library());
    let limit = zip(&games).len() - 1;
    let parts = pack(&games, 0, limit);
    assert!(parts.len() > 1 && parts.iter().all(|part| part.len() <= limit));
    parts.into_iter().for_each(|part| _ = open(&library, part));
    assert_eq!(contents(&library), games);
}
