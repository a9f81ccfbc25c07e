use glam::Vec2;

/// A rectangle on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// The smallest that holds them all.
    pub fn holding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::MAX, max: Vec2::MIN };
        points.into_iter().fold(nothing, |it, point| Self { min: it.min.min(point), max: it.max.max(point) })
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Moved as little as it takes to lie in `bounds`.
    pub fn kept_within(self, bounds: Self) -> Self {
        self.moved((bounds.min - self.min).max(Vec2::ZERO) + (bounds.max - self.max).min(Vec2::ZERO))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}
