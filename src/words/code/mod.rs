//! The searches as code: whole programs, and the search function with the line that a step runs.

mod template;

use self::template::{TaggedLine, Variant};
use super::names;
use crate::catalogue::say;
use crate::maze::{Blocks, Pos};
use crate::run::{CodeLanguage, Hidden, ShownRun, ShownWalk, ShownWave};
use crate::search::{
    BfsKind, Choice, DfsKind, Method, Order, Origin, Replay, RescueStrategy, Rule, Strategy,
};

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

fn whole_program(method: &Method, language: CodeLanguage) -> Vec<TaggedLine> {
    let frame = if method.bounding().is_some() { "walk-frame" } else { "frame" };
    Variant::of(method).program(frame, language)
}

/// Returns the program that searches as `method` does, on any maze.
pub(crate) fn program(method: &Method, language: CodeLanguage) -> String {
    whole_program(method, language).into_iter().map(|line| line.text + "\n").collect()
}

/// Returns the line of C++ that tests a built-in rule.
pub(super) fn line_of_rule(method: &Method, rule: Rule) -> String {
    line_at(Variant::of(method).piece("dfs", CodeLanguage::Cpp), rule.name())
}

/// Returns the line of C++ that sets a choice apart, in the method that it leads to.
pub(super) fn line_of_choice(choice: Choice, method: &Method) -> String {
    let kind = match choice {
        Choice::Strategy(RescueStrategy::Deepening) => "limit",
        Choice::Strategy(strategy) => strategy.name(),
        Choice::Order(order) if Order::NAMED.contains(&order) => "key",
        _ => choice.setting().name(),
    };
    line_at(whole_program(method, CodeLanguage::Cpp), kind)
}

/// It is empty if no line runs at this kind of step.
fn line_at(lines: Vec<TaggedLine>, kind: &str) -> String {
    let line = lines.iter().find(|line| line.runs_at(kind));
    line.and_then(|line| line.text.trim().split("  //").next()).unwrap_or_default().into()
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
        (Method::Dfs(..) | Method::Routes(..), ShownRun::Walk(step)) => {
            ours(walk_lines(step, language), walk_values(step, language))
        }
        (Method::Bfs(_, strategy, _), ShownRun::Wave(step)) => {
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
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    // Beside the maze there is no room for four spaces a level.
    let is_wide = !replay.facts().listing.iter().any(|it| indent(it) == 2 && it.len() > 2);
    let line = |(number, text): (usize, &String)| CodeLine {
        text: format!("{number:>3} {}", &text[if is_wide { indent(text) / 2 } else { 0 }..]),
        is_lit: number == running,
        is_off: false,
    };
    let lines = (1..).zip(&replay.facts().listing).map(line).collect();
    Code { title: replay.facts().name.clone(), lines, values, is_ours: false }
}

fn walk_lines(step: &ShownWalk<'_>, language: CodeLanguage) -> Vec<CodeLine> {
    let kind = match step.now.kind() {
        None | Some(DfsKind::Bounce) => "",
        Some(DfsKind::Enter) => "enter",
        Some(DfsKind::Found | DfsKind::Early) => "door",
        Some(DfsKind::Late) => "late",
        Some(DfsKind::Cut(rule)) => rule.name(),
        Some(DfsKind::Back) if step.now.has_given_up() => "give-up",
        Some(DfsKind::Back) => "back",
    };
    let variant = Variant::of(step.method);
    let tagged = match (language, step.method.bounding().map(|it| it.deepens)) {
        (CodeLanguage::Pseudocode, None) => variant.lines(&say!("code-dfs")),
        (CodeLanguage::Pseudocode, Some(_)) => variant.lines(&say!("code-routes")),
        (real, Some(true)) => variant.piece("deepening", real),
        (real, _) => variant.piece("dfs", real),
    };
    let mut lines = Vec::new();
    for line in tagged {
        let Some(pruning) = step.method.pruning().filter(|_| line.is_for_typed_rules) else {
            lines.push(CodeLine {
                is_lit: line.runs_at(kind),
                is_off: line.is_off,
                text: line.text,
            });
            continue;
        };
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
    if step.method.bounding().is_some() {
        values.push(format!("t={}", step.now.second()));
        values.extend(step.now.round().map(|round| format!("limit={}", round.limit)));
        values.extend(step.now.counters.best.map(|best| format!("best={best}")));
        return values.join(" ");
    }
    values.push(format!("secs={}", step.now.secs()));
    if let Some(rule) = step.now.cut() {
        values.extend(step.now.with_situation(|now| match rule {
            Rule::Parity | Rule::Distance => format!("dist={}", now.dist()),
            Rule::Count => format!("standing={}", now.count()),
            Rule::Route => {
                now.route().map_or(say!("route-measure-sealed"), |moves| format!("route={moves}"))
            }
            Rule::Room => format!("room={}", now.room().len()),
            _ => String::new(),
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
    let (start, goal) = match step.method.origin() {
        Origin::Friends => (say!("code-every-friend"), say!("block-angel")),
        Origin::Angel => (say!("block-angel"), say!("code-a-friend")),
    };
    let variant = Variant::of(step.method);
    let tagged = match (language, strategy) {
        (CodeLanguage::Pseudocode, Strategy::Delay) => {
            variant.lines(&say!("code-delay", start, goal))
        }
        (CodeLanguage::Pseudocode, Strategy::Dijkstra) => {
            variant.lines(&say!("code-dijkstra", start, goal))
        }
        (CodeLanguage::Pseudocode, Strategy::AStar) => {
            variant.lines(&say!("code-astar", start, goal))
        }
        (CodeLanguage::Pseudocode, Strategy::Naive) => {
            variant.lines(&say!("code-naive", start, goal))
        }
        (real, strategy) => variant.piece(strategy.name(), real),
    };
    let line =
        |line: TaggedLine| CodeLine { is_lit: line.runs_at(kind), is_off: false, text: line.text };
    tagged.into_iter().map(line).collect()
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
