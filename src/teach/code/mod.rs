//! The searches as code: whole programs, and the search function with the line that a step runs.

mod template;

use super::panels::{Code, CodeLine};
use super::{Revealed, RevealedWalk, RevealedWave, walk::reasons};
use crate::catalogue::say;
use crate::maze::{Blocks, Pos, Problem};
use crate::search::{BfsKind, Cutter, Rule, Rules, Strategy, WalkKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    Pseudocode,
    Cpp,
    Python,
}

impl Language {
    pub(crate) const REAL: [Self; 2] = [Self::Cpp, Self::Python];

    /// The name in flags.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pseudocode => "pseudocode",
            Self::Cpp => "cpp",
            Self::Python => "python",
        }
    }

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Pseudocode => Self::Cpp,
            Self::Cpp => Self::Python,
            Self::Python => Self::Pseudocode,
        }
    }

    fn title(self) -> String {
        match self {
            Self::Pseudocode => say!("code-pseudocode"),
            Self::Cpp => "C++".into(),
            Self::Python => "Python".into(),
        }
    }
}

pub(crate) fn tempter_program(rules: Rules, language: Language) -> String {
    template::program(Problem::Tempter, language, &rules.iter().map(Rule::name).collect::<Vec<_>>())
}

pub(crate) fn rescue_program(strategy: Strategy, language: Language) -> String {
    template::program(Problem::Rescue, language, &[strategy.name()])
}

pub(super) fn of(step: &Revealed<'_>, language: Language) -> Code {
    let (lines, values) = match step {
        Revealed::Walk(step) => (walk_lines(step, language), walk_values(step, language)),
        Revealed::Wave(step) => (wave_lines(step, language), wave_values(step, language)),
    };
    Code { title: language.title(), lines, values, is_ours: true }
}

fn walk_lines(step: &RevealedWalk<'_>, language: Language) -> Vec<CodeLine> {
    let kind = match step.now.kind() {
        None | Some(WalkKind::Aside | WalkKind::Cut(Cutter::Typed(_))) => "",
        Some(WalkKind::Enter) => "enter",
        Some(WalkKind::Found | WalkKind::Early) => "door",
        Some(WalkKind::Late) => "late",
        Some(WalkKind::Cut(Cutter::Rule(rule))) => rule.name(),
        Some(WalkKind::Back) if step.now.has_given_up() => "give-up",
        Some(WalkKind::Back) => "back",
    };
    let text = match language {
        Language::Pseudocode => say!("code-dfs"),
        real => template::piece(Problem::Tempter, "dfs", real).into(),
    };
    let on: Vec<&str> = step.pruning.rules.iter().map(Rule::name).collect();
    let mut lines = Vec::new();
    for line in template::lines(&text) {
        if !line.is_for_typed_rules() {
            let (is_lit, is_off) = (line.runs_at(kind), !line.is_on(&on));
            lines.push(CodeLine { text: line.text.into(), is_lit, is_off });
            continue;
        }
        for (slot, formula) in step.pruning.typed.all() {
            let cutter = Cutter::Typed(slot);
            let words = match language {
                Language::Pseudocode => formula.to_string(),
                _ => say!("code-typed", rule = reasons::name(cutter), formula),
            };
            lines.push(CodeLine {
                text: line.text.replace("{}", &words),
                is_lit: step.now.cut() == Some(cutter),
                is_off: !step.pruning.is_on(cutter),
            });
        }
    }
    lines
}

/// The call's arguments, and at a cut the number that its rule has measured.
fn walk_values(step: &RevealedWalk<'_>, language: Language) -> String {
    let Some(&dog) = step.now.walk.last() else { return String::new() };
    let mut values = block_values(dog, language, "");
    values.push(format!("secs={}", step.now.secs()));
    if let Some(Cutter::Rule(rule)) = step.now.cut() {
        values.push(step.now.with_situation(|now| match rule {
            Rule::Parity | Rule::Distance => format!("dist={}", now.dist()),
            Rule::Count => format!("standing={}", now.count()),
            Rule::Route => {
                now.route().map_or(say!("route-measure-sealed"), |moves| format!("route={moves}"))
            }
            Rule::Room => format!("room={}", now.room().len()),
        }));
    }
    values.join(" ")
}

fn wave_lines(step: &RevealedWave<'_>, language: Language) -> Vec<CodeLine> {
    let kind = match (step.event(), step.now) {
        (_, None) => "",
        (Some((BfsKind::Found, _)), _) => "found",
        (_, Some(now)) if now.queue().len() == 0 => "give-up",
        (None, _) => "start",
        (Some((BfsKind::Fight, _)), _) => "fight",
        // While the queue is hidden, so is whether anything has joined it.
        (_, Some(now)) if now.queued().next().is_none() && !step.hides_queue => "skip",
        (Some((BfsKind::Expand, _)), _) => "queue",
    };
    let text = match (language, step.strategy) {
        (Language::Pseudocode, Strategy::Delay) => say!("code-delay"),
        (Language::Pseudocode, Strategy::Dijkstra) => say!("code-dijkstra"),
        (Language::Pseudocode, Strategy::AStar) => say!("code-astar"),
        (Language::Pseudocode, Strategy::Naive) => say!("code-naive"),
        (real, strategy) => template::piece(Problem::Rescue, strategy.name(), real).into(),
    };
    let line = |line: template::Line<'_>| CodeLine {
        text: line.text.into(),
        is_lit: line.runs_at(kind),
        is_off: false,
    };
    template::lines(&text).map(line).collect()
}

fn wave_values(step: &RevealedWave<'_>, language: Language) -> String {
    let Some((_, taken)) = step.event() else { return String::new() };
    let owner = if language == Language::Cpp { "p." } else { "" };
    let mut values = block_values(taken.block, language, owner);
    values.push(format!("{owner}t={}", taken.second));
    values.join(" ")
}

fn block_values(block: Pos, language: Language, owner: &str) -> Vec<String> {
    match language {
        Language::Pseudocode => vec![say!("code-block", block)],
        _ => vec![format!("{owner}r={}", block.row() + 1), format!("{owner}c={}", block.col() + 1)],
    }
}
