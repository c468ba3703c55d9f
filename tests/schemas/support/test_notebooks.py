import dataclasses

import oddsbook.query


def test_every_public_result_shows_itself():
    classes = (getattr(oddsbook.query, name) for name in oddsbook.query.__all__)
    results = [each for each in classes if dataclasses.is_dataclass(each)]
    assert len(results) > 50
    assert [each for each in results if not hasattr(each, "_repr_html_")] == []


def test_a_list_of_results_is_one_table(book):
    html = book.video_poker().holds("2s 3h Ts Js Qs")._repr_html_()
    assert (html.count("<table>"), html.count("<tr>")) == (1, 33)
    assert "<td>Ts Js Qs</td><td>1.47919</td>" in html


def test_a_result_has_a_table_for_each_list_and_escapes_its_text(book, tmp_path):
    (file := tmp_path / "mine.toml").write_text(
        'name = "<b>"\nlines = [{hand = "flush", pays = 9}]'
    )
    assert book.video_poker(file).returns()._repr_html_().count("<table>") == 2
    html = book.video_poker_games(file)._repr_html_()
    assert "&lt;b&gt;" in html
    assert "<b>" not in html


def test_a_long_list_is_cut_and_says_so(book):
    html = book.video_poker_games(schedules=True)._repr_html_()
    assert (html.count("<tr>"), "the first 60 of" in html) == (61, True)
