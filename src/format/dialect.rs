//! The mazes of other judges and courses, which are read as Rescue.

use super::words::half_width;
use crate::catalogue::{Sentence, say, sentence};
use crate::maze::Block;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Dialect {
    pub name: Sentence<'static>,
    /// The letters for a friend, Angel, a guard, a wall and road. A space stands for itself.
    letters: [&'static str; 5],
    /// A maze is of this dialect if it has a block of each of these kinds.
    marks: &'static [Block],
    /// Its files start with the number of cases.
    pub is_counted: bool,
}

const KINDS: [Block; 5] = [Block::Start, Block::Goal, Block::Guard, Block::Wall, Block::Floor];
const ENDS: &[Block] = &[Block::Start, Block::Goal];

const fn dialect(name: Sentence<'static>, letters: [&'static str; 5]) -> Dialect {
    Dialect { name, letters, marks: ENDS, is_counted: false }
}

pub(super) static OWN: &Dialect = &DIALECTS[0];

/// The first that has all of a maze's symbols is the one that it is read in.
#[rustfmt::skip]
static DIALECTS: [Dialect; 10] = [
    Dialect { marks: &[], ..dialect(sentence!("dialect-own"), ["rR", "aA", "xX", "#", "."]) },
    dialect(sentence!("dialect-grid"),   ["Ss", "Ee", "",  "#",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Gg", "",  "#",  "."]),
    dialect(sentence!("dialect-grid"),   ["A",  "B",  "",  "#",  "."]),
    dialect(sentence!("dialect-cs50"),   ["A",  "B",  "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["S",  "E",  "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["S",  "G",  "",  "#",  " "]),
    dialect(sentence!("dialect-pacman"), ["P",  ".",  "",  "%",  " "]),
    dialect(sentence!("dialect-poj"),    ["Y",  "T",  "B", "SR", "E"]),
    Dialect {
        marks: &[Block::Floor],
        is_counted: true,
        ..dialect(sentence!("dialect-openjudge"), ["r", "a", "x", "#", "@"])
    },
];

/// The set of characters that a maze is drawn with.
#[derive(Clone, Copy, Default)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    /// DEL stands for whatever is not ASCII, and a dot for an ellipsis.
    pub(super) fn add(&mut self, c: char) {
        let plain = if c == '…' { '.' } else { half_width(c) };
        self.0 |= 1 << (plain as u32).min(127);
    }

    fn of(letters: &str) -> Self {
        letters.chars().collect()
    }

    pub(super) fn has_any(self, letters: &str) -> bool {
        self.0 & Self::of(letters).0 != 0
    }

    pub(super) fn is_within(self, letters: &str) -> bool {
        self.0 & !Self::of(letters).0 == 0
    }

    /// No other dialect has these together, so the rest of the maze need not be looked at.
    pub(super) fn is_surely_own(self) -> bool {
        self.has_any(".") && self.has_any("rax")
    }
}

impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(symbols: I) -> Self {
        let mut alphabet = Self::default();
        symbols.into_iter().for_each(|c| alphabet.add(c));
        alphabet
    }
}

impl Dialect {
    /// The dialect that has the whole alphabet. Failing that, the one whose marks it has, in which
    /// the stray symbol will be reported.
    pub(super) fn of(alphabet: Alphabet) -> &'static Self {
        let marked = || DIALECTS.iter().filter(|dialect| dialect.is_marked_in(alphabet));
        let strays = |dialect: &&Self| (alphabet.0 & !dialect.alphabet().0).count_ones();
        marked().min_by_key(strays).unwrap_or(OWN)
    }

    /// Whether some dialect has all of these symbols.
    pub(super) fn any_has(alphabet: Alphabet) -> bool {
        Self::first_with(alphabet).is_some()
    }

    /// The first dialect that has all of these symbols, even if its marks are not among them.
    pub(super) fn first_with(alphabet: Alphabet) -> Option<&'static Self> {
        DIALECTS.iter().find(|dialect| dialect.has_all(alphabet))
    }

    pub(super) fn has_all(&self, alphabet: Alphabet) -> bool {
        alphabet.0 & !self.alphabet().0 == 0
    }

    fn alphabet(&self) -> Alphabet {
        self.letters.iter().flat_map(|letters| letters.chars()).collect()
    }

    fn is_marked_in(&self, alphabet: Alphabet) -> bool {
        self.marks.iter().all(|&kind| alphabet.has_any(self.letters_of(kind)))
    }

    pub(super) fn letters_of(&self, kind: Block) -> &'static str {
        self.letters[KINDS.iter().take_while(|&&each| each != kind).count()]
    }

    pub(super) fn block(&self, symbol: char) -> Option<Block> {
        KINDS.into_iter().find(|&kind| self.letters_of(kind).contains(symbol))
    }

    pub(super) fn is_own(&self) -> bool {
        std::ptr::eq(self, OWN)
    }

    pub(super) fn has_spaces(&self) -> bool {
        self.letters_of(Block::Floor) == " "
    }

    /// Rescue itself allows a prison with no friend, but the other formats do not.
    pub(super) fn needs_start(&self) -> bool {
        self.marks.contains(&Block::Start)
    }

    /// "`S` a friend, `E` Angel, `#` wall, `.` road".
    pub(super) fn legend(&self) -> String {
        let entry = |kind: Block| {
            let mut letters: Vec<char> = self.letters_of(kind).chars().collect();
            letters.dedup_by(|one, other| one.eq_ignore_ascii_case(other));
            let symbols = match letters[..] {
                [] => return None,
                [' '] => say!("dialect-space"),
                [only] => format!("`{only}`"),
                [one, other, ..] => {
                    say!("list-and", others = format!("`{one}`"), last = format!("`{other}`"))
                }
            };
            Some(match kind {
                Block::Start => say!("dialect-friend", symbols),
                Block::Goal => say!("dialect-angel", symbols),
                Block::Guard => say!("dialect-guard", symbols),
                Block::Wall => say!("dialect-wall", symbols),
                Block::Floor => say!("dialect-road", symbols),
            })
        };
        KINDS.into_iter().filter_map(entry).collect::<Vec<_>>().join(&say!("list-comma"))
    }
}
