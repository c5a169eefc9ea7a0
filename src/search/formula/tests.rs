use proptest::prelude::*;

use super::any_text::try_any_text_as_rule;
use super::*;
use crate::maze::{Block, SmallSet};
use crate::testing::{plain_measure, seeded, tempter, tempters};

fn value(text: &str) -> Result<i64, Undefined> {
    let formula = Formula::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    Situation::after(&tempter("2 3 5 S.. ..D"), &[], |now| {
        formula.expr.value(&|name| Measures::new(now).of(name))
    })
}

/// An expression with as few brackets as C allows, how tightly it binds, and its value in wide numbers.
#[derive(Clone, Debug)]
struct Written(String, u8, Result<i128, Undefined>);

impl Written {
    fn within(&self, precedence: u8) -> String {
        if self.1 < precedence { format!("({})", self.0) } else { self.0.clone() }
    }
}

fn narrowed(value: i128) -> Result<i128, Undefined> {
    i64::try_from(value).map(i128::from).map_err(|_| Undefined::Overflow)
}

fn joined(sign: &str, left: &Written, right: &Written) -> Written {
    let value = left.2.and_then(|a| match sign {
        "&&" | "and" if a == 0 => Ok(0),
        "||" | "or" if a != 0 => Ok(1),
        _ => right.2.and_then(|b| match sign {
            "/" | "%" if b == 0 => Err(Undefined::DivisionByZero),
            "%" => narrowed(a / b).map(|_| a % b),
            "/" => narrowed(a / b),
            "+" => narrowed(a + b),
            "-" => narrowed(a - b),
            "*" => narrowed(a * b),
            "min" => Ok(a.min(b)),
            "max" => Ok(a.max(b)),
            "<" => Ok((a < b).into()),
            "<=" => Ok((a <= b).into()),
            ">" => Ok((a > b).into()),
            ">=" => Ok((a >= b).into()),
            "==" => Ok((a == b).into()),
            "!=" => Ok((a != b).into()),
            _ => Ok((b != 0).into()),
        }),
    });
    let precedence = match sign {
        "min" | "max" => return Written(format!("{sign}({}, {})", left.0, right.0), 9, value),
        "||" | "or" => 1,
        "&&" | "and" => 2,
        "+" | "-" => 5,
        "*" | "/" | "%" => 6,
        _ => 4,
    };
    let left = left.within(precedence + u8::from(precedence == 4));
    Written(format!("{left} {sign} {}", right.within(precedence + 1)), precedence, value)
}

fn expressions() -> impl Strategy<Value = Written> {
    const SIGNS: &str = "+ - * / % < <= > >= == != && || and or min max";
    let number = prop_oneof![8 => 0..5i64, 1 => Just(i64::MAX), 1 => Just(1 << 32)];
    let leaf = prop_oneof![
        number.prop_map(|number| Written(number.to_string(), 9, Ok(number.into()))),
        prop::sample::select(vec![("secs", 5), ("dist", 3), ("rows", 2)])
            .prop_map(|(name, value)| Written(name.into(), 9, Ok(value))),
    ];
    leaf.prop_recursive(5, 20, 2, |inner| {
        let signs = prop::sample::select(SIGNS.split(' ').collect::<Vec<_>>());
        prop_oneof![
            6 => (signs, inner.clone(), inner.clone()).prop_map(|(sign, a, b)| joined(sign, &a, &b)),
            1 => inner.clone().prop_map(|a| Written(format!("- {}", a.within(7)), 7, a.2.and_then(|a| narrowed(-a)))),
            1 => inner.clone().prop_map(|a| Written(format!("abs({})", a.0), 9, a.2.and_then(|a| narrowed(a.abs())))),
            1 => inner.prop_map(|a| Written(format!("not {}", a.within(7)), 3, a.2.map(|a| (a == 0).into()))),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_expression_has_the_value_that_c_gives_it(Written(text, _, expected) in expressions()) {
        prop_assert_eq!(value(&text).map(i128::from), expected);
        let wide: String = text.chars().map(|c| char::from_u32(c as u32 + 0xfee0).filter(|_| c != ' ').unwrap_or('\u{3000}')).collect();
        prop_assert_eq!(Formula::parse(&wide), Formula::parse(&text));
        try_any_text_as_rule(&text);
    }

    #[test]
    fn any_text_is_a_rule_or_has_a_located_error(text in "(secs|not|min|[-+*/%<>=!&|(), 0-9]|．|（|迷|\n|\\PC){0,12}") {
        try_any_text_as_rule(&text);
    }

    #[test]
    fn each_name_is_what_its_definition_says(maze in tempters(1..=7, 2..=7, 0..=45)) {
        let small: SmallSet = maze.grid.positions().filter(|&pos| matches!(maze.grid[pos], Block::Floor | Block::Goal)).collect();
        Situation::after(&maze, &[], |now| {
            let Situation { dog, door, secs, rows, cols, .. } = *now;
            let in_a_word = Situation { dog, door, secs, standing: &small, rows, cols };
            for name in Name::ALL {
                let expected = plain_measure(&maze, name.word());
                assert_eq!([Measures::new(now).exact(name), Measures::new(&in_a_word).exact(name)], [expected; 2], "{name:?}");
            }
        });
    }
}

#[test]
fn names_are_right_up_to_the_edge_of_the_largest_maze() {
    let maze = tempter(&format!("32 32 9 D{}X.S", ".".repeat(1020)));
    for name in Name::ALL {
        assert_eq!(
            Situation::after(&maze, &[], |now| Measures::new(now).exact(name)),
            plain_measure(&maze, name.word())
        );
    }
}

#[test]
fn a_fault_is_marked_and_gets_its_hint() {
    for (text, marked, words) in [
        ("secs = 3", "=", "`==`"),
        ("t > 3", "t", "`secs`"),
        ("room < step", "step", "`secs`"),
        ("ｒｏｍ　< secs", "ｒｏｍ", "`room`"),
        ("Dist > secs", "Dist", "`dist`"),
        ("doorexits", "doorexits", "`door_exits`"),
        ("banana", "banana", "the names are"),
        ("1 < secs <= 3", "<=", "a < b && b < c"),
        ("secs < 2 == 1", "==", "chain"),
        ("not secs > 3", "not secs >", "not (a > b)"),
        ("!secs + 1", "!secs +", "not (a > b)"),
        ("secs & 1", "&", "% 2"),
        ("secs > 1.5", "1.5", "whole numbers"),
        ("secs > 010", "010", "octal"),
        ("9223372036854775808", "9223372036854775808", "too large"),
        ("2 dist", "dist", "2 * dist"),
        ("(secs", "(", "never closed"),
        ("secs)", ")", "closes nothing"),
        ("secs <", "", "missing"),
        ("min(secs)", "min", "two or more"),
        ("abs secs", "abs", "brackets"),
        ("  ", "", "empty"),
    ] {
        let FormulaError { span, message, hint } = Formula::parse(text).unwrap_err();
        assert!(
            &text[span] == marked && format!("{message} {hint}").contains(words),
            "{text}: {message}; {hint}"
        );
    }
}

#[test]
fn the_limits_are_exact() {
    let nested =
        |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    for (open, close) in [("(", ")"), ("- ", ""), ("!", ""), ("abs(", ")")] {
        assert_eq!(value(&nested(open, close, 32)), Ok(1));
        assert!(
            Formula::parse(&nested(open, close, 33)).unwrap_err().message.contains("32 levels")
        );
    }
    let long = format!("10{}", "＋1".repeat(249));
    assert_eq!(value(&long), Ok(259));
    assert!(Formula::parse(&(long + "1")).unwrap_err().message.contains("500 characters"));
}

#[test]
fn the_numbers_are_filled_in_where_the_names_stood() {
    let formula = Formula::parse(" room-ends < max(secs, door_exits) ").unwrap();
    assert_eq!(
        Situation::after(&tempter("2 3 5 S.. .XD"), &[], |now| formula.filled_in(now)),
        "4-1 < max(5, 1)"
    );
}

#[test]
fn of_joined_ideas_the_one_that_holds_is_told() {
    let formula = Formula::parse("rows > 9 || (cols > 9 or secs > 1) && dist || 1").unwrap();
    let part = Situation::after(&tempter("2 3 5 S.. ..D"), &[], |now| formula.deciding_part(now));
    assert_eq!(part.to_string(), "(cols > 9 or secs > 1) && dist");
}
