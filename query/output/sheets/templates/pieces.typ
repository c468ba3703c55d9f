// Cuts a sheet's content into pieces, which `layout.typ` measures and deals into columns.
// Sizes are in em, so that one text size scales a whole column.

#let navy = rgb("#17324d")
#let stripe = rgb("#edf1f5")
#let grey = luma(90)
#let hairline = 0.4pt + luma(110)

// `draw` takes a height or `auto`. `grow` is how far the piece may stretch, as a share of its
// height. A `sticky` piece stays in the column of the next one, and a `blank` starts no column.
// Should the piece start a column, `heading` holds the pieces to repeat above it, and any
// `draw-on-top` takes the place of `draw`. `narrowest` is the least width that it needs, in em.
#let piece(draw, grow: 0, sticky: false, blank: false) = (
  draw: draw, grow: grow, sticky: sticky, blank: blank, heading: (), draw-on-top: none, narrowest: 1,
  words: auto,
)

// Gives a piece's height without drawing it: the piece is as tall as its `words` with `pad` above and
// below, or `least`. The words have the width of the column, less what stands `beside` them.
#let as-tall-as(words, pad: 0.3em, beside: 0.6em, least: 0em) = (
  words: words, pad: pad.em, beside: beside.em, least: least.em,
)
#let fixed(height) = as-tall-as([], pad: 0em, least: height)

#let gap = piece(height => block(height: height), blank: true) + fixed(0.6em)

#let row(columns, cells, pad: 0.3em, grow: 0.9, sticky: false, ..style) = piece(
  height => grid(columns: columns, rows: (height,), inset: (x: 0.3em, y: pad), ..style, ..cells),
  grow: grow,
  sticky: sticky,
)

#let paragraph(words, pad: 0.3em, ..style) = (
  row((1fr,), (words,), pad: pad, align: horizon, ..style) + as-tall-as(words, pad: pad)
)

#let band(title) = if title == "" { () } else {
  (paragraph(text(fill: white, weight: "bold", title), fill: navy, grow: 0.15, sticky: true),)
}

// The first row stays with the heading itself, so only the later ones can need it again.
#let headed(heading, rows) = heading + rows.map(row => row + (heading: heading))

#let card(face, upright) = box(
  width: if upright { 1.5em } else { 2.2em },
  height: if upright { 2em } else { 1.2em },
  radius: 0.2em,
  fill: if face.held { white },
  stroke: if face.held { 0.07em + black },
  align(center + horizon, {
    set text(fill: if not face.held { grey } else if face.red { rgb("#b3141c") } else { black })
    let rank = text(0.85em, weight: if face.held { "bold" } else { "regular" }, tracking: -0.07em, face.rank)
    let suit = text(0.95em, face.suit)
    if upright { stack(spacing: 0.12em, rank, suit) } else { box(rank) + suit }
  }),
)

#let unbroken = regex("\\(keep \\w+ \\d\\)")
#let tint(tag) = if tag != none { rgb(tag.fill).lighten(75%) }
#let tag-name(name) = text(0.76em, weight: "bold", tracking: -0.02em, name)

// Lines of one kind that follow each other stand under one rule, and have their tag's name once.
// `examples` is "upright", "flat" or none.
#let ranking(part, examples) = headed(band(part.title), part.ranks.enumerate().map(((at, rank)) => {
  let words = rank.text.replace(unbroken, found => found.text.replace(" ", sym.space.nobreak))
  let cells = (text(weight: "bold", fill: navy, rank.label), words)
  let columns = (if part.ranks.last().label.len() > 2 { 2.9em } else { 2em }, 1fr)
  let (tag-width, hand, least) = (if rank.tag == none { 0em } else { 4.3em }, 0em, 0em)
  if examples != none and rank.example != () {
    let cards = rank.example.map(face => card(face, examples == "upright"))
    let (between, above) = (0.15em, 0.14em)
    hand = cards.len() * (cards.first().width.length + between) - between + 0.6em
    least = cards.first().height.length + 2 * above
    columns.push(hand)
    cells.push(grid.cell(inset: (x: 0.3em, y: above), stack(dir: ltr, spacing: between, ..cards)))
  }
  let line(starts-a-run) = row(
    (tag-width, ..columns),
    (if rank.tag != none {
      grid.cell(fill: rgb(rank.tag.fill), inset: (left: 0.25em, right: -1em), if starts-a-run { tag-name(rank.tag.text) })
    }, ..cells),
    align: (horizon, right + horizon, horizon, horizon),
    fill: tint(rank.tag),
    stroke: if starts-a-run { (top: hairline) },
  )
  let starts-a-run = at == 0 or rank.tag == none or rank.tag != part.ranks.at(at - 1).tag
  let height = as-tall-as(words, beside: tag-width + columns.first() + hand + 0.6em, least: least)
  line(starts-a-run) + height + (draw-on-top: line(true).draw)
}))

// Sets terse lines in two columns, which are read one after the other and so stay on one panel.
#let ranking-abreast(part) = part.ranks.chunks(2 * 22).map(ranks => {
  let half = calc.ceil(ranks.len() / 2)
  let cells(rank) = if rank == none { ("", "") } else {
    (grid.cell(fill: rgb(rank.tag.fill), text(0.85em, rank.label)), grid.cell(fill: tint(rank.tag), strong(rank.text.replace(" to ", "\u{a0}to\u{a0}"))))
  }
  band(part.title) + range(half).map(at => row(
    (1.45em, 1fr) * 2,
    cells(ranks.at(at)) + cells(ranks.at(at + half, default: none)),
    inset: (x: 0.15em, y: 0.22em),
    align: (right + horizon, horizon) * 2,
    stroke: (x, _) => (top: 0.3pt + white, left: if x == 2 { hairline }),
    sticky: at < half - 1,
  ))
}).flatten()

#let run-in(items) = paragraph(items.join(" "), pad: 0.22em, grow: 0.1)

// A column of prose takes the width that the others leave. Without one, all columns share it.
#let listing(part) = {
  let prose = range(part.alignments.len()).filter(at => part.alignments.at(at) == "prose")
  let styled(cells) = cells.zip(part.alignments).map(((cell, how)) => if how == "right" { strong(cell) } else { cell })
  let headings = part.headings.map(heading => text(0.85em, grey, heading))
  let rows = part.rows.map(styled)
  let widths = array.zip(..rows, headings + ([],) * (rows.first().len() - headings.len())).map(column => (
    measure(text(10pt, stack(..column))).width / 10pt + 0.65
  ))
  let fixed = widths.enumerate().filter(((at, _)) => at not in prose).map(array.last).sum(default: 0)
  let columns = widths.enumerate().map(((at, width)) => width * if prose == () or at in prose { 1fr } else { 1em })
  let entry(cells, ..style) = row(
    columns,
    cells,
    grow: 0.6,
    align: part.alignments.map(how => horizon + (right: right, center: center).at(how, default: left)),
    ..style,
  ) + (narrowest: fixed + 7 * prose.len()) + if prose.len() < 2 {
    as-tall-as(cells.at(prose.at(0, default: 0)), beside: if prose == () { 0em } else { (fixed + 0.6) * 1em }, least: 1.33em)
  }
  let heading = band(part.title) + if headings != () { (entry(headings, sticky: true),) }
  headed(heading, rows.enumerate().map(((at, cells)) => entry(
    cells,
    fill: if calc.even(at) { stripe },
    sticky: at < rows.len() - 1 and (at < 2 or at == rows.len() - 2),
  )))
}

// In a chart, each word of a cell's detail has a line.
#let detail-lines(cell, dense) = if dense { (cell.detail,) } else { cell.detail.split() }

#let square(cell, dense) = grid.cell(fill: rgb(cell.fill), stroke: hairline, inset: (x: -1em), {
  let marked = not dense or cell.detail != ""
  let name = text(if dense { 0.88em } else { 1em }, weight: if marked { "bold" } else { "regular" }, cell.text)
  if cell.detail == "" { text(fill: if marked { black } else { grey }, name) } else {
    stack(spacing: 0.22em, name, ..detail-lines(cell, dense).map(line => text(0.82em, line)))
  }
})

#let matrix(part) = {
  let dense = part.columns.len() > 10
  let columns = (if dense { 1.2em } else { 3.7em },) + (1fr,) * part.columns.len()
  let line = row.with(columns, align: center + horizon, inset: (x: 0pt, y: 0.24em))
  let label = text.with(weight: "bold", fill: navy)
  let details = part.rows.map(((_, cells)) => cells.map(cell => detail-lines(cell, dense))).flatten()
  let cell-width = if dense { 2.3 } else { calc.max(1.9, ..details.map(line => 0.6 * line.clusters().len())) }
  band(part.title)
  let narrowest = columns.first().em + cell-width * part.columns.len()
  (line(("", ..part.columns).map(label), grow: 0.3, sticky: true) + fixed(1.25em) + (narrowest: narrowest),)
  part.rows.enumerate().map(((at, (name, cells))) => line(
    (label(name), ..cells.map(cell => square(cell, dense))),
    grow: 1.2,
    sticky: at < part.rows.len() - 1,
  ) + fixed(if dense { 2em } else {
    1.3em + 0.85em * calc.max(..cells.map(cell => detail-lines(cell, dense).len()))
  }))
}

#let meaning(entry) = if entry.term == "" { entry.text } else if entry.fill == none [
  #strong(entry.term + ":") #entry.text
] else {
  let swatch = box(
    width: 2.1em, height: 1.25em, fill: rgb(entry.fill), stroke: hairline,
    align(center + horizon, strong(entry.term)),
  )
  grid(columns: 2, column-gutter: 0.4em, align: horizon, swatch, entry.text)
}

// Says on which lines each kind of hold is.
#let finder(entries, size) = if entries != () { block(inset: (bottom: 0.9 * size), text(size, par(
  leading: 0.75em,
  [Lines by kind: ] + entries.map(entry => {
    box(fill: rgb(entry.fill), stroke: hairline, inset: (x: 0.3em), outset: (y: 0.25em), strong(entry.term))
    sym.space.nobreak
    entry.text
  }).join(h(0.7em, weak: false) + " "),
))) }

// Colour keys go `abreast`; definitions take a line each.
#let legend(entries, abreast) = {
  let keys = entries.filter(entry => entry.fill != none).map(meaning)
  let terms = entries.filter(entry => entry.fill == none).map(meaning)
  keys.chunks(abreast).map(cells => row((1fr,) * abreast, cells, pad: 0.12em, grow: 0.3, align: horizon))
  terms.map(term => paragraph(term, grow: 0.15))
}

// For a terse wallet card: the legend, and the pays as the glass has them, run on as paragraphs.
#let tight-pieces(parts, entries) = parts.map(part => {
  if part.kind == "listing" {
    let shown(cells) = cells.slice(calc.min(2, cells.len() - 1)).join(", ")
    let rows = part.rows.map(cells => [#cells.first()~=~#strong(shown(cells))])
    (gap, run-in((strong(shown(part.headings) + ":"), rows.join[; ] + ".")))
  } else if part.terse { ranking-abreast(part) } else { ranking(part, none) }
}).flatten() + entries.chunks(4).map(some => run-in(some.map(meaning)))

#let pieces(parts, examples) = parts.map(part => {
  if part.kind == "ranking" { ranking(part, examples) }
  if part.kind == "matrix" { matrix(part) }
  if part.kind == "listing" { listing(part) }
}).intersperse((gap,)).flatten()

// Shrinks users' words until they fit `height`. A long word may break anywhere.
#let shrunk(words, size, height) = layout(room => {
  let words = words.replace(regex("\S{24,}"), word => word.text.clusters().join(sym.zws))
  let size = size
  while size > 4pt and measure(text(size, words), width: room.width).height > height { size *= 0.92 }
  text(size, words)
})

#let masthead(sheet, size, title-size) = block(width: 100%, inset: (bottom: 0.9 * size), {
  set text(size)
  stack(
    spacing: 0.7em,
    text(weight: "bold", fill: navy, shrunk(sheet.title, title-size, 2 * title-size)),
    0.95em,
    shrunk(sheet.terms, size, 4 * size),
    ..if sheet.figure != "" { (strong(sheet.figure.split(" · ").map(box).join(h(1.2em, weak: true))),) },
    line(length: 100%, stroke: 0.12em + navy),
    ..if sheet.instruction != "" { (text(0.88em, sheet.instruction),) },
  )
})
