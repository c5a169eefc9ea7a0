//! A lesson's pictures, in which each shape is written once. A step changes only a few of them.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::export::shape::{Area, Picture, Shape, Text};
use crate::export::svg::element;

/// A group ends at each sprite whose number this divides. So a change alters only its own group.
const GROUP: usize = 8;

#[derive(Default, Serialize)]
pub(super) struct Sprites {
    /// Each is a shape as SVG, at the origin.
    stamps: Vec<String>,
    #[serde(skip)]
    stamp_numbers: FxHashMap<Shape, usize>,
    /// Each is an x, a y and the number of a stamp.
    sprites: Interner<[usize; 3]>,
    /// A sprite is given by how far its number is from the one before, which is shorter to write.
    groups: Interner<Vec<isize>>,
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
        let numbers: Vec<usize> = shapes.into_iter().map(|shape| self.sprite(shape)).collect();
        let groups = numbers.split_inclusive(|number| number % GROUP == 0);
        let groups = groups.map(|group| {
            let befores = [&0].into_iter().chain(group);
            let steps =
                group.iter().zip(befores).map(|(&it, &before)| it as isize - before as isize);
            self.groups.number(steps.collect())
        });
        self.pictures
            .number([area.x, area.y, area.width, area.height].into_iter().chain(groups).collect())
    }

    fn sprite(&mut self, mut shape: Shape) -> usize {
        let (Shape::Box { area: Area { x, y, .. }, .. }
        | Shape::Dot { area: Area { x, y, .. }, .. }
        | Shape::Text(Text { x, y, .. })) = &mut shape;
        let (x, y) = (std::mem::take(x), std::mem::take(y));
        let stamp = *self.stamp_numbers.entry(shape).or_insert_with_key(|shape| {
            self.stamps.push(element(shape));
            self.stamps.len() - 1
        });
        self.sprites.number([x, y, stamp])
    }
}
