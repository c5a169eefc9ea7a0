//! Editing TOML in place. Only the bytes of what is edited change, and no comment is ever removed.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::{Token, TokenKind};

use super::schema::with_lower_case_keys;

/// Keys with their values as TOML, in the order in which they are to be written.
pub(super) type Pairs = Vec<(&'static str, String)>;

/// A path is a list of keys in lower case, in which a list's elements are "0", "1" and so on.
/// An edit gives `None` if its path leads nowhere, or if the result would not be TOML.
pub(super) struct TomlText {
    text: String,
    root: TomlNode,
}

pub(super) struct TomlNode {
    pub key: String,
    /// This is the span of the value, or of a table's header.
    pub span: Range<usize>,
    pub string: Option<String>,
    pub children: Vec<TomlNode>,
    key_span: Range<usize>,
    form: TomlForm,
}

#[derive(Clone, Copy, PartialEq)]
enum TomlForm {
    /// It stands after `=` or in a list, with all that it holds.
    Inline,
    /// A table under `[a.header]`.
    Section,
    /// A list of tables, each under `[[a.header]]`.
    Sections,
    /// A table that only `dotted.keys` make.
    Dotted,
}

impl TomlNode {
    fn new(text: &str, key: String, key_span: Range<usize>, value: &Spanned<DeValue<'_>>) -> Self {
        let children: Vec<Self> = match value.get_ref() {
            DeValue::Table(table) => table
                .iter()
                .map(|(key, value)| Self::new(text, key.get_ref().to_string(), key.span(), value))
                .collect(),
            DeValue::Array(list) => (list.iter().enumerate())
                .map(|(index, value)| Self::new(text, index.to_string(), value.span(), value))
                .collect(),
            _ => Vec::new(),
        };
        let form = match (value.get_ref(), text[value.span()].chars().next()) {
            (DeValue::Table(_), Some('{')) => TomlForm::Inline,
            (DeValue::Table(_), Some('[')) => TomlForm::Section,
            (DeValue::Table(_), _) => TomlForm::Dotted,
            _ if children.iter().any(|it| it.form == TomlForm::Section) => TomlForm::Sections,
            _ => TomlForm::Inline,
        };
        let string = value.get_ref().as_str().map(String::from);
        Self { key, span: value.span(), string, children, key_span, form }
    }

    pub(super) fn child(&self, key: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.key == key)
    }

    /// Returns the offset at which all that it holds has ended.
    fn end(&self) -> usize {
        self.children.iter().map(Self::end).fold(self.span.end, usize::max)
    }

    /// Finds the last `key = value` of a table, short of the sections below it.
    fn last_pair(&self) -> Option<&Self> {
        let pairs = self.children.iter().filter_map(|child| match child.form {
            TomlForm::Inline => Some(child),
            TomlForm::Dotted => child.last_pair(),
            TomlForm::Section | TomlForm::Sections => None,
        });
        pairs.max_by_key(|pair| pair.span.end)
    }
}

impl TomlText {
    pub(super) fn parse(text: String) -> Option<Self> {
        let lowered = with_lower_case_keys(&text);
        let root = Spanned::new(0..0, DeValue::Table(DeTable::parse(&lowered).ok()?.into_inner()));
        Some(Self { root: TomlNode::new(&text, String::new(), 0..0, &root), text })
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn get(&self, path: &[&str]) -> Option<&TomlNode> {
        path.iter().try_fold(&self.root, |node, key| node.child(key))
    }

    /// Changes a value, or adds it as the last of its table.
    pub(super) fn set(&mut self, path: &[&str], value: &str) -> Option<()> {
        if let Some(node) = self.get(path).filter(|node| node.form == TomlForm::Inline) {
            return self.splice(vec![(node.span.clone(), value.into())]);
        }
        let (key, mut outer) = path.split_last().map(|(key, outer)| (key.to_string(), outer))?;
        let (last, mut pair) = (self.get(outer)?.last_pair()?, format!("{key} = {value}"));
        while let Some(table) = self.get(outer).filter(|table| table.form == TomlForm::Dotted) {
            pair = format!("{}.{pair}", &self.text[table.key_span.clone()]);
            outer = outer.split_last()?.1;
        }
        let (at, text) = match self.get(outer)?.form {
            TomlForm::Inline => (last.span.end, format!(", {pair}")),
            _ => {
                (self.line_end(last.end()), format!("\n{}{pair}", self.indent(last.key_span.start)))
            }
        };
        self.splice(vec![(at..at, text)])
    }

    /// Puts a table into a list, written as its neighbours are.
    pub(super) fn insert(&mut self, path: &[&str], place: usize, pairs: &Pairs) -> Option<()> {
        let (list, tokens) = (self.get(path)?, self.tokens());
        let before = list.children.iter().take(place).next_back();
        let neighbour = before.or(list.children.first());
        if list.form == TomlForm::Sections {
            // The comments above a table are its own, so the new one goes straight after the last.
            let header = neighbour?.span.clone();
            let end =
                before.map(TomlNode::end).or(token_before(&tokens, header.start).map(|it| it.end));
            let at = self.line_end(end?);
            return self
                .splice(vec![(at..at, format!("\n\n{}", section(&self.text[header], pairs)))]);
        }
        let mut at = before.map_or(list.span.start + 1, TomlNode::end);
        let mut edits = Vec::new();
        match token_after(&tokens, at) {
            Some(comma) if self.is_comma(&comma) => at = comma.end,
            _ => edits.extend(before.map(|_| (at..at, ",".into()))),
        }
        let indent = neighbour.map(|it| self.indent(it.span.start)).filter(|it| !it.is_empty());
        let mut line = format!("\n{}{},", indent.unwrap_or("  "), inline_table(pairs));
        // A comment after the element before has to stay on that line.
        match token_after(&tokens, at)?.start > self.line_end(at) {
            true => at = self.line_end(at),
            false => line.push('\n'),
        }
        edits.push((at..at, line));
        self.splice(edits)
    }

    /// Adds a table at the end of a list at the top level, which need not exist yet.
    pub(super) fn push(&mut self, key: &str, pairs: &Pairs) -> Option<()> {
        if self.get(&[key]).is_some_and(|list| list.form == TomlForm::Inline) {
            return self.insert(&[key], usize::MAX, pairs);
        }
        let end = self.text.trim_end().len();
        let (gap, table) =
            (if end == 0 { "" } else { "\n\n" }, section(&format!("[[{key}]]"), pairs));
        self.splice(vec![(end..self.text.len(), format!("{gap}{table}\n"))])
    }

    pub(super) fn remove(&mut self, path: &[&str]) -> Option<()> {
        let node = self.get(path)?;
        if node.form != TomlForm::Inline {
            let keys: Vec<String> = node.children.iter().map(|child| child.key.clone()).collect();
            keys.iter().rev().try_for_each(|key| self.remove(&[path, &[key]].concat()))?;
        }
        // A table with no header of its own has gone with its last key.
        let Some(node) = self.get(path) else { return Some(()) };
        let (tokens, end) = (self.tokens(), node.span.end);
        let mut start = node.span.start;
        if node.form == TomlForm::Inline {
            start = node.key_span.start;
            while let Some(dot) =
                token_before(&tokens, start).filter(|it| &self.text[it.clone()] == ".")
            {
                start = token_before(&tokens, dot.start)?.start;
            }
        }
        self.erase(&tokens, start..end)
    }

    /// Takes one comma with it, and its line if that is left blank. The comments in it stay.
    fn erase(&mut self, tokens: &[Token], mut span: Range<usize>) -> Option<()> {
        let comments = tokens.iter().filter(|it| it.kind() == TokenKind::Comment).map(span_of);
        let indent = self.indent(span.start);
        let kept: String = (comments.filter(|it| span.contains(&it.start)))
            .map(|comment| format!("{}\n{indent}", &self.text[comment]))
            .collect();
        let commas = [token_after(tokens, span.end), token_before(tokens, span.start)];
        let mut edits = Vec::new();
        let is_blank =
            |between: Range<usize>| self.text[between].trim_matches([' ', '\t']).is_empty();
        match commas.into_iter().flatten().find(|it| self.is_comma(it)) {
            Some(comma) if comma.start >= span.end && is_blank(span.end..comma.start) => {
                span.end = comma.end;
            }
            Some(comma) if comma.end <= span.start && is_blank(comma.end..span.start) => {
                span.start = comma.start;
            }
            comma => edits.extend(comma.map(|comma| (comma, String::new()))),
        }
        let line = self.line_start(span.start)..self.line_end(span.end);
        let rest = self.text[span.end..line.end].trim_start();
        if rest.is_empty() && !kept.is_empty() {
            edits.push((span.start..line.end, kept.trim_end().into()));
        } else if rest.is_empty() && is_blank(line.start..span.start) {
            // Two blank lines are not left in a row either.
            let has_gap = self.text[..line.start].lines().next_back().is_some_and(str::is_empty);
            let mut lines = self.text[line.end..].split_inclusive('\n');
            let ending = lines.next().unwrap_or_default();
            let gap = lines.next().filter(|it| has_gap && it.trim().is_empty()).unwrap_or_default();
            edits.push((line.start..line.end + ending.len() + gap.len(), kept));
        } else {
            let has_space = self.text[..span.start].ends_with(char::is_whitespace);
            let end = if has_space { line.end - rest.len() } else { span.end };
            edits.push((span.start..end, kept));
        }
        self.splice(edits)
    }

    /// The spans must not overlap. New lines end as the file's do.
    fn splice(&mut self, mut edits: Vec<(Range<usize>, String)>) -> Option<()> {
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = self.text.clone();
        edits.sort_by_key(|(span, _)| span.start);
        for (span, new) in edits.into_iter().rev() {
            text.replace_range(span, &new.replace('\n', line_end));
        }
        Self::parse(text).map(|edited| *self = edited)
    }

    fn tokens(&self) -> Vec<Token> {
        toml_parser::Source::new(&self.text).lex().into_vec()
    }

    fn is_comma(&self, token: &Range<usize>) -> bool {
        &self.text[token.clone()] == ","
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\r', '\n']).map_or(self.text.len(), |length| at + length)
    }

    fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}

fn span_of(token: &Token) -> Range<usize> {
    token.span().start()..token.span().end()
}

/// Keeps the tokens that are neither space nor comment.
fn significant(tokens: &[Token]) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let is_filler =
        |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
    tokens.iter().filter(move |token| !is_filler(token.kind())).map(span_of)
}

fn token_after(tokens: &[Token], at: usize) -> Option<Range<usize>> {
    significant(tokens).find(|token| token.start >= at)
}

fn token_before(tokens: &[Token], at: usize) -> Option<Range<usize>> {
    significant(tokens).rfind(|token| token.end <= at)
}

pub(super) fn inline_table(pairs: &Pairs) -> String {
    let pairs: Vec<String> = pairs.iter().map(|(key, value)| format!("{key} = {value}")).collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn section(header: &str, pairs: &Pairs) -> String {
    pairs.iter().fold(header.into(), |text, (key, value)| format!("{text}\n{key} = {value}"))
}
