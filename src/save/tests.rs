use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::catalog::Catalog;
use crate::economy::Mend;
use crate::samples::{self, FIVE_ZONES, FULL, NEW};

const NOW: Duration = Duration::from_hours(500_000);

fn parse(bytes: impl AsRef<[u8]>) -> Result<(Save, Vec<Mend>), ReadError> {
    Save::parse(bytes.as_ref(), Catalog::built_in())
}

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut json: Value = serde_json::from_str(NEW).unwrap();
    edit(&mut json);
    json.to_string()
}

fn store() -> (tempfile::TempDir, Store) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = DataFolder::find(Some(scratch.path().join("내 바다 data"))).unwrap();
    (scratch, Store::claim(folder).unwrap())
}

fn backup_names(store: &Store) -> Vec<String> {
    let entries = fs::read_dir(store.folder().path().join("backups")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect()
}

#[test]
fn the_samples_load_unmended_with_the_designed_figures() {
    for sample in [NEW, FIVE_ZONES, FULL] {
        assert_eq!(parse(sample).unwrap().1, []);
    }
    let income = |sample| samples::save(sample).sea.income().clone();
    assert_eq!(format!("{:.6}", income(NEW).bps), "1.144000");
    assert_eq!(income(FIVE_ZONES).beauty, 7632.0);
    assert_eq!(format!("{:.2}", income(FIVE_ZONES).bps), "859340.65");
    assert_eq!((income(FULL).residents(), income(FULL).room()), (810, 0));
}

#[test]
fn what_editors_and_mail_make_of_a_file_is_the_same_sea() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let marked = format!("\u{feff}{FIVE_ZONES}");
    for variant in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(FIVE_ZONES, u16::to_le_bytes),
        FIVE_ZONES.replace('\n', "\r\n").into_bytes(),
        FIVE_ZONES.replace("  ", "\t").into_bytes(),
        FIVE_ZONES.replace(": 3", ": 3.0").into_bytes(),
    ] {
        assert_eq!(parse(variant).unwrap().0, samples::save(FIVE_ZONES));
    }
}

#[test]
fn unknown_ids_and_keys_survive_a_round_trip() {
    let file = edited(|json| {
        json["note"] = json!({"from": "\"a\" friend"});
        json["creatures"]["kraken"] = json!(2);
        json["upgrades"] = json!(["magic"]);
        let castle = json!({"id": "castle", "column": 1, "row": 1, "flag": true});
        json["houses"].as_array_mut().unwrap().push(castle);
    });
    let (save, _) = parse(&file).unwrap();
    assert_eq!(save.unknown_ids(), ["castle", "kraken", "magic"]);
    let written: Value = serde_json::from_str(&save.to_json()).unwrap();
    let original: Value = serde_json::from_str(&file).unwrap();
    for key in ["note", "creatures", "upgrades", "houses"] {
        assert_eq!(written[key], original[key]);
    }
}

#[test]
fn a_bad_field_is_refused_by_name() {
    for (pointer, value, name, expected) in [
        ("/bubbles", json!(-1), "bubbles", Fault::Negative),
        ("/bubbles", json!(1e308), "bubbles", Fault::Over(1e100)),
        ("/bubbles", json!("20"), "bubbles", Fault::NotANumber),
        ("/version", json!(0), "version", Fault::Under(1.0)),
        ("/creatures", json!([]), "creatures", Fault::NotAnObject),
        (
            "/creatures/guppy",
            json!(1.5),
            "creatures.guppy",
            Fault::NotWhole,
        ),
        (
            "/creatures/guppy",
            json!(4e9),
            "creatures.guppy",
            Fault::Over(1e3),
        ),
        ("/houses/0/row", json!(-1), "houses[0].row", Fault::Negative),
        ("/houses/0", json!({}), "houses[0].id", Fault::Missing),
        (
            "/houses",
            json!(vec![0; 1001]),
            "houses",
            Fault::TooManyEntries(1000),
        ),
        ("/upgrades", json!([1]), "upgrades[0]", Fault::NotText),
    ] {
        match parse(edited(|json| *json.pointer_mut(pointer).unwrap() = value)) {
            Err(ReadError::Field { field, fault }) => {
                assert_eq!((&*field, fault), (name, expected));
            }
            other => panic!("{pointer}: {other:?}"),
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let bubbles = |value: &str| NEW.replacen("20,", value, 1).into_bytes();
    let padded = edited(|json| json["note"] = json!("x".repeat(1_040_000)));
    for (file, cause) in [
        (Vec::new(), "Empty"),
        (vec![0; 500], "Empty"),
        (b"\x89PNG\xff".to_vec(), "NotText"),
        (b"hello".to_vec(), "NotASave"),
        (b"{\"a\": 1}".to_vec(), "NotASave"),
        (NEW.as_bytes()[..150].to_vec(), "CutShort"),
        (vec![b'['; 200_000], "TooDeep"),
        (vec![b' '; (1 << 20) + 1], "TooLarge"),
        (padded.into_bytes(), "TooLarge"),
        (bubbles("NaN,"), "field: \"bubbles\""),
        (bubbles("1e999,"), "field: \"bubbles\""),
        (bubbles("1, \"bubbles\": 2,"), "fault: Repeated"),
        (NEW.repeat(2).into_bytes(), "Syntax"),
        (format!("// mine\n{NEW}").into_bytes(), "Syntax { line: 1"),
    ] {
        let error = format!("{:?}", parse(file).unwrap_err());
        assert!(error.contains(cause), "{error} is not {cause}");
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_newest_good_backup_loads() {
    let (_scratch, mut store) = store();
    for (hour, sample) in [(0, NEW), (1, FIVE_ZONES), (2, FULL)] {
        let now = NOW + Duration::from_hours(hour);
        store.write(&samples::save(sample), now).unwrap();
    }
    let newest = backup_names(&store).into_iter().max().unwrap();
    fs::write(store.folder().path().join("backups").join(newest), [0; 9]).unwrap();
    fs::write(store.folder().save_path(), "{\"format").unwrap();

    let opened = store.open(&Catalog::built_in(), NOW);
    assert_eq!(opened.save, samples::save(FIVE_ZONES));
    let [Trouble::SetAside { kept_as, .. }, Trouble::LoadedBackup(_)] = &opened.troubles[..] else {
        panic!("{:?}", opened.troubles);
    };
    store.write(&opened.save, NOW).unwrap();
    assert_eq!(fs::read_to_string(kept_as).unwrap(), "{\"format");
}

#[test]
fn a_save_from_a_newer_version_is_never_written_over() {
    let (_scratch, mut store) = store();
    let newer = json!({"format": "blub-blub-save", "version": 2}).to_string();
    fs::write(store.folder().save_path(), &newer).unwrap();
    let save = store.open(&Catalog::built_in(), NOW).save;
    for refused in [store.write(&save, NOW), store.replace(&save, &save, NOW)] {
        assert!(matches!(refused, Err(WriteError::Protected)));
    }
    let kept = fs::read_to_string(store.folder().save_path()).unwrap();
    assert_eq!(kept, newer);
}

#[test]
fn a_failed_write_leaves_the_old_save_whole() {
    let (_scratch, mut store) = store();
    store.write(&samples::save(NEW), NOW).unwrap();
    fs::create_dir(store.folder().path().join(".save.json.part")).unwrap();
    assert!(store.write(&samples::save(FULL), NOW).is_err());
    let opened = store.open(&Catalog::built_in(), NOW);
    assert_eq!(opened.save, samples::save(NEW));
}

#[test]
fn backups_thin_out_but_reach_back_for_days() {
    let (_scratch, store) = store();
    let save = samples::save(NEW);
    for step in 0..100 {
        let now = NOW + Duration::from_mins(50 * step);
        store.write(&save, now).unwrap();
    }
    let names = backup_names(&store);
    assert!((12..=18).contains(&names.len()), "{names:?}");
    for secs in [NOW.as_secs(), NOW.as_secs() + 99 * 3000] {
        assert!(names.contains(&format!("{secs}-timed.json")), "{names:?}");
    }
}

#[test]
fn one_process_has_the_folder_at_a_time() {
    let (_scratch, store) = store();
    let folder = store.folder().clone();
    assert!(Store::claim(folder.clone()).is_none());
    drop(store);
    assert!(Store::claim(folder).is_some());
}
