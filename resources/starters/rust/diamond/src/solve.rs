#[path = "../adapter.rs"]
mod adapter;

fn main() {
    adapter::run(|input| diamond::diamond(input.chars().next().unwrap()).join("\n"));
}
