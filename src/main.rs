fn main() -> std::process::ExitCode {
    memtrial::cli::main()
}
