"""NetEase Music's screens. They link to each other, so they import each other as modules."""
