//! An expression as a tree, and its value.

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expr {
    Number(i64),
    Name(Name),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Negate,
    Not,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binary {
    Or,
    And,
    Compare(Comparison),
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

/// The outcomes for which a comparison holds: `<=` is less or equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Comparison {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
}

/// Why an expression has no value. The rule then does not cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undefined {
    DivisionByZero,
    Overflow,
}

type Value = Result<i64, Undefined>;

impl Expr {
    /// As in C: division rounds towards 0, and `&&` and `||` stop as soon as they know.
    #[inline]
    pub(super) fn value(&self, names: &impl Fn(Name) -> Value) -> Value {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => names(*name),
            Self::Unary(operator, operand) => operator.of(operand, names),
            Self::Binary(operator, left, right) => operator.of(left, right, names),
        }
    }

    /// How much the numbers would have to change for the expression to be `wanted`.
    pub(super) fn gap(&self, wanted: bool, names: &impl Fn(Name) -> Value) -> u64 {
        const FAR: u64 = 1 << 40;
        let sides = match self {
            Self::Unary(Unary::Not, operand) => return operand.gap(!wanted, names),
            Self::Binary(operator @ (Binary::And | Binary::Or), left, right) => {
                let gaps = [left, right].map(|side| side.gap(wanted, names));
                let needs_both = (*operator == Binary::And) == wanted;
                return if needs_both { gaps[0] + gaps[1] } else { gaps[0].min(gaps[1]) };
            }
            Self::Binary(Binary::Compare(comparison), left, right) => {
                (*comparison, left.value(names), right.value(names))
            }
            _ => (Comparison::UNEQUAL, self.value(names), Ok(0)),
        };
        let (Comparison { less, equal, greater }, Ok(a), Ok(b)) = sides else { return FAR };
        let (apart, past) = (a.abs_diff(b), a.abs_diff(b).saturating_add(1));
        let moves = [
            (less, if a < b { 0 } else { past }),
            (equal, apart),
            (greater, if a > b { 0 } else { past }),
        ];
        let useful = moves.into_iter().filter(|&(holds, _)| holds == wanted);
        useful.fold(FAR, |least, (_, by)| least.min(by))
    }
}

impl Comparison {
    pub(super) const UNEQUAL: Self = Self { less: true, equal: false, greater: true };
}

impl Unary {
    fn of(self, operand: &Expr, names: &impl Fn(Name) -> Value) -> Value {
        let operand = operand.value(names)?;
        match self {
            Self::Negate => operand.checked_neg().ok_or(Undefined::Overflow),
            Self::Not => Ok((operand == 0).into()),
            Self::Abs => operand.checked_abs().ok_or(Undefined::Overflow),
        }
    }
}

impl Binary {
    fn of(self, left: &Expr, right: &Expr, names: &impl Fn(Name) -> Value) -> Value {
        let a = left.value(names)?;
        let b = match self {
            Self::And if a == 0 => return Ok(0),
            Self::Or if a != 0 => return Ok(1),
            _ => right.value(names)?,
        };
        let value = match self {
            Self::Divide | Self::Remainder if b == 0 => return Err(Undefined::DivisionByZero),
            Self::And | Self::Or => Some((b != 0).into()),
            Self::Compare(Comparison { less, equal, greater }) => {
                Some((less && a < b || equal && a == b || greater && a > b).into())
            }
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
        };
        value.ok_or(Undefined::Overflow)
    }
}
