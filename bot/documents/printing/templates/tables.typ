// Tables as layout.py has fitted them. A table's title, its headings and the current band recur on each page.

#show: framed
#set text(it.size * 1pt)

#let table-of(part) = {
  let kinds = part.columns.map(column => column.kind)
  let across(body, ..style) = table.cell(colspan: kinds.len(), align: left, ..style, body)
  let cells(line) = line
    .zip(kinds)
    .map(((cell, kind)) => {
      if cell == none { table.cell(fill: luma(190), none) } else if kind == "score" { strong(cell) } else { cell }
    })
  let title = if part.title == "" { () } else {
    (across(text(1.1em, strong(part.title)), stroke: none, inset: (x: 0pt)),)
  }
  let headings = part.columns.map(column => table.cell(stroke: (y: thick), text(0.9em, strong(column.heading))))
  let width-of((kind, width)) = {
    if "name" not in kinds { return 1fr }
    let shares = if part.is-a-form { (name: 6fr, square: 1fr) } else { (name: 1fr, square: width * 1em) }
    shares.at(kind, default: auto)
  }
  let inset-of(kind) = (
    x: (blank: 1.2em, square: 0em).at(kind, default: 0.4em),
    y: if part.is-a-form { 0.62em } else { 0.43em },
  )

  table(
    columns: part.columns.map(width-of),
    align: kinds.map(kind => if kind == "name" { left } else { center } + horizon),
    inset: kinds.map(inset-of),
    stroke: thin,
    table.header(..title, ..headings),
    ..for block in part.blocks {
      if block.band.len() > 0 { (table.header(level: 2, across(strong(block.band.first()), fill: shade)),) }
      block.lines.map(cells).flatten()
    },
  )
}

#set table.cell(breakable: false)
#for part in it.tables {
  if part.starts-a-page and not is-a-picture { pagebreak(weak: true) }
  // A short table is not worth splitting over two pages.
  block(above: 1.2em, breakable: part.blocks.map(block => block.lines.len()).sum(default: 0) > 10, table-of(part))
}
