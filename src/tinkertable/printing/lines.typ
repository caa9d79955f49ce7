// Each line on a page of its own, for Typesetter.outlines. The size is its EM.
#import "fonts.typ": fonts
#set page(width: auto, height: 1pt, margin: 0pt, fill: none)
#set text(font: fonts, fallback: false, size: 1000pt, top-edge: "baseline", overhang: false)

#for line in json(bytes(sys.inputs.data)) {
  let style = if line.italic { "italic" } else { "normal" }
  page({
    set text(weight: line.weight, style: style, dir: if line.rtl { rtl } else { ltr })
    par(line.text)
  })
}
