pub fn diamond(_letter: char) -> Vec<String> {
    Vec::new()
}
