//! The editor. Every edit leaves a legal maze, so there is always an answer to show.

use std::collections::VecDeque;

use super::Context;
use crate::library::Item;
use crate::maze::{Block, Direction, Grid, Pos, Problem, Puzzle};
use crate::solve::Answer;
use crate::tui::action::Action;
use crate::tui::task::Task;
use crate::tui::viewport::Camera;

/// The oldest edits can no longer be undone once the history holds this many blocks.
const HISTORY_BLOCKS: usize = 128 << 20;

pub(crate) struct Editor {
    pub item: Item,
    pub puzzle: Puzzle,
    pub cursor: Pos,
    /// What a click places: the block that was placed last.
    pub brush: Block,
    pub answer: Task<Answer>,
    pub camera: Camera,
    /// It was opened in ask mode.
    pub asking: bool,
    /// The case as its file has it, and the maze as it was when there was nothing to save.
    pub(super) on_disk: Puzzle,
    pub(super) unedited: Option<Puzzle>,
    undo: VecDeque<Puzzle>,
    redo: Vec<Puzzle>,
    /// What the mouse is painting while its button is held.
    stroke: Block,
}

impl Editor {
    pub(crate) fn new(item: Item, on_disk: &Puzzle, shown: &Puzzle, context: &mut Context) -> Self {
        Self {
            item,
            puzzle: shown.clone(),
            cursor: Pos::default(),
            brush: Block::Wall,
            answer: context.solve(shown),
            camera: Camera::default(),
            asking: false,
            on_disk: on_disk.clone(),
            unedited: Some(shown.clone()),
            undo: VecDeque::new(),
            redo: Vec::new(),
            stroke: Block::Wall,
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        Some(&self.puzzle) != self.unedited.as_ref()
    }

    pub(crate) fn mark_saved(&mut self) {
        (self.on_disk, self.unedited) = (self.puzzle.clone(), Some(self.puzzle.clone()));
    }

    /// Takes the case as its file now has it. That can be undone like an edit.
    pub(crate) fn reload(&mut self, case: Puzzle, context: &mut Context) {
        self.commit(case, context);
        self.mark_saved();
    }

    pub(crate) fn act(&mut self, action: Action, context: &mut Context) {
        let edited = match action {
            Action::Move(direction) => return self.move_to(self.cursor.moved(direction)),
            Action::Place(Block::Guard) if self.puzzle.problem() == Problem::Tempter => {
                self.toggled(Block::Wall)
            }
            Action::Place(block) => self.toggled(block),
            Action::Brush(block) => return self.brush = block,
            Action::Point(block) => {
                self.move_to(block);
                self.toggled(self.brush)
            }
            Action::Paint(block) => {
                self.move_to(block);
                self.placed(self.stroke)
            }
            Action::Resize(direction) => self.resized(direction),
            Action::TimeDown | Action::TimeUp => {
                let by = if action == Action::TimeUp { 1 } else { -1 };
                let time = self.puzzle.time().ok_or("Rescue has no T.");
                time.map(|time| self.puzzle.with_time(time.saturating_add_signed(by)))
            }
            Action::Undo => {
                let Some(earlier) = self.undo.pop_back() else {
                    return context.say("There is nothing to undo.");
                };
                let later = self.show(earlier, context);
                return self.redo.push(later);
            }
            Action::Redo => {
                let Some(later) = self.redo.pop() else {
                    return context.say("There is nothing to redo.");
                };
                let earlier = self.show(later, context);
                return self.undo.push_back(earlier);
            }
            _ => return,
        };
        match edited {
            Ok(puzzle) if puzzle != self.puzzle => self.commit(puzzle, context),
            Ok(_) => {}
            Err(why) => context.say(why),
        }
    }

    fn move_to(&mut self, block: Pos) {
        if self.puzzle.grid().contains(block) {
            self.cursor = block;
        }
    }

    fn commit(&mut self, puzzle: Puzzle, context: &mut Context) {
        let earlier = self.show(puzzle, context);
        self.undo.push_back(earlier);
        self.redo.clear();
        if self.undo.len() * self.puzzle.grid().area() > HISTORY_BLOCKS {
            self.undo.pop_front();
        }
    }

    /// Returns the maze that was shown before.
    fn show(&mut self, puzzle: Puzzle, context: &mut Context) -> Puzzle {
        let grid = puzzle.grid();
        self.cursor = Pos::new(
            self.cursor.row().min(grid.rows() - 1),
            self.cursor.col().min(grid.cols() - 1),
        );
        self.answer = context.solve(&puzzle);
        std::mem::replace(&mut self.puzzle, puzzle)
    }

    /// Whether the maze has exactly one block of this kind.
    fn is_unique(&self, block: Block) -> bool {
        block == Block::Goal || block == Block::Start && self.puzzle.problem() == Problem::Tempter
    }

    /// Placing a block on one of its own kind takes it away.
    fn toggled(&mut self, block: Block) -> Result<Puzzle, &'static str> {
        let is_there = self.puzzle.grid()[self.cursor] == block && !self.is_unique(block);
        (self.brush, self.stroke) = (block, if is_there { Block::Floor } else { block });
        self.placed(self.stroke)
    }

    fn placed(&self, block: Block) -> Result<Puzzle, &'static str> {
        let mut grid = Grid::clone(self.puzzle.grid());
        if self.is_unique(block) {
            let old: Vec<Pos> = grid.find(block).collect();
            old.into_iter().for_each(|pos| grid[pos] = Block::Floor);
        }
        grid[self.cursor] = block;
        self.puzzle.with_grid(grid).ok_or("The maze needs this block. Move it elsewhere first.")
    }

    fn resized(&self, direction: Direction) -> Result<Puzzle, &'static str> {
        let (old, (down, right)) = (self.puzzle.grid(), direction.offset());
        let (rows, cols) =
            (old.rows().saturating_add_signed(down), old.cols().saturating_add_signed(right));
        if rows.max(cols) > self.puzzle.problem().max_side() {
            return Err("The maze is as large as this problem allows.");
        }
        let grid =
            Grid::from_fn(
                rows,
                cols,
                |pos| if old.contains(pos) { old[pos] } else { Block::Floor },
            );
        self.puzzle
            .with_grid(grid)
            .ok_or("That would cut off the start or the goal. Move it first.")
    }
}
