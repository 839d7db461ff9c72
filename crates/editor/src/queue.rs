//! What the builder has yet to be told and asked. It gets one request at a time, so keys never pile up behind it.

use std::collections::VecDeque;

use crate::files::{self, Changes, Tree};
use crate::protocol::{Job, Request};

/// What follows every change, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Routine {
    #[default]
    Preview,
    Outline,
    Check,
    Done,
}

#[derive(Default)]
pub(crate) struct Queue {
    /// False until the builder has had the whole course.
    has_course: bool,
    unsent: Changes,
    routine: Routine,
    /// What the author asked for. It goes before the routine.
    asked: VecDeque<Job>,
    running: Option<Job>,
    /// The running job is about a course that has since been closed.
    is_running_void: bool,
}

impl Queue {
    pub(crate) fn start_course(&mut self) {
        let running = self.running.take();
        *self = Queue { is_running_void: running.is_some(), running, ..Queue::default() };
    }

    pub(crate) fn note(&mut self, changes: &Changes) {
        self.unsent.extend(changes.clone());
        self.preview_again();
    }

    pub(crate) fn preview_again(&mut self) {
        self.routine = Routine::Preview;
    }

    pub(crate) fn ask(&mut self, job: Job) {
        self.asked.push_back(job);
    }

    /// Whether the builder's last word is about today's files.
    pub(crate) fn is_current(&self) -> bool {
        self.has_course && self.unsent.is_empty()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_none()
    }

    /// `page` is the one to preview.
    pub(crate) fn next(&mut self, files: &Tree, page: &str) -> Option<Request> {
        if self.running.is_some() {
            return None;
        }
        let job = self.asked.pop_front().or_else(|| self.next_in_routine(page))?;
        self.running = Some(job.clone());
        let unsent = std::mem::take(&mut self.unsent);
        let is_fresh = !std::mem::replace(&mut self.has_course, true);
        Some(Request { is_fresh, changes: if is_fresh { files::whole(files) } else { unsent }, job })
    }

    fn next_in_routine(&mut self, page: &str) -> Option<Job> {
        let (job, next) = match self.routine {
            Routine::Preview => (Job::Preview(page.to_owned()), Routine::Outline),
            Routine::Outline => (Job::Outline, Routine::Check),
            Routine::Check => (Job::Check, Routine::Done),
            Routine::Done => return None,
        };
        self.routine = next;
        Some(job)
    }

    /// Whether the reply is still wanted.
    pub(crate) fn finish(&mut self) -> bool {
        self.running = None;
        !std::mem::take(&mut self.is_running_void)
    }

    pub(crate) fn go_on_checking(&mut self) {
        if self.routine == Routine::Done {
            self.routine = Routine::Check;
        }
    }

    /// The next builder will know nothing. The job that was running is dropped, as it might crash that one too.
    pub(crate) fn lose_builder(&mut self) -> Option<Job> {
        self.has_course = false;
        let job = self.running.clone();
        job.filter(|_| self.finish())
    }
}
