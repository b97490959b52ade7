use super::*;

#[test]
fn a_listed_pupil_is_not_kept_and_another_class_makes_nobody_forgotten() {
    let mut user = User::ann();
    user.told(json!({"type": "error", "code": "unknown_token", "message": "Who?"}));
    user.told(json!({"type": "recognized", "players": [null]}));
    let mut pupil = signed_in(Value::Null);
    (pupil["token"], pupil["listed"]) = (json!("slip"), json!(true));
    user.told(pupil).told(json!({"type": "signed_out"}));
    assert_eq!(user.sent("recognize").pop().unwrap()["tokens"], json!(["secret"]));
}

#[test]
fn a_nickname_that_looks_like_a_code_is_asked_about() {
    for (keys, kind, field) in [("↓\n", "use_code", "code"), ("↓↓\n", "sign_in", "name")] {
        let mut user = User::ann();
        user.told(json!({"type": "signed_out"}))
            .told(json!({"type": "recognized", "players": [null]}));
        user.press("Matthew Grant\n");
        user.told(json!({"type": "recognized", "players": [null], "looks_like_code": true}));
        assert!(user.sees("looks like a code").sent("sign_in").is_empty());
        assert_eq!(user.press(keys).sent(kind).pop().unwrap()[field], "Matthew Grant");
    }
}

#[test]
fn a_class_is_asked_for_its_code_first_and_for_a_nickname_only_if_visitors_may_come_in() {
    for listed_only in [true, false] {
        let mut user = User::ann();
        let door = json!({"type": "recognized", "players": [null], "class_list": true, "listed_only": listed_only});
        user.told(json!({"type": "signed_out"})).told(door).sees("code on your slip");
        assert_eq!(user.text().contains("Use a nickname instead"), !listed_only);
        assert_eq!(
            user.press("Ann Lee\n").sent("use_code"),
            [json!({"type": "use_code", "code": "Ann Lee"})]
        );
    }
}

#[test]
fn a_pupil_can_sign_out_in_a_pause() {
    let mut ann = User::ann();
    ann.told(json!({"type": "held", "held": true})).sees("sign out").press("o");
    assert_eq!(ann.sent("sign_out").len(), 1);
    ann.told(json!({"type": "signed_out"})).sees("Nickname");
}
