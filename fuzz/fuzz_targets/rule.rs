//! Any text is a rule or has a located fault, and no rule's arithmetic panics.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mazestep::try_any_text_as_rule(text));
