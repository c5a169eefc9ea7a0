//! What must hold of any text. The property tests and the fuzzer share it.

use super::{Formula, Measures};
use crate::maze::{BlockSet, Blocks, Pos};
use crate::search::Situation;

/// Any text is a rule or has a located error. A rule reads the same again, and has a value or a glitch.
#[cfg_attr(not(fuzzing), expect(unreachable_pub))]
pub fn try_any_text_as_rule(text: &str) {
    match Formula::parse(text) {
        Err(error) => assert!(text.get(error.span).is_some() && !error.hint.is_empty()),
        Ok(formula) => {
            assert_eq!(
                Formula::parse(&formula.to_string()).map(|it| it.expr),
                Ok(formula.expr.clone())
            );
            let (dog, door) = (Pos::new(0, 0), Pos::new(0, 1));
            let now =
                Situation { dog, door, secs: 3, standing: &BlockSet::only(door), rows: 1, cols: 2 };
            let measures = Measures::new(&now);
            if let Ok(holds) = formula.holds(&measures) {
                assert_eq!(holds, formula.gap(&measures) == 0);
            }
            assert!(!formula.filled_in(&now).contains(['\'', '\n']));
        }
    }
}
