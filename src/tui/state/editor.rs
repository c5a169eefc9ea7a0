//! The editor. Every edit leaves a legal maze, so there is always an answer to show.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::{Context, Judge};
use crate::catalogue::{Sentence, say, sentence};
use crate::files::Item;
use crate::maze::{Block, Direction, Grid, Pos, Puzzle};
use crate::teach::Overrides;
use crate::tui::action::Action;
use crate::tui::viewport::Camera;

/// The oldest edits can no longer be undone once the history holds this many blocks.
const HISTORY_BLOCKS: usize = 128 << 20;

pub(crate) struct Editor {
    pub item: Item,
    pub puzzle: Puzzle,
    pub cursor: Pos,
    /// What a click places: the block that was placed last.
    pub brush: Block,
    /// In ask mode it is never consulted.
    pub judge: Judge,
    pub camera: Camera,
    /// How the viewer was when it was left, which is how a trial starts.
    pub(super) asking: bool,
    pub(super) overrides: Overrides,
    /// The case as its file has it, and the maze as it was when there was nothing to save.
    pub(super) on_disk: Puzzle,
    pub(super) unedited: Option<Puzzle>,
    /// The file has changed while the case had a twin, so it is not known which is this one.
    pub(super) is_lost: bool,
    /// Where a name that is typed for saving counts from, if not the current folder.
    pub(super) folder: Option<PathBuf>,
    /// A T that a flag or a lesson has put in place of the file's.
    lent_time: Option<u64>,
    undo: VecDeque<Puzzle>,
    redo: Vec<Puzzle>,
    /// What the mouse is painting while its button is held.
    stroke: Block,
}

impl Editor {
    pub(crate) fn new(item: Item, on_disk: &Puzzle, shown: Puzzle, lent_time: Option<u64>) -> Self {
        Self {
            item,
            puzzle: shown.clone(),
            cursor: Pos::default(),
            brush: Block::Wall,
            judge: Judge::default(),
            camera: Camera::default(),
            asking: false,
            overrides: Overrides::default(),
            on_disk: on_disk.clone(),
            unedited: Some(shown),
            is_lost: false,
            folder: None,
            lent_time,
            undo: VecDeque::new(),
            redo: Vec::new(),
            stroke: Block::Wall,
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        Some(&self.puzzle) != self.unedited.as_ref()
    }

    /// The maze as it is to go back into its file, which keeps its own T unless that was edited.
    pub(super) fn for_own_file(&self) -> Puzzle {
        match self.on_disk.time() {
            Some(own) if self.puzzle.time() == self.lent_time => self.puzzle.with_time(own),
            _ => self.puzzle.clone(),
        }
    }

    pub(super) fn mark_saved(&mut self, on_disk: Puzzle) {
        self.is_lost = false;
        self.lent_time.take_if(|_| on_disk == self.puzzle);
        (self.on_disk, self.unedited) = (on_disk, Some(self.puzzle.clone()));
    }

    /// Takes the case as its file now has it. That can be undone like an edit.
    pub(crate) fn reload(&mut self, case: Puzzle) {
        self.commit(case.clone());
        self.mark_saved(case);
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        match self.asking {
            true => self.judge = Judge::default(),
            false => self.judge.follow(&self.puzzle, context),
        }
    }

    pub(crate) fn act(&mut self, action: Action, context: &mut Context) {
        let edited = match action {
            Action::Move(direction) => return self.move_to(self.cursor.moved(direction)),
            // One problem's letter for a guard is the other's for a wall.
            Action::Place(block) if !self.puzzle.problem().blocks().contains(&block) => {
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
                let time = self.puzzle.time().ok_or(sentence!("edit-no-time"));
                time.map(|time| self.puzzle.with_time(time.saturating_add_signed(by)))
            }
            Action::Undo => {
                let Some(earlier) = self.undo.pop_back() else {
                    return context.say(say!("nothing-to-undo"));
                };
                let later = self.show(earlier);
                return self.redo.push(later);
            }
            Action::Redo => {
                let Some(later) = self.redo.pop() else {
                    return context.say(say!("nothing-to-redo"));
                };
                let earlier = self.show(later);
                return self.undo.push_back(earlier);
            }
            _ => return,
        };
        match edited {
            Ok(puzzle) if puzzle != self.puzzle => self.commit(puzzle),
            Ok(_) => {}
            Err(why) => context.say(why.text()),
        }
    }

    fn move_to(&mut self, block: Pos) {
        if self.puzzle.grid().contains(block) {
            self.cursor = block;
        }
    }

    pub(super) fn commit(&mut self, puzzle: Puzzle) {
        let earlier = self.show(puzzle);
        self.undo.push_back(earlier);
        self.redo.clear();
        if self.undo.len() * self.puzzle.grid().area() > HISTORY_BLOCKS {
            self.undo.pop_front();
        }
    }

    /// Returns the maze that was shown before.
    fn show(&mut self, puzzle: Puzzle) -> Puzzle {
        let grid = puzzle.grid();
        self.cursor = Pos::new(
            self.cursor.row().min(grid.rows() - 1),
            self.cursor.col().min(grid.cols() - 1),
        );
        std::mem::replace(&mut self.puzzle, puzzle)
    }

    /// Placing a block on one of its own kind takes it away.
    fn toggled(&mut self, block: Block) -> Result<Puzzle, Sentence<'static>> {
        let is_there =
            self.puzzle.grid()[self.cursor] == block && !self.puzzle.problem().has_one(block);
        (self.brush, self.stroke) = (block, if is_there { Block::Floor } else { block });
        self.placed(self.stroke)
    }

    fn placed(&self, block: Block) -> Result<Puzzle, Sentence<'static>> {
        let mut grid = Grid::clone(self.puzzle.grid());
        if self.puzzle.problem().has_one(block) {
            let old: Vec<Pos> = grid.find(block).collect();
            old.into_iter().for_each(|pos| grid[pos] = Block::Floor);
        }
        grid[self.cursor] = block;
        self.puzzle.with_grid(grid).ok_or(sentence!("edit-needs-block"))
    }

    fn resized(&self, direction: Direction) -> Result<Puzzle, Sentence<'static>> {
        let (old, (down, right)) = (self.puzzle.grid(), direction.offset());
        let (rows, cols) =
            (old.rows().saturating_add_signed(down), old.cols().saturating_add_signed(right));
        if rows.max(cols) > self.puzzle.problem().max_side() {
            return Err(sentence!("edit-too-large"));
        }
        let grid =
            Grid::from_fn(
                rows,
                cols,
                |pos| if old.contains(pos) { old[pos] } else { Block::Floor },
            );
        self.puzzle.with_grid(grid).ok_or(sentence!("edit-would-cut-off"))
    }
}
