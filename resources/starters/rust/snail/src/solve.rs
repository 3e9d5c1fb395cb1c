#[path = "../adapter.rs"]
mod adapter;

fn main() {
    adapter::run(|input| {
        let numbers_in = |row: &str| {
            let words = row.split(['[', ']', ',']);
            words.filter_map(|word| word.trim().parse().ok()).collect()
        };
        let grid: Vec<Vec<i32>> = input.split("],").map(numbers_in).collect();
        format!("{:?}", snail::snail(&grid))
    });
}
