//! Probes for Java.

use std::ops::Range;

use super::Probed;
use crate::student::build::functions::{
    RecursiveFunction, own_returns, recursive_functions, split_at_commas,
};
use crate::student::build::tokens::{SourceToken, edited, tokens};

const PROBE: &str = include_str!("../probe/MazestepProbe.java");
/// The probe has a class of each of these names.
const QUEUES: [&str; 3] = ["LinkedList", "ArrayDeque", "PriorityQueue"];
/// With one thread, an `ArrayDeque` does as these do.
const THREADS_QUEUES: [&str; 4] =
    ["LinkedBlockingQueue", "LinkedBlockingDeque", "ArrayBlockingQueue", "ConcurrentLinkedQueue"];
const REMOVALS: [&str; 5] = ["poll", "remove", "pop", "pollFirst", "removeFirst"];

type Edits = Vec<(Range<usize>, String)>;

pub(in crate::student::trace) fn put_into(source: &str) -> Probed {
    let all = tokens(source);
    let (mut edits, mut arguments) = (watch_queues(&all), Vec::new());
    let is_class = |name: &str| {
        all.array_windows().any(|[one, next]| (one.text, next.text) == ("class", name))
    };
    let mut functions = recursive_functions(&all);
    // A constructor that makes another of its class is no search, and must begin as it does.
    functions.retain(|it| {
        !is_class(all[it.parameters.start - 2].text) && all[it.parameters.start - 3].text != "new"
    });
    for (channel, RecursiveFunction { parameters, body }) in functions.into_iter().enumerate() {
        let declared = split_at_commas(&all[parameters.clone()]).into_iter();
        let names = Vec::from_iter(
            declared.filter_map(|it| Some(it.iter().rfind(|it| it.is_name())?.text.to_owned())),
        );
        let (line, end, values) = (all[parameters.start - 1].line, all[body.end], names.join(","));
        let (at, last) = (all[body.start - 1].span().end, end.line);
        let call =
            format!("MazestepProbe.call({channel},{line},{last},new/**/Object[]{{{values}}})");
        edits.push((at..at, format!("int[]mazestepFrame={call};try{{")));
        edits.push((
            end.span(),
            format!("}}finally{{MazestepProbe.back({channel},mazestepFrame);}}}}"),
        ));
        // A loop is one statement, so it fits wherever the return did.
        let marked =
            |it: SourceToken<'_>| (it.span(), format!("for(mazestepFrame[0]={};;)return", it.line));
        edits.extend(own_returns(&all, body).into_iter().map(marked));
        arguments.push(names);
    }
    Probed { text: edited(source, edits) + "\n" + PROBE, arguments, has_queues: false }
}

fn watch_queues(all: &[SourceToken<'_>]) -> Edits {
    let words = Vec::from_iter(all.iter().map(|it| it.text));
    let is_ours =
        |name: &str| QUEUES.contains(&name) && !words.windows(2).any(|it| it == ["class", name]);
    let edit = |at: usize| match words[at..] {
        ["new", "java", ".", "util", ".", name, ..] if is_ours(name) => {
            Some((all[at + 1].start..all[at + 3].span().end, "MazestepProbe".into()))
        }
        ["new", name, ..] if is_ours(name) => {
            Some((all[at + 1].span(), format!("MazestepProbe.{name}")))
        }
        [before, name, ..] if before != "." && THREADS_QUEUES.contains(&name) => {
            Some((all[at + 1].span(), "MazestepProbe.ArrayDeque".into()))
        }
        [";" | "{" | "}" | ")", queue, ".", removal, "(", ")", ";", ..]
            if REMOVALS.contains(&removal) && all[at + 1].is_name() && !is_cast(&words[..=at]) =>
        {
            Some((all[at + 1].span(), format!("MazestepProbe.dropping({queue})")))
        }
        _ => None,
    };
    (0..all.len()).filter_map(edit).collect()
}

/// These words end as in `= (Node)` or `= (int[])`.
fn is_cast(words: &[&str]) -> bool {
    matches!(words, [.., "=", "(", _, ")"] | [.., "[", "]", ")"])
}
