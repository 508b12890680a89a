fn main() -> std::process::ExitCode {
    facedown::run(std::env::args_os())
}
