use diamond::diamond;

#[test]
fn a_stands_alone() {
    assert_eq!(diamond('A'), ["A"]);
}
