//! Mistakes that answers alone cannot show. Each is put to the proof on the program itself.

use std::{fs, io};

use super::Diagnosis;
use crate::catalogue::keep;
use crate::maze::{Block, Distances, Grid, Puzzle};
use crate::student::build::tokens::{edited, tokens};
use crate::student::check::inputs::read;
use crate::student::check::{Candidate, Mistake, Trial};

/// It prints no answer to any input, and opens a file even with `ONLINE_JUDGE` defined.
pub(super) fn uses_a_file(candidate: &Candidate<'_>) -> io::Result<bool> {
    const OPENERS: [&str; 4] = ["freopen", "fopen", "ifstream", "ofstream"];
    let is_linked = |opener: &str| match &candidate.program.command[..] {
        [file] => {
            fs::read(file).is_ok_and(|it| memchr::memmem::find(&it, opener.as_bytes()).is_some())
        }
        _ => false,
    };
    // A command's own library may have any of them, and only `freopen` is telling.
    let opens = match candidate.source {
        Some((source, _)) => OPENERS.iter().any(|name| source.uses(name) && is_linked(name)),
        None => is_linked("freopen"),
    };
    let trivial = Trial::run(candidate.program, candidate.trivial_case(), candidate.timeout / 4)?;
    Ok(trivial.answers().is_empty()
        && (opens || trivial.output.complaints.contains("FileNotFound")))
}

/// It is right with only the nearest friend, and prints the farther one's time in a corridor with two.
pub(super) fn of_one_friend(
    candidate: &Candidate<'_>,
    trial: &Trial,
) -> io::Result<Option<Diagnosis>> {
    let [case @ Puzzle::Rescue(prison)] = &trial.cases[..] else { return Ok(None) };
    let (times, mut grid) =
        (Distances::from(&prison.grid, [prison.angel]), Grid::clone(&prison.grid));
    let nearest = prison.friends().min_by_key(|&it| times.to(it).unwrap_or(u32::MAX));
    prison.friends().filter(|&it| Some(it) != nearest).for_each(|it| grid[it] = Block::Floor);
    let passes = |cases| Ok::<_, io::Error>(candidate.run(cases)?.failure.is_none());
    let prints =
        |text, time: &str| Ok::<_, io::Error>(candidate.run(read(text))?.answers() == [time]);
    let is_shown = prison.friends().count() > 1
        && passes(Vec::from_iter(case.with_grid(grid)))?
        && (prints("1 7 r.a...r", "4")? || prints("1 7 r...a.r", "4")?);
    Ok(is_shown.then(|| Diagnosis::proved(Mistake::OneFriend, keep!("proof-one-friend"))))
}

/// Takes the `=` out of one comparison after another, until the program is right throughout.
pub(super) fn of_off_by_one(
    candidate: &Candidate<'_>,
    sample: &Trial,
) -> io::Result<Option<Diagnosis>> {
    const MOST_TRIED: usize = 6;
    let Some((source, toolchains)) = candidate.source.filter(|_| sample.failure.is_some()) else {
        return Ok(None);
    };
    let lines: Vec<&str> = source.text.lines().collect();
    let found = tokens(&source.text);
    let is_in_loop_head = |index: usize| {
        let before = found[..index].iter().rev().take_while(|it| it.line == found[index].line);
        before
            .map(|it| it.text)
            .find(|word| ["for", "while", "if"].contains(word))
            .is_some_and(|it| it != "if")
    };
    let signs = found
        .iter()
        .enumerate()
        .filter(|&(at, it)| ["<=", ">="].contains(&it.text) && !is_in_loop_head(at));
    let mut signs: Vec<_> = signs.map(|(_, sign)| sign).collect();
    // A line that tests the maze's edges has several comparisons, and a cut usually has one.
    signs.sort_by_key(|sign| lines[sign.line - 1].matches(['<', '>']).count());
    for sign in signs.into_iter().take(MOST_TRIED) {
        let (old, new) = (sign.text, &sign.text[..1]);
        let mended = source.with_text(edited(&source.text, vec![(sign.span(), new.into())]));
        if let Ok(built) = mended.build(toolchains, &[])
            && Trial::run(&built.program, sample.cases.clone(), candidate.timeout)?
                .failure
                .is_none()
        {
            let seen =
                keep!("proof-off-by-one", line = sign.line, old, new, cases = sample.cases.len());
            return Ok(Some(Diagnosis::proved(Mistake::OffByOne, seen)));
        }
    }
    Ok(None)
}
