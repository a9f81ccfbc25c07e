## Groups. A group is a circle of friends whose table keeps its link and its standings from week to week.

groups = Groups
groups-all = All groups
# The button in the first menu while the player has no group.
groups-offer = Groups: the same link every week
groups-meaning = A group keeps its link, its rules and its all-time standings from one evening to the next.
group-name = Group name
group-start = Start a group
group-open = Open { $group }
group-join = Join { $group }
# For an evening that was interrupted, as by a crash.
group-resume = Go on with { $group }
group-details = More about { $group }
group-evenings =
    { $count ->
        [0] No evenings yet
        [one] { $count } evening
       *[other] { $count } evenings
    }
# Who is first in the all-time standings.
group-leader = { $name } leads
group-open-new = Open for a new evening
group-join-as-guest = Join as a guest
group-copy-link = Copy the group's link
group-rename = Rename
group-forget = Forget this group
group-forget-question = Forget { $group }?
group-forget-as-host = Its link and its all-time standings are deleted from this device, and you can't open its table again.
group-forget-as-guest = The group stays for the others. If you come again, it takes you for someone new.
group-forget-confirm = Forget
group-standings = All-time standings
group-no-games = No game has been finished yet.
# Stands where an ordinary table shows its four-letter code.
group-label = Group
group-label-spoken = Group { $group }
# The name of a group's table for someone who hasn't been told its name.
group-table = A group's table
group-invited = You are invited to a group's table.
group-keep = Keep this table as a group
group-keep-consequence = The table gets a new, longer link, which stays the same from then on. Everyone here keeps their seat.
group-keep-confirm = Keep as a group
group-is-local = This group meets on this computer's network. A browser can open its link only while you host.
group-namesake = { $name } has come on a device that the group doesn't know.
group-merge = It is the same { $name }

## Coming to a group's table before its host.

group-early = The host hasn't opened the table yet
group-early-wait = Stay here, and you are let in as soon as it opens.
group-early-no-server = Its server doesn't answer, as is usual while the host's computer is off.
group-early-stranger = Someone who doesn't have the group's link answers in its place, and has learned nothing about you. If that lasts, ask the host for a new link.
group-link-incomplete = That group's link is incomplete
group-link-taken = The group's link is taken on the server; waiting for it, or replace the invite
group-caught-up = { $name } has brought games that the group played under another host into its standings

## A table's rules, saved under a name or shared as a link.

saved-rules = Saved rules
# A small tile beside those of the presets Party, Official and Flip.
saved-rules-tile = Saved
saved-rules-meaning = Save these rules, share them, or pick your own
saved-rules-current = These rules
saved-rules-name = Name for these rules
saved-rules-save = Save
# Instead of "Save", where rules of that name are saved already.
saved-rules-replace = Replace
saved-rules-copy = Copy a link to these rules
saved-rules-share = Share a link to these rules
saved-rules-none = Nothing is saved yet.
saved-rules-full =
    { $count ->
        [one] There is room for { $count } set of rules. Delete it first.
       *[other] There is room for { $count } sets of rules. Delete one first.
    }
saved-rules-pick = Play by { $rules }
saved-rules-link = Link to { $rules }
saved-rules-delete = Delete { $rules }
saved-rules-really-delete = Really delete { $rules }
saved-rules-keep = Keep { $rules }
saved-rules-copied = Link to the rules copied
saved-rules-arrived = Your next game has the rules from that link
saved-rules-incomplete = That link to rules is incomplete
# $option is a name in English, such as jump_in.
saved-rules-unknown-option = These rules have an option that this version lacks: { $option }
# $option and $value are in English, such as stacking and mixed.
saved-rules-unknown-value = These rules set { $option } to { $value }, which this version can't do
saved-rules-update = Update Wildstack, or in a browser reload the page
