fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let letter = line.chars().next().unwrap();
        println!("{}", diamond::diamond(letter).join("\n"));
    }
}
