// Draws what sheet.py has laid out. Every word comes as a JSON string, which typst never reads as markup.
// Import nothing here: typst would fetch a package from the network.
// Clip nothing: each clip costs a mask the size of the page.

#let sheet = json(bytes(sys.inputs.sheet))
#let row = sheet.box.row * 1pt
#let (margin, space) = (sheet.origin.first() * 1pt, sheet.heights.space * 1pt)
#let inner = sheet.width * 1pt - 2 * margin
#let (board-width, seed-width, result-width) = (25pt, 17pt, 17pt)
#let narrowest = 0.88 // Of its natural width. A name that would need less is shortened instead.

#let (ink, grey, rule) = (rgb("#17212b"), rgb("#586471"), rgb("#bcc5cf"))
#let (blue, pale-blue) = (rgb("#1668c7"), rgb("#e1efff"))
#let (gold, dark-gold) = (rgb("#ffdf7e"), rgb("#6b4c00"))
#let looks = (
  vacant: (text: (fill: grey, style: "italic"), result: none),
  waiting: (text: (fill: ink), result: none),
  lost: (text: (fill: grey), result: none),
  won: (text: (fill: ink, weight: "bold"), result: rgb("#d5f0dc")),
  champion: (text: (fill: ink, weight: "bold"), result: none),
)

#set page(width: sheet.width * 1pt, height: sheet.height * 1pt, margin: 0pt, fill: rgb("#f4f6f9"))
#set text(font: ("Roboto", "DejaVu Sans Mono", "Libertinus Serif"), size: 13.5pt, fill: ink)

#let point((x, y)) = ((sheet.origin.at(0) + x) * 1pt, (sheet.origin.at(1) + y) * 1pt)
#let put((x, y), body) = place(top + left, dx: x, dy: y, body)

// One line, made narrower if it is too wide. Made smaller, it could not be read on a phone.
#let fitted(width, body) = context {
  let natural = measure(body).width
  let line = box(width: natural + 0.1pt, body)
  if natural > width { scale(x: width / natural * 100%, reflow: true, line) } else { line }
}

#let cell(width, height, side, body, padding: 2pt, ..style) = block(
  width: width,
  height: height,
  inset: (x: padding),
  ..style,
  align(side + horizon, fitted(width - 2 * padding, body)),
)

// The fullest form that fits, or else the narrowest. Measured in bold, so that a win doesn't change it.
#let name-within(width, seed) = {
  let forms = sheet.names.at(seed - 1)
  let width-of(form) = measure(text(weight: "bold", style: "normal", form)).width
  let fitting = forms.find(form => width-of(form) * narrowest <= width)
  if fitting == none { forms.sorted(key: width-of).first() } else { fitting }
}

#let entrant(side, width, corners) = context {
  let look = looks.at(side.look)
  let result = text(..look.text, side.result)
  let for-result = if side.result == "" { 0pt } else { calc.min(calc.max(measure(result).width + 4pt, result-width), 26pt) }
  if side.look == "champion" { place(rect(width: width, height: row, fill: gold, radius: corners)) }
  if side.seed == none {
    place(cell(width, row, left, text(..look.text, side.name), padding: 4pt))
  } else {
    let name = name-within(width - seed-width - result-width - 2pt, side.seed)
    place(cell(seed-width, row, center, text(9.5pt, grey, str(side.seed)), padding: 1.5pt))
    put((seed-width, 0pt), cell(width - seed-width - for-result, row, left, text(..look.text, name), padding: 1pt))
  }
  if side.result != "" {
    put((width - for-result, 0pt), cell(for-result, row, center, result, fill: look.result, radius: corners))
  }
}

#let card(it) = {
  let (paper, edge, tab, number) = if it.is_open {
    (pale-blue, 1.4pt + blue, blue, white)
  } else {
    (white, 0.8pt + rule, rgb("#e6eaef"), rgb("#46525f"))
  }
  let width = it.width * 1pt
  let outline = (width: width, height: 2 * row, radius: 4pt)
  place(block(..outline, fill: paper, {
    let numbers = (text(12pt, number, weight: "medium", str(it.board)),)
    if it.onward != none { numbers.push(text(10.5pt, number, "→" + str(it.onward))) }
    let lines = numbers.map(each => cell(board-width, 15pt, center, each, padding: 1.5pt))
    place(block(width: board-width, height: 2 * row, fill: tab, radius: (left: 4pt), align(horizon, stack(..lines))))
    put((board-width, 0pt), block(entrant(it.sides.first(), width - board-width, (top-right: 4pt))))
    put((board-width, row), block(entrant(it.sides.last(), width - board-width, (bottom-right: 4pt))))
    place(line(start: (board-width, row), end: (width, row), stroke: 0.5pt + rule))
  }))
  place(rect(..outline, stroke: edge))
}

#put((margin, space), stack(
  ..sheet.title.map(words => cell(inner, sheet.heights.title * 1pt, left, text(19pt, weight: "bold", words))),
))

#if sheet.champion != none {
  let height = sheet.heights.champion * 1pt
  let words = stack(
    cell(inner, 17pt, center, text(dark-gold, weight: "medium", sheet.champion.label)),
    cell(inner, 23pt, center, text(19pt, weight: "bold", sheet.champion.name), padding: 8pt),
  )
  let band = block(width: inner, height: height, fill: gold, radius: 6pt, align(horizon, words))
  put((margin, sheet.origin.last() * 1pt - space - height), band)
}

#for it in sheet.headings {
  let fill = if it.is_losers { rgb("#8a5340") } else { rgb("#33475b") }
  let words = text(white, weight: "medium", it.text)
  put(point(it.at), cell(it.width * 1pt, sheet.box.heading * 1pt, center, words, fill: fill, radius: 4pt))
}

#for it in sheet.links {
  let (first, ..rest) = it.points.map(point)
  let paint = if it.is_taken { rgb("#55677a") } else { rgb("#a5b0bc") }
  place(curve(stroke: (paint: paint, thickness: 1.3pt, join: "round"), curve.move(first), ..rest.map(curve.line)))
}

#for it in sheet.cards { put(point(it.at), block(card(it))) }

#{
  set text(13pt, grey)
  let swatch = box(width: 1.4em, height: 0.9em, baseline: 0.1em, radius: 0.2em, fill: pale-blue, stroke: 0.1em + blue)
  let entries = sheet.key.map(((mark, meaning)) => text(ink, weight: "bold", mark) + h(0.45em) + meaning)
  if sheet.open != none { entries.insert(0, swatch + h(0.45em) + sheet.open) }
  if sheet.arrows != none { entries.insert(0, sheet.arrows) }
  let lines = entries.map(words => cell(inner, sheet.heights.key * 1pt, left, words))
  place(bottom + left, dx: margin, dy: -space, stack(..lines))
}
