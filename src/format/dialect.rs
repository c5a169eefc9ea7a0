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

pub(super) const TEMPTER_SYMBOLS: &str = "sSdDxX#.";

pub(super) static OWN: &Dialect = &DIALECTS[0];

/// The first that has all of a maze's symbols is the one that it is read in.
#[rustfmt::skip]
static DIALECTS: [Dialect; 18] = [
    Dialect { marks: &[], ..dialect(sentence!("dialect-own"), ["rR", "aA", "xX", "#", "."]) },
    dialect(sentence!("dialect-grid"),   ["Ss", "Ee", "",  "#",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Gg", "",  "#",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Tt", "",  "#",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Ee", "",  "X",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Gg", "",  "X",  "."]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Tt", "",  "X",  "."]),
    dialect(sentence!("dialect-grid"),   ["A",  "B",  "",  "#",  "."]),
    dialect(sentence!("dialect-cs50"),   ["A",  "B",  "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Ee", "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Gg", "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Tt", "",  "#",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Ee", "",  "X",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Gg", "",  "X",  " "]),
    dialect(sentence!("dialect-grid"),   ["Ss", "Tt", "",  "X",  " "]),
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

    fn is_tempter(self) -> bool {
        self.has_any("sS") && self.has_any("dD")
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
        let marked = DIALECTS.iter().filter(|dialect| dialect.is_marked_in(alphabet));
        marked.min_by_key(|dialect| dialect.strays(alphabet)).unwrap_or(OWN)
    }

    /// As `of`, but a maze that has only one end of a dialect is told that it lacks the other.
    pub(super) fn nearest(alphabet: Alphabet) -> &'static Self {
        let has_an_end = |dialect: &&Self| {
            !alphabet.is_tempter()
                && ENDS.iter().any(|&end| alphabet.has_any(dialect.letters_of(end)))
        };
        let has_its_road = |dialect: &&Self| dialect.has_spaces() == alphabet.has_any(" ");
        let others = DIALECTS.iter().filter(has_an_end).filter(has_its_road);
        [Self::of(alphabet)]
            .into_iter()
            .chain(others)
            .min_by_key(|it| it.strays(alphabet))
            .unwrap_or(OWN)
    }

    fn strays(&self, alphabet: Alphabet) -> u32 {
        (alphabet.0 & !self.alphabet().0).count_ones()
    }

    /// Whether some dialect has all of these symbols.
    pub(super) fn any_has(alphabet: Alphabet) -> bool {
        DIALECTS.iter().any(|dialect| dialect.has_all(alphabet))
    }

    pub(super) fn has_both_ends(alphabet: Alphabet) -> bool {
        let dialect = Self::of(alphabet);
        alphabet.is_tempter() || ENDS.iter().all(|&end| alphabet.has_any(dialect.letters_of(end)))
    }

    pub(super) fn has_all(&self, alphabet: Alphabet) -> bool {
        self.strays(alphabet) == 0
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

    /// Says what each symbol is taken for. `has_spaces` is true if spaces stood in place of dots.
    pub(super) fn legend(&self, has_spaces: bool) -> String {
        let entry = |kind: Block| {
            let mut letters: Vec<char> = self.letters_of(kind).chars().collect();
            letters.dedup_by(|one, other| one.eq_ignore_ascii_case(other));
            let symbols = match letters[..] {
                [] => return None,
                ['.'] if has_spaces => say!("dialect-space"),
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
