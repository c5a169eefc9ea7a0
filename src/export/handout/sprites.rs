//! A lesson's pictures, in which each shape is written once. A step changes only a few of them.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::export::shape::{Area, Picture, Shape};
use crate::export::svg::{element, hex};

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum Sprite {
    /// Its x, y, width and height, and the number of its colour. Most are boxes, so they are kept short.
    Box([usize; 5]),
    Svg(String),
}

/// A group ends at each sprite whose number this divides. So a change alters only its own group.
const GROUP: usize = 16;

#[derive(Default, Serialize)]
pub(super) struct Sprites {
    colours: Interner<String>,
    sprites: Interner<Sprite>,
    groups: Interner<Vec<usize>>,
    /// Each is its frame, and then its groups.
    pictures: Interner<Vec<usize>>,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Interner<T> {
    list: Vec<T>,
    #[serde(skip)]
    numbers: FxHashMap<T, usize>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { list: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + std::hash::Hash> Interner<T> {
    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.list.push(value.clone());
            self.list.len() - 1
        })
    }
}

impl Sprites {
    /// The picture's number.
    pub(super) fn add(&mut self, Picture { area, shapes }: Picture) -> usize {
        let numbers: Vec<usize> = shapes.iter().map(|shape| self.sprite(shape)).collect();
        let groups = numbers.split_inclusive(|number| number % GROUP == 0);
        let groups = groups.map(|group| self.groups.number(group.into()));
        self.pictures
            .number([area.x, area.y, area.width, area.height].into_iter().chain(groups).collect())
    }

    fn sprite(&mut self, shape: &Shape) -> usize {
        self.sprites.number(match *shape {
            Shape::Box { area: Area { x, y, width, height }, colour } => {
                Sprite::Box([x, y, width, height, self.colours.number(hex(colour))])
            }
            Shape::Dot { .. } | Shape::Text(_) => Sprite::Svg(element(shape)),
        })
    }
}
