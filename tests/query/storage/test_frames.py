import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from oddsbook.query import InputError

TABLES = {
    "vp": ({"hand": ["2s 3h Ts Js Qs", "Ah Ad 4c 5c 9s"]}, "hold", ["Ts Js Qs", "Ah Ad"]),
    "bj": ({"cards": ["10 6", "8 8"], "dealer": [10, 6]}, "action", ["surrender", "split"]),
    "holdem": ({"hero": ["AA", "AhKh"], "villain": ["AA", "AsKs"]}, "equity", [0.5, 0.5]),
}


@pytest.mark.parametrize("kind", [pl.DataFrame, pd.DataFrame, pa.table])
@pytest.mark.parametrize("part", TABLES)
def test_a_table_comes_back_of_its_kind_and_in_its_order(book, part, kind):
    columns, answer, due = TABLES[part]
    table = kind({name: cells * 3000 for name, cells in columns.items()})
    labelled = book.label(table, part)
    assert type(labelled) is type(table)
    assert pa.table(labelled)[answer].to_pylist() == due * 3000
    assert pa.table(labelled).select(list(columns)).equals(pa.table(table))


def test_pandas_keeps_its_index_its_types_and_its_own_columns(book):
    table = pd.DataFrame({"cards": ["10 6", "10 6 K"], "dealer": "K", "action": "hit"}, ["b", "a"])
    table["action"] = table["action"].astype("category")
    labelled = book.label(table, "bj", surrender="none", hit_soft_17=False)
    assert labelled[list(table)].equals(table)
    assert labelled.loc["b", "action_1"] == "hit"
    assert "bust" in labelled.loc["a", "problem"]


def test_columns_that_duckdb_cannot_read_and_kinds_of_one_s_own_are_no_obstacle(book):
    class Log(pd.DataFrame):
        pass

    hands = TABLES["vp"][0]
    odd = {"stake": pd.cut([1, 5], 2), "month": pd.period_range("2026-01", periods=2, freq="M")}
    objects = pl.Series("who", [object(), object()], pl.Object)
    for table in (Log(hands | odd), pl.DataFrame(hands).with_columns(objects)):
        labelled = book.label(table, "vp")
        assert list(labelled["hold"]) == TABLES["vp"][2]
        assert list(labelled.dtypes)[:-2] == list(table.dtypes)


def test_arguments_are_values_and_never_sql(book):
    table = pl.DataFrame({"hand": ["2s 3h Ts Js Qs"]})
    assert book.label(table, "vp", game="9/6 jacks", coins=1)["hold"].to_list() == ["2s Ts Js Qs"]
    with pytest.raises(InputError, match="has no game"):
        book.label(table, "vp", game="job') --")


@pytest.mark.parametrize(
    ("table", "part", "arguments", "cause"),
    [
        ([1], "vp", {}, "Cannot label a list"),
        (pl.DataFrame({"x": [1]}), "vp", {}, r"no column hand\.$"),
        (pl.DataFrame({"x": [1]}), "craps", {}, "vp, holdem or bj"),
        (pl.DataFrame({"x": [1]}), "vp", {"decks": 2}, "no argument decks"),
    ],
)
def test_refusals(book, table, part, arguments, cause):
    with pytest.raises(InputError, match=cause):
        book.label(table, part, **arguments)
