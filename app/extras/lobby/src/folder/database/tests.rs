use backend::{read_file, replace_file};

use super::migrations::MIGRATIONS;
use super::*;
use crate::Token;

fn token(number: u8) -> Token {
    format!("secret {number}").into()
}

fn open(folder: &tempfile::TempDir) -> Result<Database, Error> {
    let lock = Lock::exclusive(&folder.path().join("lock")).unwrap();
    Database::open(
        &folder.path().join("players.sqlite"),
        lock,
        DateTime::from_timestamp_secs(1000).unwrap(),
    )
}

impl Database {
    fn accounts(&self) -> Vec<Account> {
        self.read().unwrap().players.into_iter().map(|player| player.account).collect()
    }
}

fn account(id: u8, name: &str) -> Account {
    let token = token(id).hash();
    Account { id: PlayerId::new(id.into()), name: name.parse().unwrap(), token }
}

#[test]
fn players_outlast_the_server_and_their_tokens_are_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let accounts = [account(1, "Ann"), account(2, "'); DROP TABLE players;--")];
    open(&folder).unwrap().store(&accounts, &[]).unwrap();
    assert_eq!(open(&folder).unwrap().accounts(), accounts);

    let bytes = read_file(&folder.path().join("players.sqlite"), 1 << 20).unwrap().unwrap();
    let (text, token) = (String::from_utf8_lossy(&bytes), token(1));
    assert!(text.contains("Ann") && !text.contains(token.reveal()));
    assert!(!format!("{token:?}").contains(token.reveal()));
}

/// A database of an older schema, with Ann in it, after these statements.
fn upgraded(version: usize, statements: &str) -> Stored {
    let (folder, ann) = (tempfile::tempdir().unwrap(), [account(1, "Ann")]);
    let mut old = Connection::open(folder.path().join("players.sqlite")).unwrap();
    old.execute_batch(&MIGRATIONS[..version].join(";")).unwrap();
    old.pragma_update(None, "user_version", version as u32).unwrap();
    insert(&mut old, &ann, &[]).unwrap();
    old.execute_batch(statements).unwrap();
    drop(old);
    let database = open(&folder).unwrap();
    assert_eq!(database.accounts(), ann);
    database.read().unwrap()
}

#[test]
fn each_older_schema_is_upgraded_and_only_a_class_is_closed() {
    for (version, statements, door) in [
        (1, "", (false, false)),
        (2, "UPDATE lobby SET closed = 1", (true, false)),
        (3, "UPDATE players SET listed = 1", (false, true)),
        (3, "UPDATE players SET listed = 1; UPDATE lobby SET closed = 1", (true, true)),
        (3, "UPDATE lobby SET closed = 1, listed_only = 1", (false, true)),
    ] {
        let room = upgraded(version, statements).room;
        assert_eq!((room.closed, room.listed_only), door, "{statements}");
    }
}

#[test]
fn an_upgraded_tournament_keeps_the_time_that_it_had_when_the_log_was_written_or_play_was_paused() {
    let tournament = "INSERT INTO tournaments VALUES (1, 3, 3, 3, 10, 1060000, 1);";
    for (more, seconds, paused) in [
        ("", 60, false),
        ("UPDATE lobby SET held_since = 1020000", 40, true),
        ("UPDATE lobby SET last_ended = 1", 0, false),
    ] {
        let room = upgraded(3, &format!("{tournament} {more}")).room;
        assert_eq!((room.tournament_left.as_secs(), room.host_paused), (seconds, paused));
    }
}

#[test]
fn a_copy_of_the_file_alone_is_whole_while_it_is_open() {
    let [folder, backup] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut database, ann) = (open(&folder).unwrap(), [account(1, "Ann")]);
    database.store(&ann, &[]).unwrap();
    let bytes = read_file(&folder.path().join("players.sqlite"), 1 << 20).unwrap().unwrap();
    replace_file(&backup.path().join("players.sqlite"), &bytes).unwrap();
    assert_eq!(open(&backup).unwrap().accounts(), ann);
}

#[test]
fn a_batch_is_stored_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let mut players = open(&folder).unwrap();
    assert!(players.store(&[account(1, "Ann"), account(2, "Ann")], &[]).is_err());
    assert_eq!(players.accounts(), []);
}

#[test]
fn a_newer_or_damaged_database_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || open(&folder).unwrap_err().to_string();
    open(&folder).unwrap().connection.pragma_update(None, "user_version", 9).unwrap();
    assert!(refusal().ends_with("its schema is version 9, which needs a newer tictactoe"));
    replace_file(&folder.path().join("players.sqlite"), &[b'x'; 4096]).unwrap();
    assert!(refusal().ends_with("players.sqlite: file is not a database"));
}

#[cfg(unix)]
#[test]
fn a_host_key_that_others_can_read_gets_a_warning() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let files = crate::HostFiles::in_folder(folder.path());
    files.renew_key().unwrap();
    assert_eq!(files.key_warning(), None);
    // A drive with no modes shows every file like this.
    let open_to_all = PermissionsExt::from_mode(0o777);
    std::fs::set_permissions(folder.path().join("host.key"), open_to_all).unwrap();
    assert!(files.key_warning().unwrap().contains("other users may be able to read"));
}
