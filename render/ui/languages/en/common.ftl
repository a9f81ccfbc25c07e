# What every screen may use.

close = Close
cancel = Cancel
