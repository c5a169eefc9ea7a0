//! The editor. Every edit leaves a legal maze, so there is always an answer to show.

mod file;

use std::collections::VecDeque;

pub(super) use file::SaveTarget;

use self::file::EditedFile;
use super::{Context, Leaving, Request};
use crate::catalogue::{Sentence, say, sentence};
use crate::dice::Dice;
use crate::files::Item;
use crate::generate;
use crate::maze::{Block, Direction, Grid, Pos, Puzzle};
use crate::picture::maze::Camera;
use crate::run::ExactAnswer;
use crate::run::Overrides;
use crate::tui::action::Action;
use crate::tui::zones::Zones;

/// The oldest edits can no longer be undone once the history holds this many blocks.
const HISTORY_BLOCKS: usize = 128 << 20;

pub(crate) struct Editor {
    pub file: EditedFile,
    pub puzzle: Puzzle,
    pub cursor: Pos,
    /// A click places the block that was placed last.
    pub brush: Block,
    /// In ask mode it is never consulted.
    pub judge: ExactAnswer,
    pub camera: Camera,
    /// A trial starts as the viewer was when it was left.
    pub(super) asking: bool,
    pub(super) overrides: Overrides,
    undo: VecDeque<Puzzle>,
    redo: Vec<Puzzle>,
    /// The mouse paints this while its button is held.
    stroke: Block,
}

impl Editor {
    pub(crate) fn new(item: Item, on_disk: &Puzzle, shown: Puzzle, lent_time: Option<u64>) -> Self {
        Self {
            file: EditedFile::new(item, on_disk.clone(), shown.clone(), lent_time),
            puzzle: shown,
            cursor: Pos::default(),
            brush: Block::Wall,
            judge: ExactAnswer::default(),
            camera: Camera::default(),
            asking: false,
            overrides: Overrides::default(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            stroke: Block::Wall,
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        Some(&self.puzzle) != self.file.unedited.as_ref()
    }

    /// Takes the case as its file now has it. That can be undone like an edit.
    pub(crate) fn reload(&mut self, case: Puzzle) {
        self.commit(case.clone());
        self.file.mark_saved(case, &self.puzzle);
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        match self.asking {
            true => self.judge = ExactAnswer::default(),
            false => self.judge.follow(&self.puzzle, &mut context.worker),
        }
    }

    /// `drawn` is where the last frame had the maze.
    pub(super) fn act(
        &mut self,
        action: Action,
        drawn: &Zones,
        dice: &mut Dice,
        context: &mut Context,
    ) -> Option<Request> {
        match action {
            Action::Back => return Some(Request::Leave(Leaving::Editor)),
            Action::Save => return Some(Request::Save(SaveTarget::OwnFile { then: None })),
            Action::SaveAs => return Some(Request::Save(SaveTarget::AskForName)),
            Action::Confirm => return Some(Request::StartTrial),
            Action::New => self.commit(generate::like(&self.puzzle, dice)),
            Action::ZoomIn | Action::ZoomOut => {
                self.camera.adjust(
                    action.camera_move(),
                    drawn.mazes.first(),
                    self.puzzle.grid(),
                    self.cursor,
                );
            }
            _ => self.edit(action, context),
        }
        None
    }

    fn edit(&mut self, action: Action, context: &mut Context) {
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

    fn commit(&mut self, puzzle: Puzzle) {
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
