// Sheets behind a cover and a table of contents. All text arrives as JSON, so none of it is markup.
#import "pages.typ": full-pages, margin-of, typeface
#import "pieces.typ": grey, navy, shrunk

#let (title, author, sheets, page: size) = json(bytes(sys.inputs.document))
#let (width, height) = size.map(side => side * 1mm)
#let margin = margin-of(width)
#let place-of(number) = label("sheet-" + str(number))

#set document(title: title, author: if author == "" { () } else { author }, date: none)
#show: typeface
#set page(width: width, height: height, margin: 0pt)
// A heading is only a bookmark, since each page draws its own title.
#show heading: none

// The cover is mostly white, for a printer at home.
#page(margin: (x: 2 * margin, top: 0.26 * height, bottom: 2 * margin), {
  set text(navy)
  set par(leading: 0.55em)
  text(width / 16)[♠ #text(rgb("#b3141c"))[♥ ♦] ♣]
  v(width / 18)
  strong(shrunk(title, width / 14, 0.3 * height))
  v(width / 18)
  line(length: 100%, stroke: width / 140 + navy)
  v(width / 24)
  shrunk(author, width / 32, 0.1 * height)
  place(bottom, text(width / 64, grey)[Computed by Oddsbook])
})

#set page(numbering: "1", footer: none, foreground: context place(
  bottom + center, dy: -0.4 * margin, text(7.5pt, grey, counter(page).display()),
))

#page(margin: 1.5 * margin, {
  heading[Contents]
  block(below: 1.4em, text(width / 27, navy, strong[Contents]))
  let size = 5pt + width / 120
  set text(size)
  for (number, sheet) in sheets.enumerate() {
    let (title, terms, ..) = sheet.parts.first()
    block(below: 1.1em, breakable: false, link(place-of(number), grid(
      columns: (1fr, 2.6em),
      row-gutter: 0.5em,
      strong(shrunk(title, size, 3 * size)),
      align(right, context strong(str(locate(place-of(number)).page()))),
      text(grey, shrunk(terms, 0.8 * size, 2.4 * size)),
    )))
  }
})

#for (number, sheet) in sheets.enumerate() {
  pagebreak(weak: true)
  [#heading(sheet.bookmark) #place-of(number)]
  context sheet.parts.map(part => full-pages(part, size)).flatten().join(pagebreak())
}
