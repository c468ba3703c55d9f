"""`vp sweep` against published returns, and against solving each paytable on its own."""

from itertools import count, product

import pytest

from oddsbook.generator.video_poker import draws
from oddsbook.query import InputError

PUBLISHED = {(9, 6): 0.995439, (9, 5): 0.984498, (8, 6): 0.983927, (8, 5): 0.972984}


def test_published_returns_and_no_book(cli, tmp_path):
    answer = cli(
        "vp sweep --vary full_house=8-9 --vary flush=5,6 --format json --db", tmp_path / "b"
    )
    found = {tuple(p["pays"].values()): p["total_return"] for p in answer.json["points"]}
    assert found == pytest.approx(PUBLISHED, abs=1e-6)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "coins", "pays"),
    [
        ("jacks-or-better-9-6", 1, {"four_of_a_kind:A": [20, 80], "full_house": ["17/2", "30/1"]}),
        ("jacks-or-better-9-6", 5, {"reversible_royal": [10_000]}),
        ("full pay deuces", 5, {"straight": [1, 4, 2]}),
    ],
)
def test_a_point_is_the_what_if(book, name, coins, pays):
    """Also where a line is added, overtakes another or depends on the cards' order."""
    points = book.video_poker(name, coins=coins).sweep(pays)
    for point, values in zip(points, product(*pays.values()), strict=True):
        changed = dict(zip(pays, values, strict=True))
        alone = book.video_poker(name, coins=coins, pays=changed).returns()
        assert (point.total_return, point.variance) == (alone.total_return, alone.variance)


def test_jobs_keep_the_order_and_share_counts(book, monkeypatch):
    counted, original = [], draws.count_final_hands
    monkeypatch.setattr(draws, "count_final_hands", lambda *a: counted.append(1) or original(*a))
    points = book.video_poker().sweep({"royal": range(800, 1700, 50)}, jobs=2)
    returns = [point.total_return for point in points]
    assert returns == sorted(set(returns))
    assert (len(points), len(counted)) == (18, 2)


def test_endless_pays_and_no_workers_are_refused(book):
    with pytest.raises(InputError, match="limit"):
        book.video_poker().sweep({"flush": count()})
    with pytest.raises(InputError, match="at least one worker"):
        book.video_poker().sweep({"flush": [5]}, jobs=0)


def test_a_list_of_five_coin_pays_is_refused(book):
    with pytest.raises(InputError, match="for five coins or for each"):
        book.video_poker().sweep({"royal": range(4000, 5000, 500)})
