//! A dialect is the set of symbols of one judge or course. Its mazes are read as Rescue.

use super::symbols::{ELLIPSIS, half_width, is_maze_symbol};
use crate::catalogue::{Sentence, Text, keep, say, sentence};
use crate::maze::{Block, Pos, Problem};
use crate::text::printable;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Dialect {
    name: Sentence<'static>,
    /// These stand for a friend, Angel, a guard, a wall and road.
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

pub(super) static RESCUE: &Dialect = &DIALECTS[0];

/// A maze is read in the first dialect that has all of its symbols.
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
    pub(super) fn with(self, c: char) -> Self {
        let plain = if c == ELLIPSIS { '.' } else { half_width(c) };
        Self(self.0 | 1 << (plain as u32).min(127))
    }

    pub(super) fn has_any(self, letters: &str) -> bool {
        self.0 & Self::from_iter(letters.chars()).0 != 0
    }

    pub(super) fn is_within(self, letters: &str) -> bool {
        self.0 & !Self::from_iter(letters.chars()).0 == 0
    }

    pub(super) fn is_tempter(self) -> bool {
        self.has_any("sS") && self.has_any("dD")
    }

    /// No other dialect has these together, so a sound maze with them is Rescue's.
    pub(super) fn is_surely_rescue(self) -> bool {
        self.has_any(".") && self.has_any("rax")
    }
}

impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(symbols: I) -> Self {
        symbols.into_iter().fold(Self::default(), Self::with)
    }
}

impl Dialect {
    /// Finds the dialect that has the whole alphabet. Failing that, it finds one whose marks are
    /// there, so that the stray symbol can be reported.
    pub(super) fn of(alphabet: Alphabet) -> &'static Self {
        let marked = DIALECTS.iter().filter(|it| it.has_each(it.marks, alphabet));
        marked.min_by_key(|dialect| dialect.strays(alphabet)).unwrap_or(RESCUE)
    }

    /// Unlike `of`, this also matches a maze with only one end, so that the other is reported.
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
            .unwrap_or(RESCUE)
    }

    fn strays(&self, alphabet: Alphabet) -> u32 {
        let own: Alphabet = self.letters.iter().flat_map(|letters| letters.chars()).collect();
        (alphabet.0 & !own.0).count_ones()
    }

    pub(super) fn any_has(alphabet: Alphabet) -> bool {
        DIALECTS.iter().any(|dialect| dialect.has_all(alphabet))
    }

    pub(super) fn has_both_ends(alphabet: Alphabet) -> bool {
        alphabet.is_tempter() || Self::of(alphabet).has_each(ENDS, alphabet)
    }

    pub(super) fn has_all(&self, alphabet: Alphabet) -> bool {
        self.strays(alphabet) == 0
    }

    fn has_each(&self, kinds: &[Block], alphabet: Alphabet) -> bool {
        kinds.iter().all(|&kind| alphabet.has_any(self.letters_of(kind)))
    }

    fn letters_of(&self, kind: Block) -> &'static str {
        self.letters[KINDS.iter().take_while(|&&each| each != kind).count()]
    }

    /// Returns the block that a symbol stands for, or the reason to refuse the symbol.
    pub(super) fn block(&self, c: char) -> Result<Block, Text> {
        KINDS.into_iter().find(|&kind| self.letters_of(kind).contains(c)).ok_or_else(|| match c {
            '1'..='9' => keep!("read-digit", symbol = c),
            _ if self.is_rescue() => unknown_symbol(Problem::Rescue, c),
            _ => self.explain(keep!(
                "read-not-of-dialect",
                symbol = printable(&c.to_string()),
                format = self.name.text()
            )),
        })
    }

    pub(super) fn is_rescue(&self) -> bool {
        std::ptr::eq(self, RESCUE)
    }

    pub(super) fn has_spaces(&self) -> bool {
        self.letters_of(Block::Floor) == " "
    }

    /// Rescue itself allows a prison with no friend, but the other formats do not.
    pub(super) fn needs_start(&self) -> bool {
        self.marks.contains(&Block::Start)
    }

    pub(super) fn second_end(&self, symbol: char, first: Pos) -> Text {
        self.explain(keep!("read-second-symbol", symbol, first))
    }

    pub(super) fn missing_end(&self, end: Block) -> Text {
        self.explain(keep!("read-lacks-symbol", symbol = &self.letters_of(end)[..1]))
    }

    /// Gives a fault the hint that says which dialect the maze was taken for.
    fn explain(&self, message: Text) -> Text {
        keep!("read-in-dialect", message, format = self.name.text(), legend = self.legend(false))
    }

    /// Says what each symbol is taken for. `has_spaces` is true if spaces stood in place of dots.
    pub(super) fn conversion(&self, has_spaces: bool) -> Text {
        keep!("read-converted", format = self.name.text(), legend = self.legend(has_spaces))
    }

    fn legend(&self, has_spaces: bool) -> String {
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

/// Under a header, a symbol of the other problem may mean that the header is at fault.
pub(super) fn symbol_under_header(problem: Problem, c: char) -> Text {
    match (is_maze_symbol(c), problem) {
        (true, Problem::Tempter) => keep!("read-rescue-symbol-in-tempter", symbol = c),
        (true, Problem::Rescue) => keep!("read-tempter-symbol-in-rescue", symbol = c),
        (false, _) => unknown_symbol(problem, c),
    }
}

/// A character outside ASCII may look just like a symbol, so its code is given too.
pub(super) fn unknown_symbol(problem: Problem, c: char) -> Text {
    let (symbol, code) = (printable(&c.to_string()), format!("U+{:04X}", c as u32));
    let is_tempter = problem == Problem::Tempter;
    match c.is_ascii() {
        true => keep!("read-unknown-symbol", symbol, problem, is_tempter),
        false => keep!("read-unknown-symbol-with-code", symbol, code, problem, is_tempter),
    }
}
