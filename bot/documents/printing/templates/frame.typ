// What every document shares. One of the other templates is appended to it, and both are set for each `sheet`.
// Every word comes as a JSON string, which typst never reads as markup.
// Import nothing here: typst would fetch a package from the network.

#let it = sheet.body
#let is-a-picture = sheet.page.height == none
#let margin = sheet.page.margin * 1pt
#let inner = sheet.page.width * 1pt - 2 * margin
#let (thin, thick, shade) = (0.4pt + luma(110), 1pt + black, luma(232))

#set text(font: ("Roboto", "DejaVu Sans Mono", "Libertinus Serif"), lang: sheet.language, hyphenate: false)
#set par(leading: 0.45em)
#set page(
  width: sheet.page.width * 1pt,
  height: if is-a-picture { auto } else { sheet.page.height * 1pt },
  margin: margin,
  fill: white,
)

// One line, made smaller if it is too wide.
#let fitted(width, body) = context {
  let natural = measure(body).width
  let line = box(width: natural + 0.1pt, body)
  if natural > width { scale(width / natural * 100%, reflow: true, line) } else { line }
}

// The address of the event's page, if it has one.
#let qr(side) = image(bytes(sheet.qr), format: "svg", width: side)

// Each page can hang by itself: it has the titles over it, and the key and its number under it.
#let framed(body) = context {
  let (upper, lower) = if sheet.event == "" { (sheet.title, "") } else { (sheet.event, sheet.title) }
  let room = if "qr" in sheet { inner - 64pt } else { inner }
  let titles = stack(
    spacing: 7pt,
    fitted(room, text(17pt, weight: "bold", upper)),
    fitted(room, text(12pt, lower)),
  )
  let head = block(width: inner, {
    titles
    if "qr" in sheet { place(bottom + right, dx: 4pt, dy: 9pt, qr(60pt)) }
  })
  let number = if not is-a-picture { context counter(page).display("1 / 1", both: true) }
  let foot = block(width: inner, text(8.5pt, stack(spacing: 6pt, ..sheet.notes, [#sheet.occasion #h(1fr) #number])))
  set page(
    margin: (top: margin + 42pt, bottom: margin + measure(foot).height + 4pt),
    header: head,
    header-ascent: 12pt,
    footer: foot,
    footer-descent: 10pt,
  )
  body
}

