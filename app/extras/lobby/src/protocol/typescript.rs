//! Generates the pages' types from the protocol's, and fails when the committed ones are stale.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::{
    ClientMessage, CodeSlip, HostMessage, HostState, ListPreview, MarksSheet, PlaySheet, QrPicture,
    ScreenState, ServerMessage,
};

const FILE: &str = "../web/browser/assets/lobby/protocol.d.ts";
const COMMAND: &str = "UPDATE_TYPES=1 cargo test -p lobby --lib typescript";

/// Names for parts of the generated types.
const PARTS: &str = r#"
/** The fields of each message, by its `type`. */
type ByType<All extends { type: string }> = { [One in All as One["type"]]: Omit<One, "type"> };

export type Requests = ByType<ClientMessage>;
export type Messages = ByType<ServerMessage>;
export type Cell = Game["moves"][number];
export type Rules = Pick<Game, "rows" | "columns" | "win">;
export type Page = Omit<Messages["players"], "players">;
export type PageRequest = Requests["list_players"];
"#;

/// Gathers the declaration of a type, and of every type in it, by name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_ours = T::output_path().is_some();
        if is_ours && !self.by_name.contains_key(&T::ident(&self.config)) {
            // One message a line keeps a change easy to read.
            let declaration = T::decl(&self.config).replace(r#" | { "type""#, "\n  | { \"type\"");
            let text = format!("\n{}export {declaration}\n", T::docs().unwrap_or_default());
            self.by_name.insert(T::ident(&self.config), text.replace(" \n", "\n"));
            T::visit_dependencies(self);
        }
    }
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    declarations.visit::<ClientMessage>();
    declarations.visit::<ServerMessage>();
    declarations.visit::<HostMessage>();
    declarations.visit::<HostState>();
    declarations.visit::<ScreenState>();
    declarations.visit::<CodeSlip>();
    declarations.visit::<ListPreview>();
    declarations.visit::<MarksSheet>();
    declarations.visit::<PlaySheet>();
    declarations.visit::<QrPicture>();
    let types: String = declarations.by_name.into_values().collect();
    format!(
        "// Generated from app/extras/lobby/src/protocol. Only the type checker reads it. To renew it, run\n\
         // {COMMAND}\n{PARTS}{types}"
    )
}

#[test]
#[expect(clippy::disallowed_methods)]
fn the_pages_types_are_those_of_the_protocol() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, generate()).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(generate().lines()), "{FILE} is stale; run {COMMAND}");
}
