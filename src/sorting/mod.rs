//! One sort for all types. The standard library's is compiled anew for each type and key, which
//! adds several kilobytes to the web app each time.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// Equal items keep their order.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sorting<T> for Vec<T> {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let places = places_in_order(keys.len(), &|first, second| keys[first].cmp(&keys[second]));
        let mut unsorted: Vec<Option<T>> = self.drain(..).map(Some).collect();
        self.extend(places.into_iter().filter_map(|place| unsorted[place].take()));
    }
}

/// The standard `collect` sorts on its way to a `BTreeMap` or a `BTreeSet`.
pub trait Gather: Iterator + Sized {
    /// Collects by putting in one item after another.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Gather for I {}

fn places_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&first, &second| compare(first, second));
    places
}

#[cfg(test)]
mod tests {
    use super::Sorting;

    #[test]
    fn items_are_ordered_and_equal_ones_stay_as_they_were() {
        let mut words = vec!["ccc", "bb", "z", "aa"];
        words.order_by(|word| word.len());
        assert_eq!(words, ["z", "bb", "aa", "ccc"]);
    }
}
