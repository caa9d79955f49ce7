// The choices that fonts.py made.
#let fonts = json(bytes(sys.inputs.fonts)).map(font => {
  if type(font) == str { font } else { (name: font.name, covers: regex(font.covers)) }
})
