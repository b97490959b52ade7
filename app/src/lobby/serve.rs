//! `serve` and `host`.

use std::io::Write;
use std::path::{Path, PathBuf};

use frontend::console;
use lobby::{Class, FOLDER, HostFiles};
use web::{Options, Server};

use super::args::ServeArgs;
use super::home_of_classes;
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(crate) fn serve(args: ServeArgs, folder: &Path) -> Result<(), Failure> {
    let mut options = Options::new(args.listen, folder.to_owned(), fresh_seed()?);
    options.origin = args.origin;
    let server = Server::open(&options)?;
    // A script may read the first line and close the pipe; the players still need their server.
    let _ = writeln!(console::output(), "{}", server.invitation());
    server.run();
    Ok(())
}

/// The first link goes to standard output by itself, so that a script can open it.
pub(crate) fn host(dir: Option<&Path>, new_key: bool) -> Result<(), Failure> {
    let links = web::host_links(&running_lobby(dir)?, new_key)?;
    writeln!(console::output(), "{}", links[0]).map_err(Failure::of_output)?;
    links[1..].iter().for_each(|link| console::tell(format_args!("On another device: {link}")));
    console::tell("The link works once, within five minutes.");
    Ok(())
}

/// The folder of saves, unless no lobby is running there and a class has a lesson.
fn running_lobby(dir: Option<&Path>) -> Result<PathBuf, Failure> {
    let saves = dir.unwrap_or(Path::new("."));
    let is_running = |folder: &Path| {
        HostFiles::in_folder(&folder.join(FOLDER)).addresses().is_ok_and(|all| !all.is_empty())
    };
    if is_running(saves) {
        return Ok(saves.to_owned());
    }
    let mut classes = Class::all(&home_of_classes(dir)?)?;
    classes.retain(|class| is_running(&class.folder));
    match classes.as_slice() {
        [] => Ok(saves.to_owned()),
        [class] => Ok(class.folder.clone()),
        [class, ..] => Err(Failure::Failed(format!(
            "several classes have a lesson; name one's folder, as in --dir \"{}\"",
            class.folder.display()
        ))),
    }
}
