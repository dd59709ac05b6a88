use crate::support::Scratch;

#[test]
fn every_command_shows_an_example() {
    let scratch = Scratch::new();
    let overview = scratch.run(&["--help"]).exits(0).stdout;
    let listed = overview.lines().skip_while(|line| *line != "Commands:");
    let commands: Vec<&str> = listed
        .skip(1)
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(!commands.is_empty());
    for name in commands {
        let help = scratch.run(&[name, "--help"]).exits(0);
        help.prints("Example").prints(&format!("memtrial {name}"));
    }
}
