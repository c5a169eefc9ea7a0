//! Putting probes into a copy of a C or C++ source. Every line keeps its number.

use std::ops::Range;

use crate::student::build::tokens::{SourceToken, edited, tokens};

const QUEUES: [&str; 3] = ["queue", "priority_queue", "deque"];
const KEYWORDS: [&str; 8] = ["if", "for", "while", "switch", "catch", "return", "sizeof", "main"];
/// A pointer to one of these is a row or a maze, and the others are too large to be a block.
const NUMBERS: [&str; 6] = ["char", "int", "bool", "short", "long", "void"];
const CONTAINERS: [&str; 8] = ["vector", "string", "map", "set", "queue", "function", "auto", "["];

pub(super) struct Probed {
    pub text: String,
    /// The names of each probed function's arguments, by its channel.
    pub arguments: Vec<Vec<String>>,
    pub has_queues: bool,
}

/// A function that calls itself, as ranges of tokens without their brackets.
struct RecursiveFunction {
    parameters: Range<usize>,
    body: Range<usize>,
}

/// Without `marks_returns`, every return is reported at the function's last line.
pub(super) fn put_into(source: &str, is_cpp: bool, marks_returns: bool) -> Probed {
    let all: Vec<SourceToken<'_>> =
        tokens(source).into_iter().filter(|it| !it.is_directive).collect();
    let (mut edits, mut arguments, mut has_queues) = (Vec::new(), Vec::new(), false);
    for (channel, RecursiveFunction { parameters, body }) in
        recursive_functions(&all).into_iter().enumerate()
    {
        let values: Vec<_> =
            split_at_commas(&all[parameters.clone()]).into_iter().filter_map(value_of).collect();
        let (line, last_line) = (all[parameters.start - 1].line, all[body.end].line);
        let reports: String =
            values.iter().map(|(_, value)| format!("mazestep_value({value}),")).collect();
        let frame = |line: usize| channel << 20 | line;
        let first = format!("({reports}mazestep_record(1,{channel},{line}),{})", frame(last_line));
        let at = all[body.start - 1].span().end;
        edits.push((
            at..at,
            format!("int mazestep_frame __attribute__((cleanup(mazestep_return)))={first};"),
        ));
        for token in own_returns(&all, body).into_iter().filter(|_| marks_returns) {
            // A loop is one statement, so it fits wherever the return did.
            edits.push((
                token.start..token.start,
                format!("for(mazestep_frame={};;)", frame(token.line)),
            ));
        }
        edits.extend(
            all[parameters]
                .iter()
                .filter(|it| it.text == "register")
                .map(|it| (it.span(), String::new())),
        );
        arguments.push(values.into_iter().map(|(name, _)| name).collect());
    }
    for three in tokens(source).windows(3).filter(|it| is_cpp && QUEUES.contains(&it[1].text)) {
        if three[2].text == "<" || three[0].text == "::" {
            edits.push((three[1].span(), format!("mazestep_{}", three[1].text)));
            has_queues = true;
        }
    }
    Probed { text: edited(source, edits), arguments, has_queues }
}

/// The token that closes the bracket at `open`.
fn closing(all: &[SourceToken<'_>], open: usize) -> Option<usize> {
    let mut depth = 0;
    let closes = |token: &SourceToken<'_>| {
        depth += i32::from(["(", "[", "{"].contains(&token.text))
            - i32::from([")", "]", "}"].contains(&token.text));
        depth == 0
    };
    Some(open + all[open..].iter().position(closes)?)
}

/// The body that follows the parameters at `open`, if there is one.
fn function_at(all: &[SourceToken<'_>], open: usize) -> Option<RecursiveFunction> {
    let close = closing(all, open)?;
    let between = all[close + 1..].iter().take_while(|it| it.is_name() || it.text == "->").count();
    let brace = close + 1 + between;
    (all.get(brace)?.text == "{").then_some(RecursiveFunction {
        parameters: open + 1..close,
        body: brace + 1..closing(all, brace)?,
    })
}

fn recursive_functions(all: &[SourceToken<'_>]) -> Vec<RecursiveFunction> {
    let recursive = |open: usize| {
        let before = all[open - 1];
        let is_named = before.is_name() && !KEYWORDS.contains(&before.text);
        let function = function_at(all, open).filter(|_| is_named || before.text == "]")?;
        let names: Vec<&str> = if is_named {
            vec![before.text]
        } else {
            // A lambda calls the variable that holds it, or its first argument.
            let holder =
                all[..open].iter().rposition(|it| it.text == "[").and_then(|it| it.checked_sub(2));
            let first = split_at_commas(&all[function.parameters.clone()])
                .first()
                .and_then(|it| it.last().copied());
            holder.map(|it| all[it]).into_iter().chain(first).map(|it| it.text).collect()
        };
        let calls_itself = all[function.body.clone()]
            .windows(2)
            .any(|it| names.contains(&it[0].text) && it[1].text == "(");
        calls_itself.then_some(function)
    };
    (1..all.len()).filter(|&index| all[index].text == "(").filter_map(recursive).collect()
}

/// Those of the function itself, and not of a lambda in it.
fn own_returns<'a>(all: &[SourceToken<'a>], body: Range<usize>) -> Vec<SourceToken<'a>> {
    let (mut found, mut index) = (Vec::new(), body.start);
    while index < body.end {
        if all[index].text == "return" {
            found.push(all[index]);
        } else if all[index].text == "("
            && all[index - 1].text == "]"
            && let Some(lambda) = function_at(all, index)
        {
            index = lambda.body.end;
        }
        index += 1;
    }
    found
}

fn split_at_commas<'a, 'b>(parameters: &'a [SourceToken<'b>]) -> Vec<&'a [SourceToken<'b>]> {
    let mut depth = 0;
    let is_between = |token: &SourceToken<'_>| {
        depth += token.text.matches(['<', '(']).count() as i32
            - token.text.matches(['>', ')']).count() as i32;
        depth == 0 && token.text == ","
    };
    parameters.split(is_between).collect()
}

/// A parameter's name, and its address and size. `None` for one that cannot hold a block.
fn value_of(parameter: &[SourceToken<'_>]) -> Option<(String, String)> {
    let declared = parameter.split(|it| it.text == "=").next()?;
    let (name, kind) =
        declared.split_last().filter(|(name, kind)| name.is_name() && !kind.is_empty())?;
    let has = |words: &[&str]| kind.iter().any(|it| words.contains(&it.text));
    let (name, is_pointer) = (name.text, has(&["*"]));
    if has(&CONTAINERS) || is_pointer && has(&NUMBERS) || NUMBERS.contains(&name) {
        return None;
    }
    let value = if is_pointer {
        format!("{name},sizeof(*{name})")
    } else {
        format!("&{name},sizeof({name})")
    };
    Some((name.into(), value))
}

/// The names between the brackets of the Python `def` on this line.
pub(super) fn python_arguments(source: &str, line: usize) -> Vec<String> {
    let rest: String = source.split_inclusive('\n').skip(line.saturating_sub(1)).take(30).collect();
    let all = tokens(&rest);
    let Some(open) = all.iter().position(|it| it.text == "(") else { return Vec::new() };
    let (mut names, mut index) = (Vec::new(), open + 1);
    while index < closing(&all, open).unwrap_or(0) {
        if all[index].is_name() && ["(", ","].contains(&all[index - 1].text) {
            names.push(all[index].text.to_owned());
        } else if ["(", "["].contains(&all[index].text) {
            index = closing(&all, index).unwrap_or(index);
        }
        index += 1;
    }
    names
}
