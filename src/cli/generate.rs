//! `mazestep gen`

use std::io::{self, IsTerminal, Write};

use clap::{Args, value_parser};

use super::failure::CommandError;
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag, from_one, one_of};
use super::input::output;
use super::spinner::Spinner;
use crate::catalogue::say;
use crate::dice::Dice;
use crate::format::ending;
use crate::generate::{Impossible, Recipe, Requirements, Style};
use crate::maze::Problem;

#[derive(Args)]
pub(crate) struct GenerateCommand {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    cases: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    walls: Option<u8>,
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    guards: Option<u8>,
    #[arg(long, value_name = "N")]
    friends: Option<usize>,
    #[arg(long, value_name = "T")]
    time: Option<u64>,
    #[arg(long, default_value = "scatter", value_parser = one_of(&[Style::Scatter, Style::Corridors], style_name))]
    style: Style,
    #[arg(long, value_parser = one_of(&[true, false], |yes| if yes { "yes" } else { "no" }))]
    answer: Option<bool>,
    #[arg(long, value_name = "N")]
    min_blocks: Option<u64>,
    #[arg(long, value_name = "N")]
    max_blocks: Option<u64>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Scatter => "scatter",
        Style::Corridors => "corridors",
    }
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    sides.ok_or_else(|| say!("gen-bad-size"))
}

impl From<Impossible> for CommandError {
    fn from(why: Impossible) -> Self {
        match why {
            Impossible::Undecided => Self::Undecided(why.to_string()),
            _ => Self::Usage(why.to_string()),
        }
    }
}

impl GenerateCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let recipe = self.recipe()?;
        let overrides = self.search.overrides(CaseFlags::read_as(self.problem))?;
        if let Some(why) = overrides.refusal(&recipe.draw(&mut Dice::new(self.seed))) {
            return Err(CommandError::Usage(why.to_string()));
        }
        let method = &|puzzle| overrides.method(puzzle);
        let blocks = self.min_blocks.unwrap_or(0)..=self.max_blocks.unwrap_or(u64::MAX);
        if blocks.is_empty() {
            return Err(CommandError::Usage(say!("gen-blocks-backwards")));
        }
        let blocks = self.min_blocks.or(self.max_blocks).map(|_| blocks);
        let requirements =
            Requirements { has_route: self.answer, timeout: self.limit.timeout, blocks, method };
        let (mut dice, mut out) = (Dice::new(self.seed), output());
        // On a terminal, the mazes themselves show the progress.
        let _progress = (!io::stdout().is_terminal()).then(|| Spinner::start(&say!("gen-making")));
        for _ in 0..self.cases {
            write!(out, "{}", recipe.draw_as(&requirements, &mut dice)?)?;
        }
        write!(out, "{}", ending(self.problem))?;
        Ok(out.flush()?)
    }

    fn recipe(&self) -> Result<Recipe, CommandError> {
        let is_tempter = self.problem == Problem::Tempter;
        if is_tempter
            && (self.guards.is_some_and(|guards| guards > 0)
                || self.friends.is_some_and(|friends| friends != 1))
        {
            return Err(CommandError::Usage(say!("gen-rescue-flags")));
        }
        if !is_tempter && self.time.is_some() {
            return Err(CommandError::Usage(say!("gen-tempter-flags")));
        }
        let (rows, cols) = self.size.unwrap_or(if is_tempter { (6, 6) } else { (12, 16) });
        let usual_walls = if self.style == Style::Scatter { 20 } else { 45 };
        let walls = self.walls.unwrap_or(usual_walls.min(100 - self.guards.unwrap_or(0)));
        let guards = self.guards.unwrap_or(if is_tempter { 0 } else { 10.min(100 - walls) });
        let Self { problem, style, time, .. } = *self;
        let recipe = Recipe {
            problem,
            rows,
            cols,
            style,
            walls: walls.into(),
            guards: guards.into(),
            starts: self.friends.unwrap_or(1),
            time,
        };
        recipe.check()?;
        Ok(recipe)
    }
}
