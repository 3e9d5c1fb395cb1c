#[path = "../adapter.rs"]
mod adapter;

fn main() {
    adapter::run(|input| {
        let cards: Vec<&str> = input.split(' ').collect();
        poker::winner(&cards[..5], &cards[5..]).to_string()
    });
}
