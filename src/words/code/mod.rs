//! The searches as code: whole programs, and the search function with the line that a step runs.

mod template;

use super::names;
use crate::catalogue::say;
use crate::maze::{Blocks, Pos, Problem};
use crate::run::{CodeLanguage, Hidden, ShownRun, ShownWalk, ShownWave};
use crate::search::{BfsKind, DfsKind, Method, Pruning, Replay, Rule, Rules, Strategy};

pub(crate) struct Code {
    pub title: String,
    pub lines: Vec<CodeLine>,
    /// These are the values of the call that is running.
    pub values: String,
    /// Our own code comes in other languages too.
    pub is_ours: bool,
}

pub(crate) struct CodeLine {
    pub text: String,
    /// This step ran it.
    pub is_lit: bool,
    /// It belongs to a rule that is switched off.
    pub is_off: bool,
}

pub(crate) fn tempter_program(rules: Rules, language: CodeLanguage) -> String {
    template::program(Problem::Tempter, language, &rules.iter().map(Rule::name).collect::<Vec<_>>())
}

pub(crate) fn rescue_program(strategy: Strategy, language: CodeLanguage) -> String {
    template::program(Problem::Rescue, language, &[strategy.name()])
}

/// Returns the line of C++ that tests a built-in rule.
pub(super) fn line_of_rule(rule: Rule) -> String {
    let mut lines = template::lines(template::piece(Problem::Tempter, "dfs", CodeLanguage::Cpp));
    lines.find(|line| line.runs_at(rule.name())).map_or("", |line| line.text.trim()).into()
}

/// Returns the line of C++ that sets a strategy apart.
pub(super) fn line_of_strategy(strategy: Strategy) -> String {
    let start = match strategy {
        Strategy::Delay => "q.push({p.r",
        Strategy::Dijkstra => "priority_queue",
        Strategy::AStar => "q.push(node(r",
        Strategy::Naive => "q.push({r",
    };
    let piece = template::piece(Problem::Rescue, strategy.name(), CodeLanguage::Cpp);
    let mut lines = template::lines(piece).map(|line| line.text.trim());
    lines.find(|line| line.starts_with(start)).unwrap_or_default().into()
}

pub(crate) fn of(run: &ShownRun<'_>, language: CodeLanguage) -> Code {
    let ours = |lines, values| {
        let title = match language {
            CodeLanguage::Pseudocode => say!("code-pseudocode"),
            CodeLanguage::Cpp => "C++".into(),
            CodeLanguage::Python => "Python".into(),
        };
        Code { title, lines, values, is_ours: true }
    };
    let mut code = match (run.method(), run) {
        (Method::Dfs(_, pruning), ShownRun::Walk(step)) => {
            ours(walk_lines(step, pruning, language), walk_values(step, language))
        }
        (Method::Bfs(_, strategy), ShownRun::Wave(step)) => {
            ours(wave_lines(step, *strategy, language), wave_values(step, language))
        }
        (Method::Replay(replay), _) => listing(&**replay, run.step()),
        _ => ours(Vec::new(), String::new()),
    };
    // Somebody's own program keeps its running line, as it is too long to show whole.
    if run.hidden() == Hidden::ThisStep {
        code.values.clear();
        code.lines.iter_mut().for_each(|line| line.is_lit &= !code.is_ours);
    }
    code
}

fn listing(replay: &dyn Replay, step: u64) -> Code {
    let (running, values) = replay.running_line(step).unwrap_or_default();
    let line = |(number, text): (usize, &String)| CodeLine {
        text: format!("{number:>3} {text}"),
        is_lit: number == running,
        is_off: false,
    };
    let lines = (1..).zip(&replay.facts().listing).map(line).collect();
    Code { title: replay.facts().name.clone(), lines, values, is_ours: false }
}

fn walk_lines(step: &ShownWalk<'_>, pruning: &Pruning, language: CodeLanguage) -> Vec<CodeLine> {
    let kind = match step.now.kind() {
        None | Some(DfsKind::Bounce) => "",
        Some(DfsKind::Enter) => "enter",
        Some(DfsKind::Found | DfsKind::Early) => "door",
        Some(DfsKind::Late) => "late",
        Some(DfsKind::Cut(rule)) => rule.name(),
        Some(DfsKind::Back) if step.now.has_given_up() => "give-up",
        Some(DfsKind::Back) => "back",
    };
    let text = match language {
        CodeLanguage::Pseudocode => say!("code-dfs"),
        real => template::piece(Problem::Tempter, "dfs", real).into(),
    };
    let on: Vec<&str> = pruning.rules.iter().map(Rule::name).collect();
    let mut lines = Vec::new();
    for line in template::lines(&text) {
        if !line.is_for_typed_rules() {
            let (is_lit, is_off) = (line.runs_at(kind), !line.is_on(&on));
            lines.push(CodeLine { text: line.text.into(), is_lit, is_off });
            continue;
        }
        for (slot, formula) in pruning.typed.all() {
            let rule = Rule::Typed(slot);
            let words = match language {
                CodeLanguage::Pseudocode => formula.to_string(),
                _ => say!("code-typed", rule = names::rule(rule), formula),
            };
            lines.push(CodeLine {
                text: line.text.replace("{}", &words),
                is_lit: step.now.cut() == Some(rule),
                is_off: !pruning.is_on(rule),
            });
        }
    }
    lines
}

/// It gives the call's arguments, and at a cut the number that its rule has measured.
fn walk_values(step: &ShownWalk<'_>, language: CodeLanguage) -> String {
    let Some(&dog) = step.now.walk.last() else { return String::new() };
    let mut values = block_values(dog, language, "");
    values.push(format!("secs={}", step.now.secs()));
    if let Some(rule) = step.now.cut() {
        values.extend(step.now.with_situation(|now| match rule {
            Rule::Parity | Rule::Distance => format!("dist={}", now.dist()),
            Rule::Count => format!("standing={}", now.count()),
            Rule::Route => {
                now.route().map_or(say!("route-measure-sealed"), |moves| format!("route={moves}"))
            }
            Rule::Room => format!("room={}", now.room().len()),
            Rule::Typed(_) => String::new(),
        }));
    }
    values.join(" ").trim_end().into()
}

fn wave_lines(step: &ShownWave<'_>, strategy: Strategy, language: CodeLanguage) -> Vec<CodeLine> {
    let kind = match step.event() {
        _ if !step.is_counted() => "",
        Some((BfsKind::Found, _)) => "found",
        _ if step.queue_length() == 0 => "give-up",
        None => "start",
        Some((BfsKind::Fight, _)) => "fight",
        // While the queue is hidden, so is whether anything has joined it.
        _ if step.moment().is_some_and(|now| now.queued().next().is_none()) => "skip",
        Some((BfsKind::Expand, _)) => "queue",
    };
    let text = match (language, strategy) {
        (CodeLanguage::Pseudocode, Strategy::Delay) => say!("code-delay"),
        (CodeLanguage::Pseudocode, Strategy::Dijkstra) => say!("code-dijkstra"),
        (CodeLanguage::Pseudocode, Strategy::AStar) => say!("code-astar"),
        (CodeLanguage::Pseudocode, Strategy::Naive) => say!("code-naive"),
        (real, strategy) => template::piece(Problem::Rescue, strategy.name(), real).into(),
    };
    let line = |line: template::TaggedLine<'_>| CodeLine {
        text: line.text.into(),
        is_lit: line.runs_at(kind),
        is_off: false,
    };
    template::lines(&text).map(line).collect()
}

fn wave_values(step: &ShownWave<'_>, language: CodeLanguage) -> String {
    let Some((_, taken)) = step.event() else { return String::new() };
    let owner = if language == CodeLanguage::Cpp { "p." } else { "" };
    let mut values = block_values(taken.block, language, owner);
    values.push(format!("{owner}t={}", taken.second));
    values.join(" ")
}

fn block_values(block: Pos, language: CodeLanguage, owner: &str) -> Vec<String> {
    match language {
        CodeLanguage::Pseudocode => vec![say!("code-block", block)],
        _ => vec![format!("{owner}r={}", block.row() + 1), format!("{owner}c={}", block.col() + 1)],
    }
}
