//! From tokens to a tree, by precedence climbing.
//!
//! Whatever C and Python would group differently is refused, so a rule means the same in both.

use std::ops::Range;

use super::FormulaError;
use super::error::Syntax;
use super::expr::{Binary, Expr, Unary};
use super::tokens::{Function, Token};

const DEEPEST: usize = 32;
const COMPARING: u8 = 3;

/// How tightly an operator binds.
fn precedence(operator: Binary) -> u8 {
    match operator {
        Binary::Or => 1,
        Binary::And => 2,
        Binary::Compare(_) => COMPARING,
        Binary::Add | Binary::Subtract => 4,
        Binary::Multiply | Binary::Divide | Binary::Remainder | Binary::Min | Binary::Max => 5,
    }
}

/// `end` is the length of the text.
pub(super) fn parse(tokens: &[(Range<usize>, Token)], end: usize) -> Result<Expr, FormulaError> {
    let mut parser = Parser { tokens, end, depth: 0 };
    if tokens.is_empty() {
        return Err(parser.error(Syntax::Empty));
    }
    let expr = parser.expression(0)?;
    match parser.peek() {
        None => Ok(expr),
        Some(Token::Close) => Err(parser.error(Syntax::NeverOpened)),
        Some(_) => Err(parser.error(Syntax::OperatorDue)),
    }
}

struct Parser<'a> {
    /// Those that are yet to be read.
    tokens: &'a [(Range<usize>, Token)],
    end: usize,
    depth: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<Token> {
        self.tokens.first().map(|&(_, token)| token)
    }

    fn span(&self) -> Range<usize> {
        self.tokens.first().map_or(self.end..self.end, |(span, _)| span.clone())
    }

    fn skip(&mut self) {
        self.tokens = self.tokens.get(1..).unwrap_or_default();
    }

    fn skip_if(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        if is_next {
            self.skip();
        }
        is_next
    }

    fn error(&self, syntax: Syntax) -> FormulaError {
        FormulaError::syntax(self.span(), syntax)
    }

    /// Operands, joined by operators that bind more tightly than `looser`.
    fn expression(&mut self, looser: u8) -> Result<Expr, FormulaError> {
        let mut left = self.operand()?;
        let mut has_compared = false;
        while let Some(Token::Operator(operator)) = self.peek()
            && precedence(operator) > looser
        {
            if precedence(operator) == COMPARING && std::mem::replace(&mut has_compared, true) {
                return Err(self.error(Syntax::ChainedComparison));
            }
            self.skip();
            let right = self.expression(precedence(operator))?;
            left = Expr::Binary(operator, left.into(), right.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, FormulaError> {
        let (span, token) = (self.span(), self.peek());
        self.skip();
        match token {
            Some(Token::Number(number)) => Ok(Expr::Number(number)),
            Some(Token::Name(name)) => Ok(Expr::Name(name)),
            Some(Token::Operator(Binary::Add)) => self.nested(span, Self::operand),
            Some(Token::Operator(Binary::Subtract)) => {
                Ok(Expr::Unary(Unary::Negate, self.nested(span, Self::operand)?.into()))
            }
            Some(Token::Not) => self.negation(span),
            Some(Token::Open) => {
                let inside = self.nested(span.clone(), |parser| parser.expression(0))?;
                self.close(span).map(|()| inside)
            }
            Some(Token::Function(function)) => self.call(function, span),
            _ => Err(FormulaError::syntax(span, Syntax::OperandDue)),
        }
    }

    fn nested<T>(
        &mut self,
        opening: Range<usize>,
        read: impl FnOnce(&mut Self) -> Result<T, FormulaError>,
    ) -> Result<T, FormulaError> {
        if self.depth == DEEPEST {
            return Err(FormulaError::too_deep(opening, DEEPEST));
        }
        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        inside
    }

    /// In `not a > b`, C negates `a`, and Python the whole comparison.
    fn negation(&mut self, not: Range<usize>) -> Result<Expr, FormulaError> {
        let operand = self.nested(not.clone(), Self::operand)?;
        match self.peek() {
            Some(Token::Operator(operator)) if precedence(operator) >= COMPARING => {
                Err(FormulaError::syntax(not.start..self.span().end, Syntax::UnclearNot))
            }
            _ => Ok(Expr::Unary(Unary::Not, operand.into())),
        }
    }

    fn call(&mut self, function: Function, name: Range<usize>) -> Result<Expr, FormulaError> {
        let opening = self.span();
        if !self.skip_if(Token::Open) {
            return Err(FormulaError::syntax(name, Syntax::CallWithoutBrackets));
        }
        let (first, others) = self.nested(opening.clone(), |parser| {
            let (first, mut others) = (parser.expression(0)?, Vec::new());
            while parser.skip_if(Token::Comma) {
                others.push(parser.expression(0)?);
            }
            Ok((first, others))
        })?;
        self.close(opening)?;
        let operator = match (function, others.is_empty()) {
            (Function::Abs, true) => return Ok(Expr::Unary(Unary::Abs, first.into())),
            (Function::Min, false) => Binary::Min,
            (Function::Max, false) => Binary::Max,
            _ => return Err(FormulaError::syntax(name, Syntax::WrongArguments)),
        };
        Ok(others.into_iter().fold(first, |a, b| Expr::Binary(operator, a.into(), b.into())))
    }

    fn close(&mut self, opening: Range<usize>) -> Result<(), FormulaError> {
        match self.peek() {
            _ if self.skip_if(Token::Close) => Ok(()),
            None => Err(FormulaError::syntax(opening, Syntax::NeverClosed)),
            Some(_) => Err(self.error(Syntax::OperatorDue)),
        }
    }
}
