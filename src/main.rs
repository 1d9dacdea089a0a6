fn main() -> std::process::ExitCode {
    hiddenword::main()
}
