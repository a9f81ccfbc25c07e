//! The Fluent files must fit each other, and the sources that use them.

#[path = "../../language_folders.rs"]
mod language_folders;
mod messages;
mod uses;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fluent_syntax::parser::parse;

use self::messages::{Catalog, Names};

/// The one argument that a language may do without, and its values.
const FORM: (&str, [&str; 3]) = ("form", ["title", "object", "plain"]);
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn languages() -> Vec<(String, Vec<PathBuf>)> {
    language_folders::languages(&repository().join("render/ui/languages")).unwrap()
}

fn read((tag, files): &(String, Vec<PathBuf>)) -> Catalog {
    let named = |file: &PathBuf| {
        (format!("{tag}/{}", file.file_name().unwrap().display()), std::fs::read_to_string(file).unwrap())
    };
    Catalog::read(files.iter().map(named))
}

fn english() -> Catalog {
    read(languages().iter().find(|(tag, _)| tag == "en").unwrap())
}

#[track_caller]
fn expect_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// Those that `wanted` has and `given` lacks, and the other way round.
fn differences(place: &str, wanted: &Names, given: &Names) -> Vec<String> {
    let lacking = wanted.difference(given).map(|name| format!("{place} lacks the argument ${name}"));
    lacking
        .chain(given.difference(wanted).map(|name| format!("{place} has the unknown argument ${name}")))
        .collect()
}

fn compare(tag: &str, language: &Catalog, english: &Catalog) -> Vec<String> {
    let mut faults = language.faults.clone();
    for (key, model) in english.public() {
        let Some(message) = language.messages.get(key) else {
            faults.push(format!("{tag}: {key} is missing (see {})", model.place));
            continue;
        };
        let (mut wanted, given) = (english.arguments(key), language.arguments(key));
        wanted.retain(|name, _| name != FORM.0 || given.contains_key(name));
        let place = format!("{}: {key}", message.place);
        faults.extend(differences(
            &place,
            &wanted.keys().cloned().collect(),
            &given.keys().cloned().collect(),
        ));
        for (name, variants) in &given {
            let is_known = |variant: &&String| {
                let fixed = if name == FORM.0 { &FORM.1[..] } else { &PLURALS };
                fixed.contains(&variant.as_str()) || wanted.get(name).is_none_or(|it| it.contains(*variant))
            };
            let unknown = variants.iter().filter(|variant| !is_known(variant));
            faults.extend(unknown.map(|variant| format!("{place} has [{variant}], which ${name} never is")));
        }
    }
    let extra = language.public().filter(|(key, _)| !english.messages.contains_key(*key));
    faults.extend(extra.map(|(key, message)| format!("{}: {key} is not in English", message.place)));
    faults
}

#[test]
fn every_language_has_the_keys_and_the_arguments_of_english() {
    let english = english();
    expect_none(languages().iter().flat_map(|language| compare(&language.0, &read(language), &english)));
}

#[test]
fn the_sources_use_the_english_keys_with_their_arguments_and_no_others() {
    let (english, uses, mut faults) = (english(), uses::all(&repository()), Vec::new());
    for uses::Use { place, key, arguments } in &uses {
        match english.messages.get(key) {
            Some(_) => {
                let wanted = english.arguments(key).into_keys().collect();
                faults.extend(differences(&format!("{place}: {key}"), &wanted, arguments));
            }
            None => faults.push(format!("{place}: {key} is not in English")),
        }
    }
    let referred_to = english.messages.values().flat_map(|message| &message.references);
    let used: BTreeSet<_> = uses.iter().map(|it| &it.key).chain(referred_to).map(String::as_str).collect();
    // The build script reads that one.
    let unused = english.public().filter(|(key, _)| !used.contains(key.as_str()) && *key != "language-name");
    expect_none(
        faults.into_iter().chain(unused.map(|(key, it)| format!("{}: nothing uses {key}", it.place))),
    );
}

#[test]
fn what_is_shipped_has_every_message_and_no_comment() {
    for language in languages() {
        let shipped = language_folders::joined(&language.1).unwrap();
        let entries = parse(shipped.as_str()).unwrap_or_else(|(entries, _)| entries).body.len();
        assert_eq!(entries, read(&language).messages.keys().filter(|key| !key.contains('.')).count());
    }
}

#[test]
fn each_kind_of_mistake_is_named() {
    let catalog = |text: &str| Catalog::read([("x.ftl".to_owned(), text.to_owned())]);
    let english = catalog("a = { $n }\nb = B\nc = { $color ->\n *[red] red\n }\nd = { $form }\npage-e = E\n");
    let wrong = "a = { $m }\nc = { $color ->\n *[rot] rot\n }\nd = { gone }\nd = D\npage-e = { -e }\n-e = E\nf = F\ng = {\n";
    let expected = [
        "x.ftl: d is there twice",
        "x.ftl: page-e must be one plain line",
        "x.ftl:10: this can't be parsed: g = {",
        "x.ftl: d refers to gone, which is missing",
        "x.ftl: a lacks the argument $n",
        "x.ftl: a has the unknown argument $m",
        "de: b is missing (see x.ftl)",
        "x.ftl: c has [rot], which $color never is",
        "x.ftl: f is not in English",
    ];
    assert_eq!(compare("de", &catalog(wrong), &english), expected);
}
