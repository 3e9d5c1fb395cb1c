use snail::snail;

#[test]
fn one_cell() {
    assert_eq!(snail(&[vec![7]]), [7]);
}
