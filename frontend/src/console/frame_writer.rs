use std::io::{self, Write};

/// Gathers a frame and sends it in one write, with basic colours in their basic form.
///
/// The drawing library spells even red as one of 256 colours, `ESC[38;5;1m`, which a 16-colour
/// terminal may not know. `ESC[31m` is the same colour everywhere.
#[derive(Debug, Default)]
pub(super) struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = String::from_utf8_lossy(&self.0).into_owned();
        self.0.clear();
        for colour in 0..8 {
            frame = frame.replace(&format!("\x1b[38;5;{colour};"), &format!("\x1b[3{colour};"));
        }
        let mut out = io::stdout().lock();
        // Only a terminal that has been closed fails here, and its input then ends the program.
        // The drawing library would panic as it tried to report the error.
        let _ = out.write_all(frame.as_bytes()).and_then(|()| out.flush());
        Ok(())
    }
}
