// Deals pieces into columns of a fixed size. All of it needs a context, to measure in.

#let measured(piece, size, width) = (
  piece + (height: measure(text(size, (piece.draw)(auto)), width: width).height)
)

// Runs of pieces that may not be parted, each piece with its height.
#let runs(pieces, size, width) = {
  let run = ()
  for piece in pieces {
    run.push(measured(piece, size, width))
    if not piece.sticky {
      (run,)
      run = ()
    }
  }
}

#let height-of(pieces) = pieces.map(piece => piece.height).sum(default: 0pt)

#let dealt(pieces, size, width, height) = {
  let columns = ((),)
  for run in runs(pieces, size, width) {
    if columns.last() != () and height-of(columns.last() + run) > height {
      columns.push(run.first().heading.map(piece => measured(piece, size, width)))
    }
    if columns.last() != () or not run.first().blank { columns.last() += run }
  }
  columns.filter(column => column != ())
}

// Spare height goes to the pieces that may grow.
#let drawn(column, size, width, height) = {
  let stretch = column.map(piece => piece.height * piece.grow).sum()
  let share = if stretch > 0pt { calc.clamp((height - height-of(column)) / stretch, 0, 1) } else { 0 }
  let rows = column.map(piece => (piece.draw)(piece.height * (1 + share * piece.grow)))
  block(width: width, text(size, stack(..rows)))
}

// The fewest columns that the smallest text needs, set in the largest text that needs no more.
#let fitted(pieces, smallest, largest, width, height, round-up: count => count) = {
  let best = dealt(pieces, smallest, width, height)
  let count = round-up(best.len())
  let (low, high) = (smallest, largest)
  while high - low > 0.2pt {
    let size = (low + high) / 2
    let columns = dealt(pieces, size, width, height)
    if columns.len() <= count and columns.all(column => height-of(column) <= height) {
      (low, best) = (size, columns)
    } else { high = size }
  }
  best.map(column => drawn(column, low, width, height))
}
