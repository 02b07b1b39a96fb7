fn main() -> std::process::ExitCode {
    blub_blub::run()
}
