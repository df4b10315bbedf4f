"""What fills a long chat or note, by subject. It keeps to the subject and settles nothing, whoever says it.

A name ends in its kind: `_TALK` is exchanges, for `thread` and `History`; `_REMARKS` is single messages, for `Chatter`;
`_TIPS` is paragraphs of a note. Episodes draw from these by position, so any edit to one changes the suite's problems.
"""
