//! Probes for C and C++.

use super::Probed;
use crate::student::build::functions::{
    RecursiveFunction, own_returns, recursive_functions, split_at_commas,
};
use crate::student::build::tokens::{SourceToken, edited, tokens};

const QUEUES: [&str; 3] = ["queue", "priority_queue", "deque"];
/// A pointer to one of these is a row or a maze, and the others are too large to be a block.
const NUMBERS: [&str; 6] = ["char", "int", "bool", "short", "long", "void"];
const CONTAINERS: [&str; 8] = ["vector", "string", "map", "set", "queue", "function", "auto", "["];

/// Without `marks_returns`, every return is reported at the function's last line.
pub(in crate::student::trace) fn put_into(
    source: &str,
    is_cpp: bool,
    marks_returns: bool,
) -> Probed {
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
