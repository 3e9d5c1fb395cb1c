fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let cards: Vec<&str> = line.split(' ').collect();
        println!("{}", poker::winner(&cards[..5], &cards[5..]));
    }
}
