//! Seeded properties: what is written is read back, and no input panics the reader.

use backend::{Player, PlayerId, Reading, Record, Step};
use logic::{Cell, Level, Mark, Rules, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Scratch, clean, parse};

prop_compose! {
    fn records()(
        (rows, columns) in (3..=25u8, 3..=25u8),
        name in r#"[a-zé雷%2Cc,;"=#| ']{0,15}[a-z%,"]"#,
        started in prop::option::of(0..4_000_000_000i64),
        steps in prop::collection::vec((0..25u8, 0..25u8, 0..1_000_000u32), 0..20),
        left in prop::option::of(prop::sample::select(&Mark::BOTH[..])),
    ) -> Record {
        let x = Player::human(PlayerId::new(10), name.parse().unwrap());
        let o = Player::computer(PlayerId::new(1), Level::Easy);
        let mut record = Record::new(Rules::new(Size::new(rows, columns).unwrap(), None).unwrap(), [x, o]);
        let step = |(n, (row, column, time))| Step::new(Mark::after(n), Cell::new(row, column), Some(time));
        record.steps = steps.into_iter().enumerate().map(step).collect();
        record.started = started.and_then(|seconds| chrono::DateTime::from_timestamp(seconds, 0));
        record.ending = left.map(backend::Ending::Left);
        record
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_record_is_read_back_as_it_was_written(mut record in records()) {
        let scratch = Scratch::holding("");
        let mut store = scratch.store();
        let mut writer = store.lock().unwrap();
        record.id = Some(backend::write(&mut writer, &record).unwrap());
        writer.commit().unwrap();
        drop(writer);
        prop_assert_eq!(scratch.first_game(), record);
    }

    #[test]
    fn no_damage_panics_the_reader(
        edits in prop::collection::vec((any::<prop::sample::Index>(), r#"[,;\t#"=%\[\]()\r\n\x00é0-9xo:]{0,3}"#, any::<u8>()), 0..30),
    ) {
        let mut bytes = clean().into_bytes();
        for (place, text, byte) in edits {
            let at = place.index(bytes.len());
            if text.is_empty() { bytes[at] = byte } else { drop(bytes.splice(at..=at, text.into_bytes())) }
        }
        let log = parse(&bytes);
        let problems = log.games(Reading::USUAL).filter_map(|entry| entry.problem).chain(log.problems().to_vec());
        for problem in problems {
            prop_assert!(problem.line.is_some() && !problem.message.contains(char::is_control));
        }
    }
}
