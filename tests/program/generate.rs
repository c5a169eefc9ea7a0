use crate::run;

/// These bytes are promised for good. If this fails, mend the code and not the snapshot.
#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let commands = [
        "gen tempter",
        "gen tempter --size 4x5 --cases 3 --seed 7 --answer yes",
        "gen tempter --size 13x12 --style corridors --seed 18446744073709551615",
        "gen rescue",
        "gen rescue --size 9x15 --style corridors --guards 15 --friends 3 --seed 2",
        "gen rescue --size 3x9 --walls 40 --cases 2 --answer no",
    ];
    insta::assert_snapshot!(
        commands.map(|command| format!("$ {command}\n{}", run(command, "").out)).join("\n")
    );
}

#[test]
fn the_cases_have_the_answer_that_was_asked_for() {
    let answers =
        |arguments: &str| run("judge", &run(&format!("gen {arguments} --cases 30"), "").out).out;
    assert_eq!(answers("tempter --answer yes --time 20"), "YES\n".repeat(30));
    assert_eq!(answers("tempter --answer no"), "NO\n".repeat(30));
    assert_eq!(answers("rescue --answer no --walls 40").matches("Poor ANGEL").count(), 30);
    assert_eq!(
        answers("rescue --answer yes --walls 40").lines().flat_map(str::parse::<u32>).count(),
        30
    );
}

#[test]
fn an_impossible_request_gets_a_message() {
    for (arguments, message) in [
        ("tempter --size 2x2 --time 9 --answer yes", "had that answer"),
        ("rescue --walls 0 --answer no", "had that answer"),
        ("tempter --size 1x1", "cannot hold"),
        ("rescue --friends 18446744073709551615", "cannot hold"),
        ("tempter --size 33x2", "at most 32"),
        ("rescue --size 99999999999x99999999999", "at most 4,096"),
        ("rescue --walls 60 --guards 60", "more than 100%"),
        ("tempter --guards 5", "no guards"),
    ] {
        let ran = run(&format!("gen {arguments}"), "");
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(message),
            "{arguments}: {}",
            ran.err
        );
    }
}
