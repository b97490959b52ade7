//! The examples in the protocol's page are checked against the types.

use serde_json::Value;

use super::*;

const PAGE: &str = include_str!("../../../../../docs/protocol.md");

/// The whole messages in the page: those that leave no part out.
fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let found = PAGE.lines().filter_map(|line| Some(line.split_at(line.find(r#"{"type""#)?)));
    found.filter(|(_, json)| !json.contains(",…"))
}

#[test]
fn each_example_of_a_server_message_is_exactly_what_would_be_sent() {
    let received: Vec<_> = examples().filter(|(before, _)| !before.contains('→')).collect();
    assert!(received.len() > 12);
    for (_, json) in received {
        assert_eq!(serde_json::from_str::<ServerMessage>(json).unwrap().to_json(), json);
    }
}

#[test]
fn each_example_of_a_client_message_is_understood() {
    let sent: Vec<_> = examples().filter(|(before, _)| before.contains('→')).collect();
    assert!(sent.len() > 4);
    for (_, json) in sent {
        let understood = serde_json::to_value(ClientMessage::parse(json).unwrap()).unwrap();
        let Ok(Value::Object(fields)) = serde_json::from_str(json) else { panic!("{json}") };
        assert!(fields.iter().all(|(name, value)| understood[name] == *value), "{json}");
    }
}

#[test]
fn a_client_can_read_what_a_newer_server_adds() {
    let read = |json| serde_json::from_str::<ServerMessage>(json).unwrap();
    assert!(read(r#"{"type":"fireworks","colour":"red"}"#) == ServerMessage::Other);
    let error = read(r#"{"type":"error","code":"new","message":"No.","more":1}"#);
    assert!(error == ServerMessage::Error { code: ErrorCode::Other, message: "No.".into() });
}
