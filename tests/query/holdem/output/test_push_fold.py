"""How push or fold is shown."""

from oddsbook.schemas.holdem.model.hands import CLASS_GRID, hand_classes

from ....schemas.holdem.model.test_range_writing import read_back

CLASSES = sorted(hand_classes())


def test_the_grids_can_be_read_without_colour(cli, book):
    headline, *blocks = cli("holdem pushfold --stack 10").out.split("\n\n")
    result = book.holdem.push_fold(10)
    assert headline.startswith("Push 58.28%, call 37.38%")
    for grid, frequencies in zip(blocks[:2], (result.push, result.call), strict=True):
        for line, hands in zip(grid.splitlines()[2:], CLASS_GRID, strict=True):
            for cell, hand in zip(line.split()[1:], hands, strict=True):
                frequency = frequencies[hand]
                assert cell == {1: hand, 0: "·"}.get(frequency, f"{frequency:.0%}")
    printed = [read_back(line.split(": ")[1]) for line in blocks[-1].splitlines()]
    assert printed == [read_back(result.push_range), read_back(result.call_range)]


def test_csv_has_a_row_for_each_class(cli):
    header, *rows = cli("holdem pushfold --stack 10 --format csv").out.splitlines()
    assert header == "hand,push,call,push_gain,call_gain"
    assert sorted(row.split(",")[0] for row in rows) == CLASSES


def test_a_rare_call_does_not_look_like_a_fold(book):
    grids = book.holdem.push_fold(10).sheet()._content.blocks
    cells = [cell for grid in grids for _, row in grid.rows for cell in row]
    mixed = {cell.fill for cell in cells if "%" in cell.detail}
    assert len(mixed) == 1
    assert mixed.isdisjoint(cell.fill for cell in cells if "%" not in cell.detail)
