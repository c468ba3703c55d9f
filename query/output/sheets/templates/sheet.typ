// One sheet. The content arrives as JSON and is only ever shown as strings, so none of it is markup.
#import "pages.typ": full-pages, typeface, wallet-pages

#let (title, parts, kind, embed, page: size) = json(bytes(sys.inputs.document))

#set document(title: title, date: none)
#show: typeface

// Each page takes the size of its block. An image is one page, with all the blocks on it.
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#context {
  let pages = parts.map(part => if size == none { wallet-pages(part, embed) } else {
    full-pages(part, size, embed: embed)
  }).flatten()
  if kind == "pdf" { pages.join(pagebreak()) } else { stack(..pages) }
}
