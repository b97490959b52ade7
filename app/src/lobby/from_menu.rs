//! `host a lesson`: a lesson for a teacher who has double-clicked the program, and types no command.

use std::io::BufRead;
use std::path::Path;

use clap::Parser;
use frontend::{console, words};
use lobby::Class;
use web::{ServeError, Server};

use super::args::LessonArgs;
use super::choose_class::{ask, choose, say};
use super::{home_of_classes, lesson};
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(crate) fn host_a_lesson(dir: Option<&Path>) -> Result<(), Failure> {
    // With no arguments, this takes the defaults and the environment's variables.
    let mut args = LessonArgs::try_parse_from(["lesson"]).map_err(Failure::usage)?;
    say("\nHost a lesson\n")?;
    let Some(class) = choose(&home_of_classes(dir)?, None)? else { return Ok(()) };
    let Some(server) = open(&mut args, &class)? else { return Ok(()) };
    class.make_private()?;

    let address = server.address_for_pupils().map(str::to_owned);
    show(&class, address.as_deref(), &args)?;
    std::thread::spawn(move || {
        for _ in console::input().split(b'\n').map_while(Result::ok) {
            if let Err(Failure::Failed(why)) = show(&class, address.as_deref(), &args) {
                console::tell(words::sentence(why));
            }
        }
    });
    console::hand_over_interrupts();
    server.run();
    Ok(())
}

/// While the port is in use, the teacher may free it or pick another. `None` if they quit.
fn open(args: &mut LessonArgs, class: &Class) -> Result<Option<Server>, Failure> {
    loop {
        let port = match Server::open(&lesson::options(args, class, fresh_seed()?)) {
            Err(ServeError::PortTaken(address)) => address.port(),
            opened => return Ok(Some(opened?)),
        };
        let prompt = format!(
            "\nPort {port} is in use, perhaps by the last lesson.\n\
             Close that lesson's window, and press Enter to try again.\n\
             Or type another port, such as 8081. This class's slips then need it too:"
        );
        let Some(answer) = ask(&prompt)? else { return Ok(None) };
        args.listen.set_port(answer.parse().unwrap_or(port));
    }
}

/// Opens the host's page, and says all that the teacher needs while the lesson runs.
fn show(class: &Class, address: Option<&str>, args: &LessonArgs) -> Result<(), Failure> {
    let link = lesson::open_host_page(args, class)?;
    say(format!(
        "\nThe lesson of {} is running. Leave this window open.\n\n\
         Pupils go to:  {}\n\
         Kept in:       {}\n\n\
         Press Enter to open the host's page again. Or open this link, which works once:\n\
         {link}\n\n\
         To stop, press `End the lesson` on the host's page, and then Ctrl-C here.\n",
        class.name,
        address.unwrap_or("no address, since only this computer can connect"),
        class.folder.display(),
    ))
}
