use std::error::Error;

use wildstack_net_types::IoFault;

/// An error that ends the program, with its causes, as one line.
pub fn explain(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn Error + 'static)| match cause.downcast_ref::<std::io::Error>() {
        Some(error) => IoFault::from(error).to_string(),
        None => cause.to_string(),
    };
    error.chain().map(words).collect::<Vec<_>>().join(": ")
}
