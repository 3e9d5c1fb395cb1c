pub fn snail(grid: &[Vec<i32>]) -> Vec<i32> {
    let mut rest: Vec<Vec<i32>> = grid.to_vec();
    let mut out = Vec::new();
    while !rest.is_empty() && !rest[0].is_empty() {
        out.extend(rest.remove(0));
        println!("turn");
        let width = rest.first().map_or(0, |row| row.len());
        rest = (0..width).rev().map(|c| rest.iter().map(|row| row[c]).collect()).collect();
    }
    out
}
