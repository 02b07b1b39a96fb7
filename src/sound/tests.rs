use super::*;

const CUES: [Cue; 4] = [Cue::Touch, Cue::Buy, Cue::Build, Cue::Open];

fn left_of(water: &mut Water, secs: f32) -> Vec<f32> {
    (0..(secs / water.step) as usize)
        .map(|_| water.next_frame()[0])
        .collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, it| it.abs().max(most))
}

fn loud(rate: u32, seed: u64) -> Water {
    let mut water = Water::new(rate, seed);
    water.set_volume(1.0);
    water
}

#[test]
fn the_water_is_soft_and_as_loud_at_any_sample_rate() {
    for rate in [8000, 44_100, 96_000] {
        let samples = left_of(&mut loud(rate, 1), 12.0);
        let level = (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt();
        assert!(
            (0.012..0.05).contains(&level) && peak(&samples) < 0.35,
            "{rate}: {level}"
        );
    }
}

#[test]
fn every_cue_stands_out_without_a_click() {
    for (cue, seed) in CUES.into_iter().zip(1..) {
        let mut water = loud(48_000, seed);
        let mut samples = left_of(&mut water, 0.4);
        let before = peak(&samples);
        water.play(cue);
        samples.extend(left_of(&mut water, 4.0));
        assert!(peak(&samples) > before * 1.5, "{cue:?}");
        // A jump shows in the second difference, where smooth sound of this pitch hardly does.
        let bends: Vec<_> = samples
            .windows(3)
            .map(|it| it[0] - 2.0 * it[1] + it[2])
            .collect();
        assert!(peak(&bends) < 0.03, "{cue:?}: {}", peak(&bends));
    }
}

#[test]
fn a_storm_of_cues_does_not_clip_and_muting_fades_to_silence() {
    let mut water = loud(48_000, 5);
    for cue in CUES.into_iter().cycle().take(200) {
        water.play(cue);
        assert!(peak(&left_of(&mut water, 0.002)) < 0.9);
    }
    water.set_volume(0.0);
    assert!(peak(&left_of(&mut water, FADE_SECS + 0.01)) > 0.05);
    assert_eq!(peak(&left_of(&mut water, 0.5)), 0.0);
}
