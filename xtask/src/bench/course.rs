//! A course to build: the same lessons on every run, made of the article's sentences and true claims.

use engine::{Position, Topic};
use view::position_block;

const LESSON_BYTES: usize = 15_000;
const LESSONS_IN_CHAPTER: usize = 50;
/// With the title, ten headings.
const SECTIONS: usize = 9;

pub(super) struct Course {
    pub(super) length: usize,
    sentences: Vec<String>,
    diagrams: Vec<String>,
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
            diagrams: Position::all().filter_map(diagram).collect(),
        }
    }

    pub(super) fn lessons(&self) -> impl Iterator<Item = Lesson> {
        (0..self.length).map(|number| self.lesson(number))
    }

    fn lesson(&self, number: usize) -> Lesson {
        let mut seed = number as u64;
        let mut pick = |bound: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (seed >> 33) as usize % bound
        };
        let title = format!("Урок {number}");
        let (chapter, file) = place(pick(self.length));
        let mut markdown = format!(
            "# {title}\n\nСначала повторите [другой урок](../{chapter}/{file}#часть-1-разбор-позиции).\n\n"
        );
        for section in 1..=SECTIONS {
            markdown += &format!("## Часть {section}. Разбор позиции\n\n");
            let mut diagram = (section % 2 == 0).then(|| &self.diagrams[pick(self.diagrams.len())]);
            while markdown.len() < LESSON_BYTES * section / SECTIONS - 250 || diagram.is_some() {
                let [first, second, third, last] =
                    [(); 4].map(|()| &self.sentences[pick(self.sentences.len())]);
                markdown += &format!("{first} **{second}** {third} {last}\n\n");
                markdown.extend(diagram.take().map(String::as_str));
            }
        }
        let (chapter, file) = place(number);
        Lesson { chapter, file, title, markdown }
    }
}

fn place(number: usize) -> (String, String) {
    (format!("chapter-{}", number / LESSONS_IN_CHAPTER), format!("lesson-{number}.md"))
}

fn diagram(position: Position) -> Option<String> {
    let topic = [Topic::Fork, Topic::Block, Topic::Win].into_iter().find(|topic| topic.fits(position))?;
    let cell = position.right_moves().first()?.name();
    let keys = format!(
        "move: {cell}\nclaim: {}\ncaption: Верный ход в этой позиции — {cell}.\n```\n\n",
        topic.name()
    );
    Some(position_block(position.board(), position.turn()).strip_suffix("```\n")?.to_owned() + &keys)
}
