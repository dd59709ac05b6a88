fn main() -> std::process::ExitCode {
    memtrial::main()
}
