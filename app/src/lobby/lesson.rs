//! `lesson`: one class's lobby, with the host's page opened.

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
    let folder = &class.folder;
    let link = web::host_links(folder, false)?.remove(0);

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
    open_in_browser(args, link);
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

pub(super) fn open_in_browser(args: &LessonArgs, link: String) {
    if args.no_open {
        return;
    }
    // The program that opens a browser may not return until that is closed.
    std::thread::spawn(move || {
        if open::that(link).is_err() {
            console::tell("No browser could be opened. Open the link to the host's page in one.");
        }
    });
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
