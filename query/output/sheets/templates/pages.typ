// Lays one part of a sheet out as pages, or as the panels of a wallet card. It needs a context.
#import "pieces.typ": band, finder, gap, legend, masthead, meaning, piece, pieces, tight-pieces
#import "layout.typ": fitted

#let typeface(body) = {
  set text(font: sys.inputs.fonts.split("\n"), fallback: false, lang: "en")
  set par(leading: 0.42em)
  set block(spacing: 0pt)
  body
}

#let margin-of(width) = calc.min(12mm, width / 16)

#let has-grid(sheet) = sheet.blocks.any(part => part.kind == "matrix" and part.columns.len() > 10)
#let needs-width(sheet) = has-grid(sheet) or sheet.blocks.any(part => (
  part.kind == "matrix" and part.rows.any(((_, cells)) => cells.any(cell => cell.detail != ""))
)) or sheet.blocks.all(part => part.kind == "listing")

#let half-of(width) = (width - 4mm) / 2
#let in-pairs(columns) = columns.chunks(2).map(two => grid(columns: 2, column-gutter: 4mm, ..two))

// Many grids of hands stand in two columns, above the legend.
#let grids-abreast(sheet, parts, width, height) = {
  let foot = pad(top: 2mm, text(width / 80, sheet.legend.map(meaning).join(" ")))
  let room = height - measure(foot, width: width).height
  let count = if height < 210mm and parts.len() > 6 { 4 } else { 2 }
  let columns = parts.chunks(calc.ceil(parts.len() / count)).map(some => (
    fitted(pieces(some, none), 4pt, 8pt, half-of(width), room)
  ))
  in-pairs(columns.flatten()).map(two => two + foot)
}

// Such tables are set in two columns.
#let are-long-and-narrow(parts, pieces, width) = (
  parts.all(part => part.kind == "listing")
    and parts.map(part => part.rows.len()).sum(default: 0) > 28
    and pieces.all(piece => piece.narrowest * 5pt <= half-of(width))
)

// The lines or charts fill a wide column. Tables and the legend stand beside it, if there are
// tables; otherwise the legend goes below. `size` is the paper's, in millimetres.
#let full-pages(sheet, size, embed: false) = {
  let is-grid = has-grid(sheet)
  let margin = margin-of(size.first() * 1mm)
  let (width, height) = size.map(side => side * 1mm - 2 * margin)
  let (smallest, scale) = (5.6pt, calc.min(1, width / 186mm))
  let head = masthead(sheet, 9.5pt * scale, 20pt * scale) + finder(sheet.finder, 2.4pt + 5pt * scale)
  let tables = sheet.blocks.filter(part => part.kind == "listing")
  let main = sheet.blocks.filter(part => part.kind != "listing")
  if main == () { (main, tables) = (tables, ()) }
  let lines = main.map(part => part.at("ranks", default: ()).len()).sum(default: 0)
  let body = pieces(main, if lines <= 33 { "upright" } else { "flat" })
  let plot = if sheet.plot != "" { pad(bottom: 2mm, image(bytes(sheet.plot), width: width, alt: sheet.title)) }
  let room = height - measure(head + plot, width: width).height
  let (gutter, aside) = if tables == () { (0pt, 0pt) } else { (4mm * scale, 0.3 * width) }
  let notes = if tables == () {
    body += (gap,) + legend(sheet.legend, 3)
    ()
  } else {
    let small = pieces(tables, none) + (gap,) + band("Legend") + legend(sheet.legend, 1)
    fitted(small, 5pt, 3pt + 6.5pt * scale, aside, room)
  }
  let wide = width - gutter - aside
  let columns = if is-grid and main.len() > 2 { grids-abreast(sheet, main, wide, room) } else if are-long-and-narrow(main, body, wide) {
    let even = count => count + calc.rem(count, 2)
    in-pairs(fitted(body, smallest, 10pt, half-of(wide), room, round-up: even, filled: true))
  } else {
    let largest = if is-grid { calc.min(12.5pt, wide / 39) } else { 12pt * scale }
    fitted(body, calc.min(smallest, largest), largest, wide, room)
  }
  let count = calc.max(1, columns.len(), notes.len())
  // An embedded sheet is one piece, as long as its pages together.
  if embed and count > 1 { return full-pages(sheet, (size.first(), count * size.last()), embed: true) }
  range(count).map(at => block(
    inset: if embed { 1mm } else { margin },
    block(width: width, height: if embed { auto } else { height }, head + if at == 0 { plot } + grid(
      columns: (wide, aside),
      column-gutter: gutter,
      columns.at(at, default: none), notes.at(at, default: none),
    )),
  ))
}

// Panels the size of a bank card, to cut out as one piece and fold. A grid of hands spans two, and
// so do a chart with indices and a table.
#let wallet-pages(sheet, embed) = {
  let is-wide = needs-width(sheet)
  let (card-width, height, inset) = (53.98mm, 85.6mm, 2.2mm)
  let (span, most-abreast) = if is-wide { (2, 1) } else { (1, 4) }
  let width = span * card-width
  let is-terse = sheet.blocks.any(part => part.at("terse", default: false))
  let head = piece(_ => if is-terse { masthead(sheet, 4.8pt, 7.5pt) } else { masthead(sheet, 5.6pt, 8.5pt) }, sticky: true)
  let body = if is-terse { tight-pieces(sheet.blocks, sheet.legend) } else {
    (..pieces(sheet.blocks, none), gap, ..legend(sheet.legend, if is-wide { 3 } else { 1 }))
  }
  let panels = fitted(
    (head, ..body),
    if is-wide or is-terse { 4.6pt } else { 5.3pt }, 9pt, width - 2 * inset, height - 2 * inset,
    round-up: count => if is-terse or count > most-abreast { count + calc.rem(count, 2) } else { count },
    filled: true,
  )
  let fold = (paint: luma(140), thickness: 0.4pt, dash: "dashed")
  panels.chunks(2 * most-abreast).map(panels => {
    let abreast = if panels.len() > most-abreast { calc.ceil(panels.len() / 2) } else { panels.len() }
    let card = block(stroke: 0.5pt, grid(
      columns: (width,) * abreast, rows: height, inset: inset,
      stroke: (x, y) => (left: if x > 0 { fold }, top: if y > 0 { fold }),
      ..panels,
    ))
    if embed { block(inset: 0.5pt, card) } else { block(inset: 6mm, {
      for at in range(1, span * abreast) {
        place(dx: at * card-width, dy: -4mm, line(angle: 90deg, length: 4mm, stroke: fold))
      }
      card
      place(dy: 1.5mm, text(4.5pt, "Print at actual size. Cut on the solid line, fold on the dashes."))
    }) }
  })
}
