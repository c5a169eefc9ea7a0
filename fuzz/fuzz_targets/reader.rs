//! UTF-8 reads alike whole and a byte at a time, every case survives being written and read again,
//! and every message is safe to print.

#![no_main]

use std::io::{self, Read};

use mazestep::{Diagnostic, Puzzle, Reader};

struct OneAtATime<'a>(&'a [u8]);

impl Read for OneAtATime<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn read(input: impl Read) -> (Vec<Result<Puzzle, Diagnostic>>, Vec<Diagnostic>) {
    let mut reader = Reader::new(input);
    (reader.by_ref().collect(), reader.warnings().to_vec())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    // Another encoding is guessed from as much as has arrived.
    assert!(read(OneAtATime(bytes)) == whole || str::from_utf8(bytes).is_err());
    let (cases, warnings) = whole;
    for puzzle in cases.iter().flatten() {
        assert_eq!(read(puzzle.to_string().as_bytes()), (vec![Ok(puzzle.clone())], vec![]));
    }
    for message in warnings.iter().chain(cases.iter().filter_map(|case| case.as_ref().err())) {
        assert!(message.render("name").chars().all(|c| c == '\n' || !c.is_control()));
    }
});
