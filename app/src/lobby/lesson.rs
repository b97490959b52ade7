//! `lesson`: one class's lobby, with the host's page opened.

use std::ffi::OsString;
use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;

use frontend::console;
use lobby::Class;
use web::{Options, ServeError, Server};

use super::args::LessonArgs;
use super::choose_class::choose;
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(super) fn run(args: &LessonArgs, home: &Path) -> Result<(), Failure> {
    let Some(name) = &args.class else { return list_classes(home) };
    let mut class = Class::find(home, name)?;
    if class.is_new && console::is_terminal() {
        let Some(chosen) = choose(home, Some(class))? else { return Ok(()) };
        class = chosen;
    }
    let server =
        Server::open(&options(args, &class, fresh_seed()?)).map_err(|error| match error {
            ServeError::PortTaken(address) => port_taken(address),
            other => other.into(),
        })?;
    class.make_private()?;
    let link = open_host_page(args, &class)?;
    let folder = &class.folder;

    let newness = if class.is_new { " (a new class)" } else { "" };
    let lines = [
        server.invitation().to_owned(),
        format!("\nClass:        {}{newness}", class.name),
        format!("Folder:       {}", folder.display()),
        format!("Host's page:  {link}"),
        "That link works once, within five minutes. For a fresh one, run this in a second terminal:".to_owned(),
        format!("  tictactoe host --dir \"{}\"", folder.display()),
        "Press `End the lesson` on the host's page. Then Ctrl-C stops the server.".to_owned(),
    ];
    // A script may read the first line and close the pipe; the pupils still need their server.
    let _ = writeln!(console::output(), "{}", lines.join("\n"));
    server.run();
    Ok(())
}

pub(super) fn options(args: &LessonArgs, class: &Class, seed: u64) -> Options {
    Options {
        class: Some(class.name.clone()),
        origin: args.origin.clone(),
        ..Options::new(args.listen, class.folder.clone(), seed)
    }
}

/// Opens a fresh link to the host's page in a browser, unless that is not wanted, and returns the link.
pub(super) fn open_host_page(args: &LessonArgs, class: &Class) -> Result<String, Failure> {
    let link = web::host_links(&class.folder, false)?.remove(0);
    if args.no_open {
        return Ok(link);
    }
    // Except on Windows, every user can read a program's arguments, and could use the link first.
    let page: OsString = match cfg!(windows) {
        true => link.clone().into(),
        false => web::opening_page(&class.folder, &link)?.into(),
    };
    // The program that opens a browser may not return until that is closed.
    std::thread::spawn(move || {
        if open::that(page).is_err() {
            console::tell("No browser could be opened. Open the link to the host's page in one.");
        }
    });
    Ok(link)
}

fn port_taken(address: SocketAddr) -> Failure {
    let other = SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(8080));
    Failure::Failed(format!(
        "port {} is in use, perhaps by the last lesson. End that with Ctrl-C in its window. To run \
         both at once, add --listen {other}; this class's slips then need that port too",
        address.port()
    ))
}

fn list_classes(home: &Path) -> Result<(), Failure> {
    let classes = Class::all(home)?;
    for class in &classes {
        writeln!(console::output(), "{}", class.name).map_err(Failure::of_output)?;
    }
    match classes.first() {
        Some(class) => console::tell(format_args!(
            "To start a lesson, name its class, as in: tictactoe lesson \"{}\"",
            class.name
        )),
        None => console::tell(format_args!(
            "There is no class in {} yet. To start one, name it, as in: tictactoe lesson 7B",
            home.display()
        )),
    }
    Ok(())
}
