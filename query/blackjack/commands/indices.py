"""`oddsbook bj indices`."""

from dataclasses import asdict
from typing import Annotated

from ...cli.commands import command, option
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ...output.files import is_csv, save_csv
from ...output.sheets.sheet import titled
from ..output.counts import indices_answer, indices_content
from .options import ChosenBlackjack, CountName, GivenRamp, IndexSetName


@command(
    "bj indices --s17 --index-set illustrious-18 --out indices.pdf",
    "bj indices --count zen --decks 2 --surrender none --top 25",
    "bj indices --index-set 30 --ramp 2=4,3=8 --leave-below 0 --out mine.csv",
)
def indices(
    game: ChosenBlackjack,
    bets: GivenRamp,
    sheet: SheetOptions,
    count: CountName = None,
    index_set: IndexSetName = None,
    top: Annotated[int | None, option("N", "Show only the N that are worth most.", min=1)] = None,
) -> Answer:
    """A count's indices, ranked by what they win. --out FILE.csv writes them for --index-set."""
    sheet.check("csv")
    found = game.indices(count, index_set=index_set, **asdict(bets))
    answer = indices_answer(found, game.rules, top)
    if sheet.out and is_csv(sheet.out) and answer.csv:
        sheet.refuse_layout("a CSV file")
        save_csv(sheet.out, answer.csv)
    else:
        sheet.write(lambda title: titled(indices_content(found, game.rules, top), title))
    return answer
