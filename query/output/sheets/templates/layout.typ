// Deals pieces into columns of a fixed size. All of it needs a context, to measure in.
// Measuring is most of the work, so it is avoided wherever a height can be told without it.

#let unit = 10pt

// Returns a piece with the length and height of its words on one line, as multiples of the text size.
#let gauged(piece) = if piece.words == auto { piece } else {
  let (width, height) = measure(text(unit, piece.words))
  piece + (length: width / unit, one-line: height / unit)
}

// Returns a piece's height, as a multiple of the text size.
#let measured(piece, size, width) = if piece.words == auto {
  measure(text(size, (piece.draw)(auto)), width: width).height / size
} else {
  let room = width - piece.beside * size
  let words = if piece.length * size < room { piece.one-line } else {
    measure(text(size, piece.words), width: room).height / size
  }
  calc.max(piece.least, words + 2 * piece.pad)
}

// Returns the runs of pieces that must stay together, each piece with its height.
#let runs(pieces, heights, size) = {
  let run = ()
  for (piece, height) in pieces.zip(heights) {
    run.push(piece + (height: height * size))
    if not piece.sticky {
      (run,)
      run = ()
    }
  }
}

#let height-of(pieces) = pieces.map(piece => piece.height).sum(default: 0pt)

#let dealt(pieces, heights, size, width, height) = {
  let (columns, used) = (((),), 0pt)
  for run in runs(pieces, heights, size) {
    let needed = height-of(run)
    if used > 0pt and used + needed > height {
      let heading = run.first().heading.map(gauged)
      columns.push(heading.map(piece => piece + (height: measured(piece, size, width) * size)))
      used = height-of(columns.last())
      if run.first().draw-on-top != none { run.first().draw = run.first().draw-on-top }
    }
    if used > 0pt or not run.first().blank {
      columns.last() += run
      used += needed
    }
  }
  columns.filter(column => column != ())
}

// Deals the pieces into `count` columns that are as nearly of one height as they can be.
#let evened(pieces, heights, size, width, height, count) = {
  let (low, high) = (heights.sum() * size / count, height)
  while high > 1.02 * low {
    let middle = (low + high) / 2
    if dealt(pieces, heights, size, width, middle).len() <= count { high = middle } else { low = middle }
  }
  dealt(pieces, heights, size, width, high)
}

// Draws a column, and gives its spare height to the pieces that may grow: `most` times as far.
#let drawn(column, size, width, height, most) = {
  let stretch = column.map(piece => piece.height * piece.grow).sum()
  let share = if stretch > 0pt { calc.clamp((height - height-of(column)) / stretch, 0, most) } else { 0 }
  let rows = column.map(piece => (piece.draw)(piece.height * (1 + share * piece.grow)))
  block(width: width, text(size, stack(..rows)))
}

// Returns the fewest columns that the smallest text needs, set in the largest text that still fits
// them, to within 4%. A piece whose height is the same at two sizes is not measured in between.
// With `filled`, all the columns are full, and the last is not left with what remains.
#let fitted(pieces, smallest, largest, width, height, round-up: count => count, filled: false) = {
  let pieces = pieces.map(gauged)
  let high = calc.min(largest, width / calc.max(..pieces.map(piece => piece.narrowest)))
  let low = calc.min(smallest, high)
  let (at-low, at-high) = (pieces.map(piece => measured(piece, low, width)), (-1,) * pieces.len())
  let best = dealt(pieces, at-low, low, width, height)
  let count = round-up(best.len())
  while high > 1.04 * low {
    let (size, heights) = (calc.sqrt(low.pt() * high.pt()) * 1pt, ())
    for (piece, small, large) in pieces.zip(at-low, at-high) {
      heights.push(if calc.abs(large - small) < 1e-6 { small } else { measured(piece, size, width) })
    }
    let columns = if heights.sum() * size <= count * height { dealt(pieces, heights, size, width, height) }
    if columns != none and columns.len() <= count and columns.all(column => height-of(column) <= height) {
      (low, at-low, best) = (size, heights, columns)
    } else { (high, at-high) = (size, heights) }
  }
  if filled { best = evened(pieces, at-low, low, width, height, count) }
  best.map(column => drawn(column, low, width, height, if filled { 3 } else { 1 }))
}
