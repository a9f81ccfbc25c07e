//! The one number that stores the faces seen of a card. It is part of the format.

use wildstack_game::Face;

use crate::Malformed;

/// With at most one face seen, and that one of the first 116, it is stored as a byte.
pub(crate) type CardCode = u16;

/// The codes of a card's front and back, as far as they are seen.
type FaceCodes = (Option<u8>, Option<u8>);

/// The faces of the classic and flip decks. Their count is the radix of all codes below `FIRST_LATER`.
const EARLY: CardCode = 116;

/// A card that shows any later face counts from here, above every card that shows none.
const FIRST_LATER: CardCode = (EARLY + 1) * (EARLY + 1);

/// A later card has two digits: 0 for a hidden face, or else 1 more than its code.
const LATER_RADIX: CardCode = 224;
const _: () = assert!(Face::COUNT < LATER_RADIX as usize);

pub(crate) fn card_code((front, back): FaceCodes) -> CardCode {
    let (front, back) = (front.map(CardCode::from), back.map(CardCode::from));
    let digit = |face: Option<CardCode>| face.map_or(0, |face| 1 + face);
    match (front, back) {
        _ if front.max(back) >= Some(EARLY) => FIRST_LATER + digit(back) * LATER_RADIX + digit(front),
        (None, None) => 0,
        (Some(front), None) => 1 + front,
        (None, Some(back)) => 1 + EARLY + back,
        (Some(front), Some(back)) => 1 + (2 + back) * EARLY + front,
    }
}

pub(crate) fn face_codes(code: CardCode) -> Result<FaceCodes, Malformed> {
    if let Some(later) = code.checked_sub(FIRST_LATER) {
        let (back, front) = (later / LATER_RADIX, later % LATER_RADIX);
        let face = |digit: CardCode| digit.checked_sub(1).map(|face| face as u8);
        // Early faces have a code below, and no card may have two.
        let is_used = back < LATER_RADIX && front.max(back) > EARLY;
        return is_used.then(|| (face(front), face(back))).ok_or(Malformed::Garbled);
    }
    Ok(match code.checked_sub(1).map(|code| ((code / EARLY) as u8, (code % EARLY) as u8)) {
        None => (None, None),
        Some((0, front)) => (Some(front), None),
        Some((1, back)) => (None, Some(back)),
        Some((back, front)) => (Some(front), Some(back - 2)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_faces_start_above_every_early_card() {
        assert_eq!(card_code((Some(115), Some(115))), 13_688);
        assert_eq!(card_code((Some(116), None)), 13_806);
        assert_eq!(card_code((None, Some(116))), 39_897);
        assert_eq!(card_code((Some(222), Some(222))), 63_864);
    }

    #[test]
    fn every_pair_of_faces_has_one_code_and_no_other_code_is_read() {
        let faces = || (0..=222).map(Some).chain([None]);
        for pair in faces().flat_map(|front| faces().map(move |back| (front, back))) {
            assert_eq!(face_codes(card_code(pair)), Ok(pair));
        }
        assert_eq!((0..=CardCode::MAX).filter(|&code| face_codes(code).is_ok()).count(), 224 * 224);
    }
}
