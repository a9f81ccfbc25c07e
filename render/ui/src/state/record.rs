use wildstack_record::Record;

#[derive(Clone, Debug)]
pub enum RecordModel {
    Opening,
    /// So many replays are new that it takes a while.
    Reading {
        read: usize,
        of: usize,
    },
    Ready(Record),
}
