//! Where the sources ask for a message.

use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};

use crate::messages::Names;

pub struct Use {
    pub place: String,
    pub key: String,
    pub arguments: Names,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

pub fn all(repository: &Path) -> Vec<Use> {
    let mut uses = Vec::new();
    for file in ["render/ui/src", "src", "assets/web"].iter().flat_map(|it| files_in(&repository.join(it))) {
        let Ok(text) = std::fs::read_to_string(&file) else { continue };
        let place = file.strip_prefix(repository).unwrap().display().to_string();
        if !place.ends_with(".rs") {
            in_the_page(&place, &text, &mut uses);
        } else if text.contains("tr!") {
            in_rust(&place, text.parse().unwrap(), &mut uses);
        }
    }
    uses
}

fn in_rust(place: &str, tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && (name == "tr" && bang.as_char() == '!')
        {
            let call: Vec<_> = group.stream().into_iter().collect();
            let key = call[0].to_string().trim_matches('"').to_owned();
            uses.push(Use {
                place: place.to_owned(),
                key,
                arguments: call.windows(3).filter_map(named).collect(),
            });
        }
        in_rust(place, group.stream(), uses);
    }
}

/// The name in `, name =`.
fn named(tokens: &[TokenTree]) -> Option<String> {
    let [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(sign)] = tokens else {
        return None;
    };
    ((comma.as_char(), sign.as_char(), sign.spacing()) == (',', '=', Spacing::Alone))
        .then(|| name.to_string())
}

/// A second parameter of `say` is the message's `$cause`.
fn in_the_page(place: &str, text: &str, uses: &mut Vec<Use>) {
    for after in ["data-words=\"", "data-label=\"", "say(\""].iter().flat_map(|mark| text.split(mark).skip(1))
    {
        let (key, rest) = after.split_once('"').unwrap();
        let arguments = rest.starts_with(',').then(|| "cause".to_owned()).into_iter().collect();
        uses.push(Use { place: place.to_owned(), key: key.to_owned(), arguments });
    }
}
