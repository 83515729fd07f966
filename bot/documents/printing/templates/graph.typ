// One line over time. Each x and y is a share of the plot, from its lower left.
#let (ink, soft, accent) = (rgb("#14243a"), luma(90), rgb("#1f6fd1"))
#let (left-edge, plot-height) = (62pt, 330pt)
#let plot-width = inner - left-edge - 24pt
#let at(point) = (left-edge + point.at(0) * plot-width, (1 - point.at(1)) * plot-height)
#let centred(x, y, body) = place(dx: x - 70pt, dy: y, box(width: 140pt, align(center, body)))

#set text(18pt, ink)
#fitted(inner, text(30pt, weight: "bold", sheet.event))
#v(-8pt)
#fitted(inner, text(20pt, soft, sheet.title))
#v(6pt)
#block(width: inner, height: plot-height + 30pt, {
  for (y, label) in it.levels {
    let (x0, y0) = at((0, y))
    place(line(start: (x0, y0), end: (x0 + plot-width, y0), stroke: 0.8pt + luma(215)))
    place(dy: y0 - 7pt, box(width: left-edge - 12pt, align(right, text(soft, label))))
  }
  for (x, label) in it.days {
    centred(calc.min(at((x, 0)).at(0), inner - 50pt), plot-height + 14pt, text(16pt, soft, label))
  }
  place(curve(
    stroke: (paint: accent, thickness: 3pt, join: "round"),
    curve.move(at(it.points.first())),
    ..it.points.slice(1).map(point => curve.line(at(point))),
  ))
  for point in if it.points.len() > 40 { it.points.slice(-1) } else { it.points } {
    let (x, y) = at(point)
    place(dx: x - 5pt, dy: y - 5pt, circle(radius: 5pt, fill: accent))
  }
})
