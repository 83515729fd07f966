"""How `roster` finds the people in a list.

`layout` makes plain rows of the text, `not_lists` tells what has no person to a row, and `sections` sets
apart who may not be playing. `table` finds rows of cells under their `headers`, `meanings` says what each
column holds by its heading and its `shapes`, and `table_people` reads the rows. Any other list is read by
`people` and `years`. `notes`, `names`, `remarks` and `birthdays` serve both.
"""
