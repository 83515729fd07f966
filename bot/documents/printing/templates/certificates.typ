// A page for each player. It has little ink, so that a school's printer can do a hundred.

#let (navy, soft) = (rgb("#16325c"), luma(85))
#let medals = (rgb("#d9a520"), rgb("#9aa5b1"), rgb("#b9753c"))
#let serif = ("Libertinus Serif", "Roboto", "DejaVu Sans Mono")
#set page(margin: 26pt)
#set text(fill: navy)

#let squares(paint) = grid(
  columns: 3,
  ..range(9).map(n => rect(width: 9pt, height: 9pt, fill: if calc.even(n) { paint } else { white })),
)

#let rosette(rank, paint, is-a-medal) = box(width: 84pt, height: 96pt, {
  for side in (-1, 1) {
    place(center + top, dx: side * 15pt, dy: 44pt, rotate(side * -16deg, polygon(
      fill: if is-a-medal { navy } else { paint.lighten(60%) },
      (0pt, 0pt), (22pt, 0pt), (22pt, 50pt), (11pt, 41pt), (0pt, 50pt),
    )))
  }
  for turn in range(6) {
    place(center + top, dy: 8pt, rotate(turn * 15deg, square(size: 52pt, fill: paint)))
  }
  place(center + top, dy: 7pt, circle(radius: 27pt, fill: white, inset: 0pt, align(center + horizon, {
    text(if rank < 100 { 29pt } else { 20pt }, weight: "black", str(rank))
  })))
})

#let certificate(page) = {
  let paint = if page.medal { medals.at(page.rank - 1) } else { rgb("#3d74b8") }
  let room = inner - 150pt
  block(width: 100%, height: if is-a-picture { 540pt } else { 100% }, stroke: 4pt + navy, inset: 7pt, {
    block(width: 100%, height: 100%, stroke: 1.2pt + paint, inset: 12pt, {
      for corner in (top + left, top + right, bottom + left, bottom + right) { place(corner, squares(paint)) }
      set align(center)
      set block(spacing: 0pt)
      v(1.1fr)
      block(text(38pt, font: serif, tracking: 7pt, upper(it.words.heading)))
      v(0.6fr)
      block(fitted(room, text(19pt, weight: "medium", (it.event, it.section).filter(part => part != "").join(" · "))))
      v(0.9fr)
      block(text(14pt, soft, font: serif, style: "italic", it.words.awarded))
      v(16pt)
      block(fitted(room, text(46pt, font: serif, weight: "bold", page.name)))
      v(17pt)
      line(length: 46%, stroke: 1pt + paint)
      v(11pt)
      block(height: 14pt, fitted(room, text(15pt, soft, page.club)))
      v(0.6fr)
      block(fitted(room, text(20pt, page.result)))
      v(11pt)
      block(height: 12pt, fitted(room, text(14pt, soft, page.honours)))
      v(0.5fr)
      let under-a-line(above, below) = stack(
        spacing: 6pt,
        fitted(200pt, text(12pt, above)),
        line(length: 200pt, stroke: 0.6pt + soft),
        box(height: 10pt, text(10pt, soft, below)),
      )
      grid(
        columns: (1fr, auto, 1fr),
        align: center + bottom,
        under-a-line(sheet.occasion, ""),
        rosette(page.rank, paint, page.medal),
        under-a-line("", it.words.signature),
      )
      v(22pt)
    })
  })
}

#it.pages.map(certificate).join(if is-a-picture { v(12pt) } else { pagebreak() })
