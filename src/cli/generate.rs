//! `mazestep gen`

use std::io::{self, IsTerminal, Write};

use clap::{Args, value_parser};

use super::failure::Failure;
use super::flags::{TimeoutFlag, from_one, one_of};
use super::input::output;
use super::progress::Progress;
use crate::dice::Dice;
use crate::format::ending;
use crate::generate::{Impossible, Recipe, Style};
use crate::maze::Problem;

const EXAMPLES: &str = "\
Examples:
  mazestep gen tempter --cases 5 --answer yes
  mazestep gen rescue --size 41x41 --style corridors --seed 7
  mazestep gen rescue --size 200x200 --guards 5 --friends 3 | mazestep";

/// Make random judge input; the same seed gives the same bytes everywhere
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// The problem to make cases of
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    /// Rows and columns [default: 6x6 for tempter, 12x16 for rescue]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(usize, usize)>,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    cases: usize,
    /// Another seed gives other mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The percentage of walls [default: 20, or 45 for corridors]
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    walls: Option<u8>,
    /// Rescue: the percentage of guards [default: 10, or what the walls leave]
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    guards: Option<u8>,
    /// Rescue: how many friends [default: 1]
    #[arg(long, value_name = "N")]
    friends: Option<usize>,
    /// Tempter: the second at which the door opens [default: random]
    #[arg(long, value_name = "T")]
    time: Option<u64>,
    /// Walls anywhere, or winding corridors
    #[arg(long, default_value = "scatter", value_parser = one_of(&[Style::Scatter, Style::Corridors], style_name))]
    style: Style,
    /// Make only cases with this answer; for rescue, yes means that Angel is reached
    #[arg(long, value_parser = one_of(&[true, false], |yes| if yes { "yes" } else { "no" }))]
    answer: Option<bool>,
    #[command(flatten)]
    limit: TimeoutFlag,
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Scatter => "scatter",
        Style::Corridors => "corridors",
    }
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    sides.ok_or("give the rows and the columns, such as 6x6")
}

impl From<Impossible> for Failure {
    fn from(why: Impossible) -> Self {
        match why {
            Impossible::Undecided => Self::Undecided(why.to_string()),
            _ => Self::Usage(why.to_string()),
        }
    }
}

impl Generate {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let recipe = self.recipe()?;
        let (mut dice, mut out) = (Dice::new(self.seed), output());
        // On a terminal, the mazes themselves show the progress.
        let _progress = (!io::stdout().is_terminal()).then(|| Progress::start("making mazes"));
        for _ in 0..self.cases {
            let puzzle = match self.answer {
                Some(has_route) => {
                    recipe.draw_with_answer(has_route, self.limit.timeout, &mut dice)?
                }
                None => recipe.draw(&mut dice),
            };
            write!(out, "{puzzle}")?;
        }
        write!(out, "{}", ending(self.problem))?;
        Ok(out.flush()?)
    }

    fn recipe(&self) -> Result<Recipe, Failure> {
        let is_tempter = self.problem == Problem::Tempter;
        if is_tempter
            && (self.guards.is_some_and(|guards| guards > 0)
                || self.friends.is_some_and(|friends| friends != 1))
        {
            return Err(Failure::Usage(
                "Tempter has no guards and one start; --guards and --friends are for rescue".into(),
            ));
        }
        if !is_tempter && self.time.is_some() {
            return Err(Failure::Usage("Rescue has no T; --time is for tempter".into()));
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
