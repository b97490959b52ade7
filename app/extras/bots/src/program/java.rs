//! The user's Java, and the commands that compile and run a source file with it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Launch;

/// A Java that works.
#[derive(Debug)]
pub(crate) struct Java {
    home: PathBuf,
}

impl Java {
    pub(crate) fn find() -> Option<Java> {
        let mut java = Command::new("java");
        let output = java
            .args(["-XshowSettings:properties", "-version"])
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let text = String::from_utf8_lossy(&output.stderr);
        let home = text.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
        Some(Java { home: home.into() })
    }

    /// Compiles `copy`, which has the text of `file`, into `temporary`, and runs its main class.
    /// Java's own way to run a source file takes the first class for the main one.
    pub(crate) fn compiled(
        &self,
        file: &Path,
        copy: &Path,
        main: &MainClass,
        temporary: &Path,
    ) -> Launch {
        let folder = file.parent().unwrap_or(file);
        let top = folder.ancestors().nth(main.package.len()).unwrap_or(folder);
        let folders = [temporary, folder, top].map(Path::to_owned);
        let class_path =
            env::join_paths(folders.into_iter().chain(class_path())).unwrap_or_default();
        let mut launch = self.launch(file, temporary);

        let mut compiler = launch.words.clone();
        let flags = "-m jdk.compiler/com.sun.tools.javac.Main -proc:none -nowarn -Xmaxerrs 1 -Xprefer:source -encoding UTF-8 -cp";
        compiler.extend(flags.split(' ').map(OsString::from));
        compiler.extend([class_path.clone(), "-d".into(), temporary.into(), copy.into()]);
        launch.compiler = Some(compiler);

        let name = [&main.package[..], std::slice::from_ref(&main.name)].concat().join(".");
        launch.words.extend(["-cp".into(), class_path, name.into()]);
        launch
    }

    /// Leaves it to Java to make a program of `file`, which has no main class of the usual kind.
    pub(crate) fn source(&self, file: &Path, temporary: &Path) -> Launch {
        let mut launch = self.launch(file, temporary);
        launch.words.push(Path::new(".").join(file.file_name().unwrap_or_default()).into());
        launch
    }

    /// Lets a program use this Java.
    pub(crate) fn lend_to(&self, launch: &mut Launch) {
        // conda's Java lies among the libraries that it needs.
        let libraries = self.home.parent().filter(|folder| folder.ends_with("lib"));
        launch.reads.push(libraries.unwrap_or(&self.home).to_owned());
        launch.reads.extend(class_path());
        launch.path.push(self.home.join("bin"));
    }

    fn launch(&self, file: &Path, temporary: &Path) -> Launch {
        let mut in_temporary = OsString::from("-Djava.io.tmpdir=");
        in_temporary.push(temporary);
        // Otherwise Java keeps a file of statistics in /tmp.
        let words = vec![
            self.home.join("bin").join("java").into(),
            "-XX:-UsePerfData".into(),
            in_temporary,
        ];
        let mut launch = Launch::beside(file, words);
        self.lend_to(&mut launch);
        if cfg!(target_os = "linux") && !file.as_os_str().is_ascii() {
            // With no locale, as in a container, Java cannot read its own folder's name.
            launch.environment.push(("LC_ALL", "C.UTF-8".into()));
        }
        launch
    }
}

/// The libraries that the user has set up for Java.
fn class_path() -> Vec<PathBuf> {
    let paths = env::var_os("CLASSPATH").unwrap_or_default();
    env::split_paths(&paths).filter(|path| path.is_absolute()).collect()
}

/// The outermost class that has `main`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MainClass {
    package: Vec<String>,
    name: String,
    /// The public class, which the file must be named after.
    public: Option<String>,
}

impl MainClass {
    pub(crate) fn of(source: &str) -> Option<MainClass> {
        let code = code_only(source);
        let words: Vec<&str> = code.split_whitespace().collect();
        let (mut package, mut public, mut name) = (Vec::new(), None, None);
        let (mut depth, mut class, mut is_public) = (0, None, false);
        for pair in words.windows(2) {
            match (depth, pair[0], pair[1]) {
                (_, "{", _) => depth += 1,
                (_, "}", _) => depth -= 1,
                (0, "package", name) => package = name.split('.').map(str::to_owned).collect(),
                (0, "public", _) => is_public = true,
                (0, "class" | "enum" | "interface" | "record", found) => {
                    class = Some(found.to_owned());
                    if std::mem::take(&mut is_public) {
                        public.clone_from(&class);
                    }
                }
                (0, "void", "main") => return None,
                // A helper may have a `main` too, to test it.
                (1, "void", "main")
                    if name.is_none() || class == public || class.as_deref() == Some("Bot") =>
                {
                    name.clone_from(&class)
                }
                _ => {}
            }
        }
        Some(MainClass { package, name: name?, public })
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.java", self.public.as_ref().unwrap_or(&self.name))
    }
}

/// The names and braces of a source, with spaces between, less its comments and quoted text.
fn code_only(mut rest: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    while let Some(c) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let is_escape = rest.starts_with('\\') && open == close;
                let mut chars = rest.chars();
                chars.nth(usize::from(is_escape));
                rest = chars.as_str();
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            code.push(' ');
            continue;
        }
        match c {
            '{' | '}' => code.extend([' ', c, ' ']),
            _ if c.is_alphanumeric() || "_$.".contains(c) => code.push(c),
            _ => code.push(' '),
        }
        rest = &rest[c.len_utf8()..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_below_its_helpers() {
        let source = r#"package uni.ann; // class Old {
            class Board<T> { String s = "\" } void main("; char c = '{'; /* } */ }
            public final class Player { static class Inner {} public static void main(String[] a) {} }
            class Test { public static void main(String[] a) {} }"#;
        let main = MainClass::of(source).unwrap();
        assert_eq!(
            (main.package.join("."), main.file_name()),
            ("uni.ann".into(), "Player.java".into())
        );
        assert_eq!(main.name, "Player");
        assert_eq!(MainClass::of("class Board {}\nvoid main() {}"), None);
    }
}
