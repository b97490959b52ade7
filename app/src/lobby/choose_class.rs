//! The questions that pick a teacher's class. A slip of the hand must not make a new one.

use std::io::{BufRead, Write};
use std::path::Path;

use frontend::{console, words};
use lobby::{Class, ClassName};

use crate::failure::Failure;

/// Lists the classes, and asks for one of them or a new one, unless that is `wanted` already.
/// `None` if the teacher quits.
pub(super) fn choose(home: &Path, mut wanted: Option<Class>) -> Result<Option<Class>, Failure> {
    let classes = numbered(Class::all(home)?);
    let question = if classes.is_empty() {
        say(format!("There is no class in {} yet.", home.display()))?;
        "Type your class's name, such as 7B, and press Enter:"
    } else {
        say(format!("Your classes, in {}:", home.display()))?;
        for (number, class) in &classes {
            say(format!("  {number}) {}", class.name))?;
        }
        "Type a class's number, or a new class's name, and press Enter:"
    };
    loop {
        if let Some(class) = wanted.take() {
            if !class.is_new {
                return Ok(Some(class));
            }
            let prompt = format!("Make a new class called {}? Type yes or no:", class.name);
            let Some(answer) = ask(&prompt)? else { return Ok(None) };
            if ["y", "yes"].contains(&answer.to_lowercase().as_str()) {
                return Ok(Some(class));
            }
        }
        let Some(answer) = ask(question)? else { return Ok(None) };
        if let Some((_, class)) = classes.iter().find(|(number, _)| *number == answer) {
            return Ok(Some(class.clone()));
        }
        match answer.parse::<ClassName>() {
            Ok(name) => wanted = Some(Class::find(home, &name)?),
            Err(why) => say(words::sentence(why))?,
        }
    }
}

/// A number that is some class's name is skipped, so that no answer means two classes.
fn numbered(classes: Vec<Class>) -> Vec<(String, Class)> {
    let numbers = (1_usize..).map(|number| number.to_string());
    let free = numbers.filter(|number| classes.iter().all(|class| class.name != *number));
    free.zip(classes.iter().cloned()).collect()
}

/// The next line. `None` for `q`, and at the end of the input.
pub(super) fn ask(prompt: &str) -> Result<Option<String>, Failure> {
    say(prompt)?;
    let line = console::input().split(b'\n').next().transpose()?;
    let answer = line.map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned());
    Ok(answer.filter(|answer| !answer.eq_ignore_ascii_case("q")))
}

pub(super) fn say(text: impl AsRef<str>) -> Result<(), Failure> {
    writeln!(console::output(), "{}", console::printable(text.as_ref())).map_err(Failure::of_output)
}
