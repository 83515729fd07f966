// The standings to pass on. The picture is in colour, and the sheet for a printer in black on white.

#let look = if is-a-picture {
  (
    page: rgb("#12263f"),
    card: rgb("#ffffff14"),
    ink: white,
    soft: rgb("#a9bdd4"),
    accent: rgb("#ffd166"),
    medals: (rgb("#ffd166"), rgb("#d5dde6"), rgb("#e0a06c")),
  )
} else {
  (page: white, card: luma(240), ink: black, soft: luma(70), accent: black, medals: (luma(215),) * 3)
}
#set page(fill: look.page, margin: if is-a-picture { margin + 4pt } else { margin })
#set text(if it.rest.len() > 12 { 12pt } else { 17pt }, look.ink)
#set block(spacing: 8pt)

#let medallist(it) = {
  let (paint, size) = (look.medals.at(it.rank - 1), if it.rank == 1 { 27pt } else { 21pt })
  let medal = circle(radius: 0.85 * size, fill: paint, inset: 0pt, align(center + horizon, {
    text(0.9 * size, rgb("#14243a"), weight: "black", str(it.rank))
  }))
  let is-long = it.name.clusters().len() > 26
  block(fill: look.card, stroke: if it.rank == 1 { 1.2pt + paint }, radius: 10pt, inset: (x: 16pt, y: 0.45 * size), grid(
    columns: (46pt, 1fr, auto),
    column-gutter: 14pt,
    align: (center + horizon, left + horizon, right + horizon),
    medal,
    stack(spacing: 8pt, text(if is-long { 16pt } else { size }, weight: "bold", it.name), text(13pt, look.soft, it.detail)),
    text(1.15 * size, if is-a-picture { paint } else { black }, weight: "black", it.points),
  ))
}

#let places(lines, with-details) = table(
  columns: (auto, 1fr, auto, auto),
  align: (right + horizon, left + horizon, right + horizon, right + horizon),
  inset: (x: 0.45em, y: if is-a-picture { 0.5em } else { 0.38em }),
  stroke: (_, y) => if y > 0 { (top: 0.5pt + look.soft.transparentize(70%)) },
  ..for it in lines {
    (text(look.soft, it.place), it.name, if with-details { text(0.8em, look.soft, it.detail) }, strong(it.points))
  },
)

#if "qr" in sheet { place(top + right, qr(64pt)) }
#pad(right: if "qr" in sheet { 72pt } else { 0pt }, stack(
  spacing: 13pt,
  text(14pt, look.accent, weight: "medium", sheet.title),
  text(if sheet.event.clusters().len() > 30 { 24pt } else { 34pt }, weight: "black", sheet.event),
  text(13pt, look.soft, (it.facts, sheet.occasion).filter(part => part != "").join(" · ")),
))
#v(14pt)
#it.podium.map(medallist).join()

#if it.rest.len() > 12 {
  let halves = it.rest.chunks(calc.ceil(it.rest.len() / 2))
  let with-details = it.rest.first().points == ""
  grid(columns: (1fr, 1fr), column-gutter: 16pt, ..halves.map(half => places(half, with-details)))
} else if it.rest.len() > 0 { places(it.rest, true) }
#if it.more != none { align(right, text(look.soft, it.more)) }

#set text(12pt)
#grid(columns: (1fr, 1fr), gutter: 8pt, ..it.categories.map(category => grid.cell(
  breakable: false,
  block(width: 100%, fill: look.card, radius: 10pt, inset: 12pt, {
    text(look.accent, weight: "bold", category.name)
    grid(columns: (auto, 1fr), gutter: 8pt, ..category.best.flatten())
  }),
)))
