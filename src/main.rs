//! The `mazestep` program.

fn main() -> std::process::ExitCode {
    mazestep::run_command_line()
}
