use carcassonne_bots::{Course, Trainer};

fn finish(mut trainer: Trainer, threads: usize) -> Vec<u8> {
    while trainer.step(threads).is_some() {}
    trainer.weights()
}

#[test]
fn training_depends_only_on_its_seed() {
    for course in Course::ALL {
        let trainer = |seed| Trainer::new(course, seed, 2, None).unwrap();
        let weights = finish(trainer(1), 1);
        assert_ne!(weights, trainer(1).weights(), "{course:?}");
        assert_eq!(weights, finish(trainer(1), 3), "{course:?}");
        assert_ne!(weights, finish(trainer(2), 1), "{course:?}");
    }
}

#[test]
fn a_resumed_training_ends_as_if_it_had_never_stopped() {
    let trainer = |seed| Trainer::new(Course::Duel, seed, 26, None).unwrap();
    let (mut first, mut second) = (trainer(1), trainer(1));
    first.step(2).unwrap();
    let checkpoint = first.checkpoint();
    assert!(!trainer(2).resume(&checkpoint) && !second.resume(&checkpoint[..1000]));
    assert!(second.resume(&checkpoint));
    assert!((1..26).contains(&second.played()));
    assert_eq!(finish(first, 2), finish(second, 2));
}

#[test]
fn a_course_starts_only_from_whole_weights() {
    let weights = finish(Trainer::new(Course::Duel, 1, 1, None).unwrap(), 1);
    assert!(Trainer::new(Course::Crowd, 1, 1, Some(&weights)).is_some());
    assert!(Trainer::new(Course::Crowd, 1, 1, Some(&weights[1..])).is_none());
}
