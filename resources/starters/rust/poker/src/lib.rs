pub fn winner(_black: &[&str], _white: &[&str]) -> &'static str {
    "Tie"
}
