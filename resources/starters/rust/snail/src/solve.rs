fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let numbers_in = |row: &str| {
            let words = row.split(['[', ']', ',']);
            words.filter_map(|word| word.trim().parse().ok()).collect()
        };
        let grid: Vec<Vec<i32>> = line.split("],").map(numbers_in).collect();
        println!("{:?}", snail::snail(&grid));
    }
}
