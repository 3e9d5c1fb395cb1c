pub fn snail(_grid: &[Vec<i32>]) -> Vec<i32> {
    Vec::new()
}
