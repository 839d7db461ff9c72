//! All of the generator that touches a disk: a course's folders as [`site::Files`], and the output folder.

mod folders;
mod new_files;
mod output;
mod single_file;
mod walk;

pub use folders::{Folders, Reader, open, read_templates};
pub use new_files::{NotWritten, write_new};
pub use output::{ExportFile, abandon_builds, build, name_in_content};
pub use single_file::read_start;
