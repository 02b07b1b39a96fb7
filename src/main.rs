// No console window opens with the strip. Commands print to the console that started them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    blub_blub::run()
}
