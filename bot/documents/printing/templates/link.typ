// A page's QR code, for the door of the hall.
#set align(center)
#fitted(inner, text(34pt, weight: "bold", sheet.event))

#fitted(inner, text(20pt, sheet.title))

#qr(inner - 60pt)

#fitted(inner, text(14pt, it.address))
