//! What a language's files define.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse;

pub type Names = BTreeSet<String>;
/// Each with the names of the variants that it selects among.
pub type Arguments = BTreeMap<String, Names>;

/// The build script and the page read these without a parser.
const PLAIN_KEYS: [&str; 3] = ["page-", "language-name", "language-direction"];

#[derive(Default)]
pub struct Message {
    pub place: String,
    pub references: Names,
    arguments: Arguments,
}

#[derive(Default)]
pub struct Catalog {
    /// With the language's own helpers: terms as `-term`, and attributes as `key.attribute`.
    pub messages: BTreeMap<String, Message>,
    pub faults: Vec<String>,
}

impl Catalog {
    /// From the name and the text of each file.
    pub fn read(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut catalog = Self::default();
        for (place, text) in files {
            let text = text.trim_start_matches('\u{feff}');
            parse(text)
                .unwrap_or_else(|(read, _)| read)
                .body
                .iter()
                .for_each(|it| catalog.add(&place, text, it));
        }
        for (key, Message { place, references, .. }) in &catalog.messages {
            let missing = references.iter().filter(|other| !catalog.messages.contains_key(*other));
            catalog
                .faults
                .extend(missing.map(|it| format!("{place}: {key} refers to {it}, which is missing")));
        }
        catalog
    }

    fn add(&mut self, place: &str, text: &str, entry: &Entry<&str>) {
        let (key, value, attributes) = match entry {
            Entry::Message(message) => {
                (message.id.name.to_owned(), message.value.as_ref(), &message.attributes)
            }
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            Entry::Junk { content } => {
                let line = text[..content.as_ptr().addr() - text.as_ptr().addr()].lines().count() + 1;
                let start = content.lines().next().unwrap_or_default();
                return self.faults.push(format!("{place}:{line}: this can't be parsed: {start}"));
            }
            _ => return,
        };
        if self.messages.contains_key(&key) {
            return self.faults.push(format!("{place}: {key} is there twice"));
        }
        let line =
            text.lines().find(|line| line.split('=').next().is_some_and(|start| start.trim_end() == key));
        if PLAIN_KEYS.iter().any(|start| key.starts_with(start)) && !value.zip(line).is_some_and(is_plain) {
            self.faults.push(format!("{place}: {key} must be one plain line"));
        }
        let attributes = attributes.iter().map(|it| (format!("{key}.{}", it.id.name), &it.value));
        for (key, pattern) in attributes.chain(value.map(|value| (key.clone(), value))) {
            let mut message = Message { place: place.to_owned(), ..Message::default() };
            message.read_pattern(pattern);
            self.messages.insert(key, message);
        }
    }

    /// Those that the program may ask for.
    pub fn public(&self) -> impl Iterator<Item = (&String, &Message)> {
        self.messages.iter().filter(|(key, _)| !key.starts_with('-') && !key.contains('.'))
    }

    /// With those of the messages that it refers to. A term sees none of them.
    pub fn arguments(&self, key: &str) -> Arguments {
        let (mut all, mut waiting, mut seen) = (Arguments::new(), vec![key], BTreeSet::new());
        while let Some(key) = waiting.pop() {
            if let Some(message) =
                self.messages.get(key).filter(|_| !key.starts_with('-') && seen.insert(key))
            {
                for (name, variants) in &message.arguments {
                    all.entry(name.clone()).or_default().extend(variants.iter().cloned());
                }
                waiting.extend(message.references.iter().map(String::as_str));
            }
        }
        all
    }
}

/// Whether all of `pattern` is on its first `line`, and has only text and variables.
fn is_plain((pattern, line): (&Pattern<&str>, &str)) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { value } => line.contains(value),
        PatternElement::Placeable { expression } => {
            matches!(expression, Expression::Inline(InlineExpression::VariableReference { .. }))
        }
    })
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        variants.iter().for_each(|variant| self.read_pattern(&variant.value));
        let (name, attribute) = match selector {
            InlineExpression::VariableReference { id } => {
                let named = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                return self.arguments.entry(id.name.to_owned()).or_default().extend(named);
            }
            InlineExpression::Placeable { expression } => return self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => return,
            InlineExpression::MessageReference { id, attribute } => (id.name.to_owned(), attribute),
            InlineExpression::TermReference { id, attribute, .. } => (format!("-{}", id.name), attribute),
            // The program has no functions, so each is missing.
            InlineExpression::FunctionReference { id, .. } => (format!("{}()", id.name), &None),
        };
        self.references.insert(attribute.iter().fold(name, |name, it| format!("{name}.{}", it.name)));
    }
}
