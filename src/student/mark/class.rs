//! The students of a class, each with the files that they handed in.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::download::{self, Content, DownloadEntry, extension};
use super::layout::{
    Owner, Upload, names_class, names_teachers_document, names_work, stem, without_problem,
};
use crate::text::printable;

pub(crate) struct Class {
    pub students: Vec<Student>,
    /// The folders and zips around the class, if it lies in some.
    pub wrappers: Option<String>,
    /// The files that belong to no student.
    pub passed_over: Vec<String>,
    /// The files on disk that no output may replace.
    pub inputs: Vec<PathBuf>,
}

pub(crate) struct Student {
    /// No two are alike, even in lower case.
    pub name: String,
    /// The student's first file or folder in the class.
    pub(super) place: String,
    /// The place is a folder or a zip that no platform has named, so it may hold several students.
    pub(super) may_be_group: bool,
    pub(super) files: Vec<StudentFile>,
}

pub(super) struct StudentFile {
    /// Where the teacher finds it in the class.
    pub name: String,
    /// Where it lies among the student's own files, under the name that the student gave it.
    pub path: Vec<String>,
    pub upload: Option<Upload>,
    pub content: Content,
}

impl Class {
    /// `is_output` knows the files and folders that marking itself has written.
    pub(crate) fn read(path: &Path, is_output: &dyn Fn(&Path) -> bool) -> io::Result<Self> {
        let entries = without_outputs(download::read(path, is_output)?);
        let wrappers = wrappers(&entries);
        let depth = wrappers.len();
        let (inside, outside): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|it| it.path.len() > depth && it.path.starts_with(&wrappers));
        let has_platform = has_platform(&inside, depth);
        let has_numbers = has_problem_numbers(&inside, depth);
        let (mut owners, mut students) = (Vec::<Owner>::new(), Vec::<Student>::new());
        let (mut inputs, mut passed_over) = (vec![path.to_owned()], Vec::new());
        for entry in outside {
            passed_over.extend(matches!(entry.content, Content::Other).then(|| shown(&entry.path)));
            inputs.extend(
                entry
                    .on_disk
                    .filter(|_| entry.path.len() <= depth && wrappers.starts_with(&entry.path)),
            );
        }
        for entry in inside {
            let Some(owner) = owner(&entry, depth, has_platform, has_numbers) else {
                passed_over.push(shown(&entry.path));
                continue;
            };
            let known =
                owners.iter().rposition(|it| (&it.name, &it.id) == (&owner.name, &owner.id));
            let index = known.unwrap_or_else(|| {
                let (name, place) = (printable(&owner.name), shown(&entry.path[..=depth]));
                students.push(Student { name, place, may_be_group: false, files: Vec::new() });
                owners.push(owner.clone());
                owners.len() - 1
            });
            inputs.extend(entry.on_disk);
            if !matches!(entry.content, Content::Folder) {
                let path = [&owner.path, &entry.path[depth + 1..]].concat();
                let name = shown(&entry.path);
                let student = &mut students[index];
                student.may_be_group |=
                    entry.path.len() > depth + 1 && owner.id.is_empty() && owner.upload.is_none();
                student.files.push(StudentFile {
                    name,
                    path,
                    upload: owner.upload,
                    content: entry.content,
                });
            }
        }
        tell_names_apart(&mut students, &owners);
        let wrappers = (depth > 0).then(|| shown(&wrappers));
        Ok(Self { students, wrappers, passed_over, inputs })
    }
}

fn shown(path: &[String]) -> String {
    printable(&path.join("/"))
}

/// A folder goes too if it holds nothing else. The folder of reports may hold somebody's files.
fn without_outputs(mut entries: Vec<DownloadEntry>) -> Vec<DownloadEntry> {
    let outputs: Vec<_> =
        entries.extract_if(.., |it| matches!(it.content, Content::Output)).collect();
    entries.retain(|it| {
        !matches!(it.content, Content::Folder)
            || !outputs.iter().any(|output| output.path.starts_with(&it.path))
    });
    entries
}

/// `None` for the teacher's own files, and for those that a platform adds.
fn owner(
    entry: &DownloadEntry,
    depth: usize,
    has_platform: bool,
    has_numbers: bool,
) -> Option<Owner> {
    let name = &entry.path[depth];
    if has_platform && let Some(owner) = Owner::by_platform(name) {
        return Some(owner);
    }
    let is_loose = entry.path.len() == depth + 1;
    let is_teachers = ["csv", "xls", "xlsx", "ods", "toml"].contains(&extension(name).as_str())
        || names_teachers_document(name);
    if is_loose && matches!(entry.content, Content::Other) && (has_platform || is_teachers) {
        return None;
    }
    let is_folder = !is_loose || matches!(entry.content, Content::Folder);
    Some(Owner::by_stem(name, is_folder && extension(name) != "zip", has_numbers))
}

/// The names at this depth, without the loose files that cannot hold a program.
fn names_at(entries: &[DownloadEntry], depth: usize) -> BTreeSet<&str> {
    let is_stray =
        |it: &&DownloadEntry| it.path.len() == depth + 1 && matches!(it.content, Content::Other);
    entries
        .iter()
        .filter(|it| !is_stray(it))
        .filter_map(|it| Some(it.path.get(depth)?.as_str()))
        .collect()
}

/// Names such as `cs_2026_001_ann.c` and `cs_2026_002_bo.c` only look like one student's on Canvas.
fn has_platform(entries: &[DownloadEntry], depth: usize) -> bool {
    let names: BTreeSet<&String> = entries.iter().filter_map(|it| it.path.get(depth)).collect();
    let owners: Vec<Owner> = names.into_iter().filter_map(|it| Owner::by_platform(it)).collect();
    let is_plain_file = |owner: &Owner| matches!(&owner.path[..], [file] if !names_work(file));
    match &owners[..] {
        [] => false,
        [_] => true,
        [first, ..] => {
            !owners.iter().all(|it| it.id == first.id && it.name == first.name && is_plain_file(it))
        }
    }
}

/// `1010` may be a student's number too, so it is a problem's only if most names have such a number.
fn has_problem_numbers(entries: &[DownloadEntry], depth: usize) -> bool {
    let names = names_at(entries, depth);
    2 * names.iter().filter(|it| without_problem(it, true) != without_problem(it, false)).count()
        > names.len()
}

/// A lone folder or zip is a wrapper around the class, unless it looks like one student's work.
fn wrappers(entries: &[DownloadEntry]) -> Vec<String> {
    let mut lone: Vec<String> = Vec::new();
    while let [name] = Vec::from_iter(names_at(entries, lone.len()))[..]
        && Owner::by_platform(name).is_none()
        && entries.iter().any(|it| it.path.len() > lone.len() + 1)
    {
        lone.push(name.into());
    }
    let names = names_at(entries, lone.len());
    let stems: BTreeSet<&str> = names.iter().map(|it| stem(it)).collect();
    let are_students =
        stems.len() > 1 && 2 * names.iter().filter(|it| names_work(it)).count() < names.len();
    if !are_students && !has_platform(entries, lone.len()) {
        lone.truncate(lone.iter().take_while(|it| names_class(it)).count());
    }
    lone
}

/// Reports are named after the students, on disks that may not tell letter case apart.
fn tell_names_apart(students: &mut [Student], owners: &[Owner]) {
    let mut taken = HashSet::new();
    for (student, owner) in students.iter_mut().zip(owners) {
        let has_namesake = owners.iter().any(|it| it.id != owner.id && it.name == owner.name);
        if has_namesake && !owner.id.is_empty() {
            student.name += &format!(" ({})", owner.id);
        }
        let name = student.name.clone();
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        student.name = names.find(|it| taken.insert(it.to_lowercase())).unwrap_or_default();
    }
}
