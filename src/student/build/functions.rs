//! Finding the functions that call themselves, among the tokens of C, C++ or Java.

use std::ops::Range;

use super::tokens::SourceToken;

const KEYWORDS: [&str; 8] = ["if", "for", "while", "switch", "catch", "return", "sizeof", "main"];

/// A function that calls itself, as ranges of tokens without their brackets.
pub(crate) struct RecursiveFunction {
    pub parameters: Range<usize>,
    pub body: Range<usize>,
}

/// The token that closes the bracket at `open`.
pub(crate) fn closing(all: &[SourceToken<'_>], open: usize) -> Option<usize> {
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
    let between = all[close + 1..]
        .iter()
        .take_while(|it| it.is_name() || ["->", ",", "."].contains(&it.text))
        .count();
    let brace = close + 1 + between;
    (all.get(brace)?.text == "{").then_some(RecursiveFunction {
        parameters: open + 1..close,
        body: brace + 1..closing(all, brace)?,
    })
}

pub(crate) fn recursive_functions(all: &[SourceToken<'_>]) -> Vec<RecursiveFunction> {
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
pub(crate) fn own_returns<'a>(all: &[SourceToken<'a>], body: Range<usize>) -> Vec<SourceToken<'a>> {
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

pub(crate) fn split_at_commas<'a, 'b>(
    parameters: &'a [SourceToken<'b>],
) -> Vec<&'a [SourceToken<'b>]> {
    let mut depth = 0;
    let is_between = |token: &SourceToken<'_>| {
        depth += token.text.matches(['<', '(']).count() as i32
            - token.text.matches(['>', ')']).count() as i32;
        depth == 0 && token.text == ","
    };
    parameters.split(is_between).collect()
}
