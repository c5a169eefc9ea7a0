//! One student's code, copied to a private folder, and the programs that it makes.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::class::Student;
use super::download::Content;
use super::resubmission::{original_name, versions};
use crate::student::build::tokens::tokens;
use crate::student::build::{Language, Source, source_text};
use crate::student::process::private_folder;

pub(super) struct Project {
    pub programs: Vec<StudentProgram>,
    /// Each version of the work has its own.
    _folders: Vec<TempDir>,
}

/// Its files are given by their places among the student's.
pub(super) struct StudentProgram {
    pub file: usize,
    pub source: Source,
    /// All that it may be built from.
    parts: BTreeSet<usize>,
    /// The parts that have changed, if an earlier program has the same `file`.
    pub new_parts: Vec<usize>,
}

/// A source file or a header.
struct CodeFile<'a> {
    index: usize,
    path: PathBuf,
    bytes: &'a [u8],
    text: String,
    language: Option<Language>,
    /// The files that it includes or imports.
    uses: BTreeSet<usize>,
}

impl Project {
    /// A program that a resubmission leaves as it was counts once.
    pub(super) fn of(student: &Student) -> io::Result<Self> {
        let (mut programs, mut folders) = (Vec::<StudentProgram>::new(), Vec::new());
        for version in versions(&student.files) {
            let folder = private_folder()?;
            for mut program in programs_in(student, &version, folder.path())? {
                let earlier = programs.iter().rfind(|it| it.file == program.file);
                if let Some(earlier) = earlier {
                    program.new_parts.extend(program.parts.difference(&earlier.parts));
                }
                if earlier.is_none() || !program.new_parts.is_empty() {
                    programs.push(program);
                }
            }
            folders.push(folder);
        }
        Ok(Self { programs, _folders: folders })
    }
}

/// Copies one version of the work to `folder`, and finds its programs.
fn programs_in(
    student: &Student,
    version: &[usize],
    folder: &Path,
) -> io::Result<Vec<StudentProgram>> {
    let mut files = copy_code(student, version, folder)?;
    for at in 0..files.len() {
        files[at].uses = match files[at].language {
            Some(Language::Python) => imported_by(&files[at], &files),
            Some(Language::Java) => BTreeSet::new(),
            _ => included_by(&files[at], &files, folder)?,
        };
        files[at].uses.remove(&at);
    }
    let is_used = |at: usize| files.iter().any(|it| it.uses.contains(&at));
    let sources = Vec::from_iter((0..files.len()).filter(|&at| files[at].language.is_some()));
    let (programs, parts): (Vec<usize>, Vec<usize>) = sources.iter().partition(|&&at| {
        let CodeFile { path, text, language, .. } = &files[at];
        sources.len() == 1
            || match language {
                Some(Language::Python) => {
                    text.contains("__main__") || !is_used(at) && !path.ends_with("__init__.py")
                }
                _ => !is_used(at) && reaches_main(at, &files),
            }
    });
    let program = |&at: &usize| {
        let file = &files[at];
        let language = file.language?;
        // A part belongs to the programs that lie nearest to it.
        let is_companion = |part: &CodeFile<'_>| {
            let nearest = programs.iter().map(|&it| nearness(&files[it].path, &part.path)).max();
            (part.language == Some(language)
                || (language, part.language) == (Language::Cpp, Some(Language::C)))
                && nearest == Some(nearness(&file.path, &part.path))
        };
        let companions = Vec::from_iter(
            parts.iter().copied().filter(|&it| !is_used(it) && is_companion(&files[it])),
        );
        // Python finds its modules in the readable folders.
        let modules = reached([at], &files).into_iter().filter_map(|it| files[it].path.parent());
        let source = Source {
            home: file.path.parent().map(Path::to_owned),
            companions: companions.iter().map(|&it| files[it].path.clone()).collect(),
            readable: [folder].into_iter().chain(modules).map(Path::to_owned).collect(),
            ..Source::new(&file.path, language, file.bytes)
        };
        // Java finds a class by its name, even in a file that has a `main` of its own.
        let is_java = |at: &usize| files[*at].language == Some(Language::Java);
        let classes = (0..files.len()).filter(|it| is_java(&at) && is_java(it));
        let parts = reached([at].into_iter().chain(companions).chain(classes), &files);
        let parts = parts.into_iter().map(|it| files[it].index).collect();
        Some(StudentProgram { file: file.index, source, parts, new_parts: Vec::new() })
    };
    Ok(programs.iter().filter_map(program).collect())
}

/// The copies are in UTF-8, as Visual Studio's own headers often are not.
fn copy_code<'a>(
    student: &'a Student,
    version: &[usize],
    folder: &Path,
) -> io::Result<Vec<CodeFile<'a>>> {
    let mut files = Vec::new();
    for &index in version {
        let file = &student.files[index];
        let Content::Code(bytes) = &file.content else { continue };
        // On Windows, a name with a colon would lead to another drive.
        let own = PathBuf::from_iter(file.path.iter().map(|name| name.replace([':', '\0'], "_")));
        let (mut path, text) = (folder.join(&own), source_text(bytes));
        if path.exists() {
            path = folder.join(format!(".{index}")).join(own);
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, &text)?;
        let language = Language::of(&path);
        files.push(CodeFile { index, path, bytes, text, language, uses: BTreeSet::new() });
    }
    // Python and Java find a helper only under its own name.
    for file in files.iter().filter(|it| matches!(it.language, Some(Language::Python))) {
        let original = file.path.with_file_name(original_name(&file.path));
        if !original.exists() {
            fs::copy(&file.path, original)?;
        }
    }
    for file in files.iter_mut().filter(|it| it.language == Some(Language::Java)) {
        let original = file.path.with_file_name(original_name(&file.path));
        if !original.exists() {
            fs::rename(std::mem::replace(&mut file.path, original), &file.path)?;
        }
    }
    Ok(files)
}

/// How many folders the two have in common.
fn nearness(one: &Path, other: &Path) -> usize {
    let [one, other] = [one, other].map(|it| it.parent().unwrap_or(it));
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// An IDE finds a header in any folder of the project, and Windows in any letter case. Where the
/// compiler would not, a header that passes it on is put in the place where the compiler looks.
fn included_by(
    file: &CodeFile<'_>,
    files: &[CodeFile<'_>],
    root: &Path,
) -> io::Result<BTreeSet<usize>> {
    let mut included = BTreeSet::new();
    for pair in
        tokens(&file.text).windows(2).filter(|it| it[0].is_directive && it[0].text == "include")
    {
        let Some(name) = pair[1].text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) else {
            continue;
        };
        let wanted = normalized(&file.path.with_file_name(name));
        let last = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let is_named = |path: &Path| {
            path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(last))
                || original_name(path).eq_ignore_ascii_case(last)
        };
        let named =
            (0..files.len()).filter(|&at| files[at].path != file.path && is_named(&files[at].path));
        let rank = |&at: &usize| (files[at].path == wanted, nearness(&files[at].path, &file.path));
        let Some(found) = named.max_by_key(rank) else { continue };
        included.insert(found);
        if wanted.starts_with(root) && !wanted.exists() {
            fs::create_dir_all(wanted.parent().unwrap_or(root))?;
            fs::write(wanted, format!("#include \"{}\"\n", files[found].path.display()))?;
        }
    }
    Ok(included)
}

fn normalized(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            Component::ParentDir => drop(path.pop()),
            part => path.push(part),
        }
        path
    })
}

fn imported_by(file: &CodeFile<'_>, files: &[CodeFile<'_>]) -> BTreeSet<usize> {
    let statements =
        file.text.split(['\n', ';']).map(|it| it.split('#').next().unwrap_or(it).trim_start());
    let imports = statements.filter(|it| it.starts_with("import ") || it.starts_with("from "));
    let words: BTreeSet<&str> =
        imports.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let is_imported = |module: &CodeFile<'_>| {
        original_name(&module.path).strip_suffix(".py").is_some_and(|name| words.contains(name))
    };
    (0..files.len()).filter(|&at| is_imported(&files[at])).collect()
}

/// Whether the file has a `main`, or includes one that has.
fn reaches_main(start: usize, files: &[CodeFile<'_>]) -> bool {
    let has_main =
        |at: usize| tokens(&files[at].text).iter().any(|it| ["main", "_tmain"].contains(&it.text));
    reached([start], files).into_iter().any(has_main)
}

/// These files, and all that they use in turn.
fn reached(starts: impl IntoIterator<Item = usize>, files: &[CodeFile<'_>]) -> BTreeSet<usize> {
    let mut waiting = Vec::from_iter(starts);
    let mut seen = BTreeSet::from_iter(waiting.iter().copied());
    while let Some(at) = waiting.pop() {
        waiting.extend(files[at].uses.iter().filter(|&&it| seen.insert(it)));
    }
    seen
}
