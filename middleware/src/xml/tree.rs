//! XML text as a tree of elements, with letter case, namespaces and comments gone.

use backend::{Problem, quoted};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// The deepest nesting. Real files reach five.
const MAX_DEPTH: usize = 32;

/// The most attributes on one element.
const MAX_ATTRIBUTES: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) line: u32,
    pub(super) text: String,
    pub(super) children: Vec<Element>,
    attributes: Vec<(String, String)>,
}

impl Element {
    /// The first of `names` that is an attribute, or a child element's text, and is not empty.
    pub(super) fn value(&self, names: &[&str]) -> Option<&str> {
        for wanted in names {
            let attributes = self.attributes.iter().map(|(name, value)| (name, value));
            let children = self.children.iter().map(|child| (&child.name, &child.text));
            for (name, value) in attributes.chain(children) {
                if name == wanted && !value.trim().is_empty() {
                    return Some(value.trim());
                }
            }
        }
        None
    }

    /// Reads a value if it is there. `what` completes "… is not".
    pub(super) fn read<T>(
        &self,
        names: &[&str],
        what: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Some(text) = self.value(names) else { return Ok(None) };
        let message = || format!("in {}, {} is not {what}", self.tag(), quoted(text));
        parse(text).map(Some).ok_or_else(|| Problem::new("bad_value", Some(self.line), message()))
    }

    /// The outermost elements that `wanted` accepts, this one included, in document order.
    pub(super) fn find(&self, wanted: &impl Fn(&Element) -> bool) -> Vec<&Element> {
        if wanted(self) {
            return vec![self];
        }
        self.children.iter().flat_map(|child| child.find(wanted)).collect()
    }

    /// This element and all that are inside it, in document order.
    pub(super) fn all(&self) -> Vec<&Element> {
        std::iter::once(self).chain(self.children.iter().flat_map(Element::all)).collect()
    }

    /// The element's name, fit for a message.
    pub(super) fn tag(&self) -> String {
        quoted(&format!("<{}>", self.name))
    }
}

/// The encoding that the `<?xml … ?>` line names. That line is ASCII in every 8-bit encoding.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let end = bytes.iter().position(|&byte| byte == b'>')?;
    let first_tag = str::from_utf8(&bytes[..=end]).ok()?.trim_start();
    match Reader::from_str(first_tag).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}

/// The root element. No entity is expanded beyond XML's own five and numbered characters.
pub(super) fn parse(text: &str) -> Result<Element, Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    // The elements that are open, inside one that stands for the document.
    let mut open = vec![Element::default()];
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&b| b == b'\n').count() as u32;
        counted = position;
        let step = match reader.read_event() {
            Ok(Event::Eof) => return root_of(open).map_err(|why| malformed(line, &why)),
            Ok(event) => take(event, line, &mut open),
            Err(error) => Err(error.to_string()),
        };
        step.map_err(|why| malformed(line, &why))?;
    }
}

fn take(event: Event, line: u32, open: &mut Vec<Element>) -> Result<(), String> {
    let text = match event {
        Event::Start(_) if open.len() > MAX_DEPTH => {
            return Err(format!("elements are nested deeper than the limit of {MAX_DEPTH}"));
        }
        Event::Start(start) => return element(&start, line).map(|element| open.push(element)),
        Event::End(_) => {
            let closed = open.pop();
            open.last_mut()
                .ok_or("an element is closed that was never opened")?
                .children
                .extend(closed);
            return Ok(());
        }
        Event::DocType(declaration) if declaration.contains("<!ENTITY") => {
            return Err("it declares entities, which are never expanded".into());
        }
        Event::DocType(declaration) if declares_a_default(&declaration) => {
            return Err("its <!ATTLIST> gives an attribute a default, which is never applied; write the value on the element".into());
        }
        Event::Text(text) => text.to_string(),
        Event::CData(text) => text.to_string(),
        Event::GeneralRef(name) => unescaped(&format!("&{};", &*name))?,
        _ => return Ok(()),
    };
    if let Some(element) = open.last_mut() {
        element.text += &text;
    }
    Ok(())
}

/// In an attribute list, only a default stands in quotes.
fn declares_a_default(doctype: &str) -> bool {
    let mut lists = doctype.split("<!ATTLIST").skip(1);
    lists.any(|list| list.chars().find(|c| "\"'>".contains(*c)).is_some_and(|first| first != '>'))
}

fn element(start: &BytesStart, line: u32) -> Result<Element, String> {
    let mut attributes = Vec::new();
    for attribute in start.attributes() {
        let attribute = attribute.map_err(|error| error.to_string())?;
        if attributes.len() == MAX_ATTRIBUTES {
            return Err(format!(
                "an element has more attributes than the limit of {MAX_ATTRIBUTES}"
            ));
        }
        if attribute.key.as_namespace_binding().is_none() {
            // XML reads a line break or a tab in a value as a space, unless it is written `&#9;`.
            let value = unescaped(&attribute.value.replace(['\n', '\t'], " "))?;
            attributes.push((plain(attribute.key.local_name().as_ref()), value));
        }
    }
    Ok(Element { name: plain(start.local_name().as_ref()), line, attributes, ..Element::default() })
}

/// The parser ends cleanly on a file that was cut short, and accepts text after the root.
fn root_of(mut open: Vec<Element>) -> Result<Element, String> {
    let mut last = open.pop().unwrap_or_default();
    if !open.is_empty() {
        return Err(format!("the file ends before {} is closed", last.tag()));
    }
    let stray = last.text.contains(|c: char| !c.is_whitespace() && !"\u{FEFF}\x1A".contains(c));
    match last.children.pop() {
        Some(root) if last.children.is_empty() && !stray => Ok(root),
        Some(_) => Err("something stands outside the root element".into()),
        None => Err("it has no element".into()),
    }
}

/// `playerId`, `player_id` and `Player-ID` are one name.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace(['-', '_'], "")
}

fn unescaped(text: &str) -> Result<String, String> {
    unescape(text).map(String::from).map_err(|error| error.to_string())
}

fn malformed(line: u32, why: &str) -> Problem {
    // The parser's own messages quote the file.
    let why: String = why.chars().filter(|c| !c.is_control()).take(200).collect();
    Problem::new("malformed_xml", Some(line), format!("the XML cannot be read: {why}"))
}
