// One file has one sheet or, for an event in sections, one of each.

#let whole = json(bytes(sys.inputs.sheet))
#set document(title: (whole.event, whole.title).filter(part => part != "").join(" · "), date: none)
#for sheet in whole.at("sheets", default: (whole,)) [
#pagebreak(weak: true)
// The frame and the template stand here.
]
