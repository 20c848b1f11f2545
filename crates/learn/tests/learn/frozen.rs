//! Trained networks and stored data depend on every number. If a checksum here changes, that is
//! a new version of the encodings, and this one has to stay on offer.

use carcassonne::{Edition, Expansion, Options, Player, Preset, Rotation, Rules, Tie};
use carcassonne_learn::Encoding;

use crate::{official, positions};

const FOUR: [Expansion; 4] =
    [Expansion::Inns, Expansion::Traders, Expansion::River, Expansion::Abbot];

fn four_expansions(players: usize) -> Rules {
    Options::new(Preset::Official, players).expansions(FOUR).build().unwrap()
}

/// FNV-1a over the layout, and over the observations and masks of a seeded game.
fn checksum(encoding: &Encoding) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut feed = |value: u64| hash = (hash ^ value).wrapping_mul(0x100_0000_01b3);
    for block in encoding.blocks() {
        let text = format!("{} {:?} {}", block.name, block.shape, block.labels.join(" "));
        text.bytes().for_each(|byte| feed(byte.into()));
    }
    for (state, step) in positions(encoding.rules(), 1).iter().rev().step_by(5).zip(0..) {
        let observer = Player::new((step % state.rules().player_count()) as u8);
        let observation = encoding.observe(state, observer).unwrap();
        observation.into_iter().for_each(|entry| feed((entry as u16).into()));
        encoding.mask(state).unwrap().into_iter().for_each(|legal| feed(legal.into()));
    }
    hash
}

#[test]
fn version_1_never_changes() {
    let planes = |rules: Rules| Encoding::planes(rules, 31).unwrap();
    let encodings = [
        Encoding::compact(official()),
        Encoding::compact(four_expansions(6)),
        Encoding::compact(four_expansions(3)).rotated(Rotation::R90),
        planes(official()),
        planes(four_expansions(3)).rotated(Rotation::R270),
    ];
    let found = encodings.each_ref().map(|encoding| format!("{:016x}", checksum(encoding)));
    assert_eq!(Encoding::VERSION, 1);
    assert_eq!(
        found,
        [
            "2f1bfe5a90471852",
            "e79dcffb3609b74d",
            "b09d6ddbc74944ae",
            "2cb28c5d79617c59",
            "f218eef9b66b3792"
        ]
    );
}

#[test]
fn nor_do_the_blocks_of_the_dragon_and_of_a_tie() {
    let dragon = Options::new(Preset::Official, 2).expansions([Expansion::Dragon]).build().unwrap();
    let five =
        Options::new(Preset::Official, 3).expansions(FOUR.into_iter().chain([Expansion::Dragon]));
    let five = five.tie(Tie::LaterPlayer).build().unwrap();
    let encodings = [
        Encoding::compact(dragon.clone()),
        Encoding::compact(five.clone()).rotated(Rotation::R90),
        Encoding::planes(dragon, 27).unwrap(),
        Encoding::planes(five, 33).unwrap().rotated(Rotation::R270),
    ];
    let found = encodings.each_ref().map(|encoding| format!("{:016x}", checksum(encoding)));
    assert_eq!(
        found,
        ["04afab93ddb5b525", "9e612d802dd731c1", "62bbf6b10de00208", "78702063ef38e05d"]
    );
}

#[test]
fn nor_do_those_of_the_later_expansions() {
    let with = |players, expansions: &[Expansion]| {
        Options::new(Preset::Official, players).expansions(expansions.to_vec())
    };
    // The first fourteen, whatever follows them.
    let (all, later) = (&Expansion::ALL[..14], &Expansion::ALL[5..14]);
    let alone = later.chunks(1).map(|one| Encoding::compact(with(2, one).build().unwrap()));
    let (first, second) = (with(3, all), with(2, all).edition(Edition::Second));
    let together = [
        Encoding::compact(first.build().unwrap()).rotated(Rotation::R90),
        Encoding::planes(second.build().unwrap(), 41).unwrap().rotated(Rotation::R270),
    ];
    let found = Vec::from_iter(alone.chain(together).map(|it| format!("{:016x}", checksum(&it))));
    assert_eq!(
        found,
        [
            "beadea6c5ac04012",
            "65e61419e9b11293",
            "0847a33b203e7fd9",
            "f65f619eeabbb9c0",
            "7df157f12d15df3f",
            "e9e9c26228c9e24b",
            "fcfd12a3f06330c4",
            "aea3b9c123dc7a14",
            "57681827c71c2553",
            "1439dab8273d5172",
            "594d39c22d6901d4"
        ]
    );
}
