"""Grey thumbnails, stored by cell: as pixel within cell, by row, by column. Reducing along the first axis is fast."""

from phoneworld.trace_importer.perception.picture import Grey

GRID = (15, 40)
CELL = (6, 5)
THUMBNAIL = (GRID[0] * CELL[0], GRID[1] * CELL[1])


def to_cells(thumbnail: Grey) -> Grey:
    return thumbnail.reshape(GRID[1], CELL[1], GRID[0], CELL[0]).transpose(1, 3, 0, 2).reshape(-1, *GRID[::-1])


def from_cells(cells: Grey) -> Grey:
    return cells.reshape(*CELL[::-1], *GRID[::-1]).transpose(2, 0, 3, 1).reshape(THUMBNAIL[::-1])
