//! What a learner has done, as it is kept from one day to the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::maze::Problem;

const MOST_FORMULAS: usize = 50;

/// A course goes by the path of its `lessons.toml`, which for the built-in one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    courses: BTreeMap<String, CourseProgress>,
    /// A program for each of these problems has passed `check`.
    checked: BTreeSet<String>,
    /// The latest comes first.
    #[serde(rename = "rules")]
    pub formulas: Vec<String>,
}

/// A lesson goes by its key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CourseProgress {
    done: BTreeSet<String>,
    /// These stops of an unfinished lesson have been passed.
    passed: BTreeMap<String, BTreeSet<usize>>,
    /// The learner has stopped in this lesson, on this stop or else at its opening.
    place: Option<(String, Option<usize>)>,
}

/// Two windows may be open, so each saves what it has changed and not all that it knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    InLesson {
        course: String,
        lesson: String,
        deed: Deed,
    },
    Checked(Problem),
    Typed(String),
    /// Typed rules stay, as they are the learner's own work.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Visited(Option<usize>),
    Passed(usize),
    Finished,
}

impl Lesson {
    fn course(&self) -> String {
        let path = self.source.path.as_deref().and_then(|path| std::path::absolute(path).ok());
        path.unwrap_or_default().to_string_lossy().into()
    }

    pub(crate) fn change(&self, deed: Deed) -> Change {
        Change::InLesson { course: self.course(), lesson: self.key.clone(), deed }
    }
}

impl Progress {
    /// Returns whether that has changed anything.
    pub(crate) fn apply(&mut self, change: &Change) -> bool {
        let before = self.clone();
        match change {
            Change::InLesson { course, lesson, deed } => {
                let (course, key) =
                    (self.courses.entry(course.clone()).or_default(), lesson.clone());
                match *deed {
                    Deed::Visited(stop) => course.place = Some((key, stop)),
                    Deed::Passed(_) if course.done.contains(lesson) => {}
                    Deed::Passed(stop) => _ = course.passed.entry(key).or_default().insert(stop),
                    Deed::Finished => {
                        course.passed.remove(lesson);
                        course.done.insert(key);
                    }
                }
            }
            Change::Checked(problem) => _ = self.checked.insert(problem.name().into()),
            Change::Typed(formula) => {
                self.formulas.retain(|earlier| earlier != formula);
                self.formulas.insert(0, formula.clone());
                self.formulas.truncate(MOST_FORMULAS);
            }
            Change::Reset => (self.courses, self.checked) = Default::default(),
        }
        *self != before
    }

    /// Takes in what other windows and commands have finished.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        self.checked.extend(other.checked.iter().cloned());
        for (name, course) in &other.courses {
            self.courses.entry(name.clone()).or_default().done.extend(course.done.iter().cloned());
        }
    }

    fn of(&self, lesson: &Lesson) -> Option<&CourseProgress> {
        self.courses.get(&lesson.course())
    }

    /// Returns the lesson's checked stops that are still to be passed.
    pub(crate) fn left_in(&self, lesson: &Lesson) -> Vec<usize> {
        let course = self.of(lesson);
        let passed = course.and_then(|it| it.passed.get(&lesson.key));
        let is_left = |number: &usize| !passed.is_some_and(|it| it.contains(number));
        match course.is_some_and(|it| it.done.contains(&lesson.key)) {
            true => Vec::new(),
            false => lesson.checked_stops().filter(is_left).collect(),
        }
    }

    pub(crate) fn lacks_program(&self, lesson: &Lesson) -> bool {
        lesson.program.is_some_and(|problem| !self.checked.contains(problem.name()))
    }

    pub(crate) fn is_done(&self, lesson: &Lesson) -> bool {
        self.of(lesson).is_some_and(|it| it.done.contains(&lesson.key))
            && !self.lacks_program(lesson)
    }

    /// If the learner has stopped in this lesson, returns the stop, or `None` for its opening.
    pub(crate) fn place_in(&self, lesson: &Lesson) -> Option<Option<usize>> {
        let (key, stop) = self.of(lesson)?.place.as_ref()?;
        (*key == lesson.key).then(|| stop.filter(|&stop| stop < lesson.stops.len()))
    }
}
