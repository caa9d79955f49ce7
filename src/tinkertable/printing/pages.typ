// Sets the blocks that pdf.py, prose.py and parts.py make. Their lengths are in points.
#import "fonts.typ": fonts
#let data = json(bytes(sys.inputs.data))
#let pencil = (paint: rgb("#8a8377"), thickness: 0.4pt)
#let direction(it) = if it.rtl { rtl } else { ltr }

#let runs(it) = for run in it.runs {
  text(weight: run.weight, style: if run.italic { "italic" } else { "normal" }, run.text)
}

#let words(it, ..style) = {
  set text(dir: direction(it), ..style)
  par(runs(it))
}

#let drawings = data.drawings.map(bytes)
#let picture(it) = image(drawings.at(it.drawing), format: "svg", width: it.width * 1pt, height: it.height * 1pt)

// Spare width goes to columns that are left blank. What is too wide is taken from the columns that can wrap.
#let column-widths(columns, blank) = {
  let needs = columns.map(cells => calc.min(150, calc.max(..cells.map(cell => measure(cell).width.pt()))) + 9)
  let spare = data.width - needs.sum()
  let yields = if true in blank and spare > 0 { blank } else { needs.map(need => need > 60) }
  let shares = needs.zip(yields).map(((need, gives)) => if gives or true not in yields { need } else { 0 })
  let widths = needs.zip(shares).map(((need, share)) => need + spare * share / shares.sum())
  // Where even that is too little, every column gives way.
  if widths.zip(needs).any(((width, need)) => width < calc.min(need, 40)) { widths = needs }
  widths.map(width => width * 1fr)
}

// One that fits into its `room` is kept on one page.
#let sheet(it) = {
  set text(size: 7.5pt, dir: direction(it))
  // A long word must be able to break, or it would run into the next cell. Scripts that join their letters are spared.
  let long-word = regex("[\p{Latin}\p{Greek}\p{Cyrillic}0-9]{20,}")
  show long-word: word => word.text.clusters().chunks(5).map(array.join).join(sym.zws)
  let rows = it.rows.map(row => row.map(cell => if "runs" in cell { words(cell) } else { picture(cell) }))
  context {
    let body = table(
      columns: column-widths(range(it.blank.len()).map(column => rows.map(row => row.at(column))), it.blank),
      stroke: 0.4pt + rgb("#b5ada0"),
      align: horizon + if it.rtl { right } else { left },
      inset: (x: 4pt, y: if true in it.blank { 6pt } else { 1.5pt }),
      fill: (_, row) => if row == 0 { rgb("#efe9dc") },
      table.header(..rows.first()),
      ..rows.slice(1).flatten(),
    )
    let whole = "room" in it and measure(body, width: data.width * 1pt).height < it.room * 1pt
    block(above: 6pt, below: 10pt, breakable: not whole, body)
  }
}

// One part of a board, which may lie on its side.
#let window(it) = align(center, block(width: it.width * 1pt, height: it.height * 1pt, breakable: false, {
  let whole = box(width: it.picture.width * 1pt, height: it.picture.height * 1pt, picture(it.picture))
  let corner = it.top - if it.turned { it.picture.width } else { 0 }
  box(width: 100%, height: 100%, clip: true, place(top + left, dx: -it.left * 1pt, dy: -corner * 1pt, {
    rotate(if it.turned { -90deg } else { 0deg }, origin: top + left, whole)
  }))
  place(top + left, rect(width: 100%, height: 100%, stroke: pencil))
}))

// A row of things to cut out, each with one side or two.
#let cutouts(it) = block(height: it.height * 1pt, spacing: 0pt, breakable: false, {
  let x = 0pt
  for sides in it.things {
    let width = sides.first().width * 1pt
    for (index, side) in sides.enumerate() { place(bottom + left, dx: x + index * width, picture(side)) }
    place(top + left, dx: x, rect(width: width * sides.len(), height: 100%, stroke: pencil))
    if sides.len() > 1 {
      place(top + left, line(start: (x + width, 0pt), end: (x + width, 100%), stroke: pencil + (dash: (1pt, 2pt))))
    }
    x += width * sides.len()
  }
})

#let blocks(all) = for it in all {
  if it.kind == "list" {
    set text(dir: direction(it))
    let items = it.items.map(blocks)
    if it.start == none { list(tight: false, ..items) } else { enum(tight: false, start: it.start, ..items) }
  } else {
    (
      title: it => words(it, size: 22pt),
      heading: it => block(width: 100%, above: 10pt, below: 3pt, sticky: true, words(it, size: 12pt)),
      note: it => block(width: 100%, below: 4pt, sticky: true, words(it)),
      paragraph: words,
      sheet: sheet,
      window: window,
      cutouts: cutouts,
      pagebreak: _ => pagebreak(weak: true),
    ).at(it.kind)(it)
  }
}

// Printers like to shrink a page to fit, so each has something to measure.
#let foot = context {
  set text(size: 7pt)
  let bar(length) = box(width: length, height: 5pt, fill: black)
  box(width: 1.6in)[#bar(1in) 1 inch]
  [#bar(2cm) 2 cm. Print at 100%, or “actual size”. #h(1fr) #runs(data.foot), page #counter(page).display()]
}

#set document(title: data.title, date: none)
#set text(font: fonts, fallback: false, size: 9pt, top-edge: 1em, bottom-edge: -0.3em)
#set par(leading: 0.1em, spacing: 4.5pt)
#set table.cell(breakable: false)
#set page(
  width: data.paper.at(0) * 1pt,
  height: data.paper.at(1) * 1pt,
  margin: (rest: data.margin * 1pt, bottom: (data.paper.at(1) - data.margin - data.height) * 1pt),
  footer: foot,
  footer-descent: 13pt,
)

#blocks(data.blocks)
