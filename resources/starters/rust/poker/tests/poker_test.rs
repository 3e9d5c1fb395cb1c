use poker::winner;

#[test]
fn higher_card_wins() {
    let black = ["2H", "3D", "5S", "9C", "KD"];
    let white = ["2C", "3H", "4S", "8C", "AH"];
    assert_eq!(winner(&black, &white), "White");
}
