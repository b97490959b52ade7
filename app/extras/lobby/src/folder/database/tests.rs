use backend::{read_file, replace_file};

use super::*;
use crate::Token;

fn token(number: u8) -> Token {
    format!("secret {number}").into()
}

fn account(id: u8, name: &str) -> Account {
    let token = token(id).hash();
    Account { id: PlayerId::new(id.into()), name: name.parse().unwrap(), token }
}

#[test]
fn players_outlast_the_server_and_their_tokens_are_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let accounts = [account(1, "Ann"), account(2, "'); DROP TABLE players;--")];
    Database::open(folder.path()).unwrap().store(&accounts, &[]).unwrap();
    assert_eq!(Database::open(folder.path()).unwrap().accounts().unwrap(), accounts);

    let bytes = read_file(&folder.path().join("players.sqlite"), 1 << 20).unwrap().unwrap();
    let (text, token) = (String::from_utf8_lossy(&bytes), token(1));
    assert!(text.contains("Ann") && !text.contains(token.reveal()));
    assert!(!format!("{token:?}").contains(token.reveal()));
}

#[test]
fn each_older_schema_is_upgraded_and_keeps_what_it_held() {
    for version in 1..MIGRATIONS.len() {
        let (folder, ann) = (tempfile::tempdir().unwrap(), [account(1, "Ann")]);
        let mut old = Connection::open(folder.path().join("players.sqlite")).unwrap();
        old.execute_batch(&MIGRATIONS[..version].join(";")).unwrap();
        old.pragma_update(None, "user_version", version as u32).unwrap();
        insert(&mut old, &ann, if version > 1 { &[Fact::Closed(true)] } else { &[] }).unwrap();
        drop(old);
        let players = Database::open(folder.path()).unwrap();
        assert_eq!(players.accounts().unwrap(), ann);
        let facts = [Fact::Closed(version > 1), Fact::Season(0), Fact::ListedOnly(false)];
        assert_eq!(players.facts().unwrap(), facts);
    }
}

#[test]
fn a_batch_is_stored_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let mut players = Database::open(folder.path()).unwrap();
    assert!(players.store(&[account(1, "Ann"), account(2, "Ann")], &[]).is_err());
    assert_eq!(players.accounts().unwrap(), []);
}

#[test]
fn a_folder_has_one_server_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let first = Database::open(folder.path()).unwrap();
    assert!(matches!(Database::open(folder.path()), Err(Error::InUse(_))));
    drop(first);
    assert!(Database::open(folder.path()).is_ok());
}

#[test]
fn a_newer_or_damaged_database_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || Database::open(folder.path()).unwrap_err().to_string();
    Database::open(folder.path())
        .unwrap()
        .connection
        .pragma_update(None, "user_version", 9)
        .unwrap();
    assert!(refusal().ends_with("its schema is version 9, which needs a newer tictactoe"));
    replace_file(&folder.path().join("players.sqlite"), &[b'x'; 4096]).unwrap();
    assert!(refusal().ends_with("players.sqlite: file is not a database"));
}

#[test]
fn the_database_needs_no_shared_memory() {
    let folder = tempfile::tempdir().unwrap();
    let mut players = Database::open(folder.path()).unwrap();
    players.store(&[account(1, "Ann")], &[]).unwrap();
    let exists = |name: &str| folder.path().join(name).exists();
    assert!(exists("players.sqlite-wal") && !exists("players.sqlite-shm"));
}

#[cfg(unix)]
#[test]
fn a_host_key_that_others_can_read_gets_a_warning() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let files = crate::HostFiles::in_folder(folder.path());
    files.set_key(&token(1)).unwrap();
    assert_eq!(files.key_warning(), None);
    // A drive with no modes shows every file like this.
    let open_to_all = PermissionsExt::from_mode(0o777);
    std::fs::set_permissions(folder.path().join("host.key"), open_to_all).unwrap();
    assert!(files.key_warning().unwrap().contains("other users may be able to read"));
}
