"""Lists of entrants: `reader` reads a text, `files` a saved file and `teams` a list of teams, into `entries`.

`layout` and `lines` make plain rows of the text, `not_lists` tells what has no person to a row, and
`sections` sets apart who may not be playing. `table` finds rows of cells under their `headers`, `meanings`
says what each column holds by its `headings` and its `shapes`, and `table_people` reads the rows. Any other
list is read by `people` and `years`. The other modules read one cell, and serve both.
"""
