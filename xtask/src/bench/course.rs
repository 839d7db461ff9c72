//! A course to build: the same lessons on every run, made of true claims and the article's sentences or varied ones.

use engine::Position;

use super::blocks::{Diagram, FORMULA, replay};
use super::prose::Prose;

const LESSON_BYTES: usize = 15_000;
const LESSONS_IN_CHAPTER: usize = 50;
/// With the title, ten headings.
const SECTIONS: usize = 9;

pub(super) struct Course {
    pub(super) length: usize,
    /// If there are none, the words are made up.
    sentences: Vec<String>,
    diagrams: Vec<Diagram>,
}

pub(super) struct Lesson {
    /// The chapter's folder.
    pub(super) chapter: String,
    pub(super) file: String,
    pub(super) title: String,
    pub(super) markdown: String,
}

impl Course {
    pub(super) fn new(length: usize, article: &str) -> Course {
        let prose = article.lines().filter(|line| line.starts_with(|sign: char| ('А'..='Я').contains(&sign)));
        let sentences = prose
            .flat_map(|line| line.split_inclusive(". "))
            .filter(|sentence| !sentence.contains(['[', '*']))
            // Beside a chance diagram it would be false. The captions give the checker its work.
            .filter(|sentence| !words::states_something(sentence));
        Course {
            length,
            sentences: sentences.map(|sentence| sentence.trim().to_owned()).collect(),
            diagrams: Position::all().filter_map(Diagram::of).collect(),
        }
    }

    /// With words for a search index, whose size depends on the vocabulary, and with more kinds of work: checked
    /// sentences beside each diagram, a formula and a replay.
    pub(super) fn varied(length: usize) -> Course {
        Course::new(length, "")
    }

    pub(super) fn lessons(&self) -> impl Iterator<Item = Lesson> {
        (0..self.length).map(|number| self.lesson(number))
    }

    fn sentence(&self, prose: &mut Prose) -> String {
        match self.sentences.len() {
            0 => prose.sentence(),
            count => self.sentences[prose.pick(count)].clone(),
        }
    }

    fn lesson(&self, number: usize) -> Lesson {
        let (mut prose, is_varied) = (Prose(number as u64), self.sentences.is_empty());
        let title = if is_varied { prose.phrase(3) } else { format!("Урок {number}") };
        let (chapter, file) = place(prose.pick(self.length));
        let mut markdown = format!(
            "# {title}\n\nСначала повторите [другой урок](../{chapter}/{file}#часть-1-разбор-позиции).\n\n"
        );
        for section in 1..=SECTIONS {
            // Other lessons link to the first.
            let heading = if is_varied && section > 1 {
                prose.phrase(3)
            } else {
                "Разбор позиции".to_owned()
            };
            markdown += &format!("## Часть {section}. {heading}\n\n");
            let mut diagram = (section % 2 == 0).then(|| &self.diagrams[prose.pick(self.diagrams.len())]);
            while markdown.len() < LESSON_BYTES * section / SECTIONS - 250 || diagram.is_some() {
                let [first, second, third, last] = [(); 4].map(|()| self.sentence(&mut prose));
                let statements = diagram.filter(|_| is_varied).map_or("", |diagram| &diagram.statements);
                markdown += &format!("{statements}{first} **{second}** {third} {last}\n\n");
                markdown.extend(diagram.take().map(|diagram| diagram.block.as_str()));
            }
            match section {
                3 if is_varied => markdown += FORMULA,
                5 if is_varied => markdown += &replay(&mut prose),
                _ => {}
            }
        }
        let (chapter, file) = place(number);
        Lesson { chapter, file, title, markdown }
    }
}

fn place(number: usize) -> (String, String) {
    (format!("chapter-{}", number / LESSONS_IN_CHAPTER), format!("lesson-{number}.md"))
}
