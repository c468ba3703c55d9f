from ...cli.commands import OpenStore, command
from ...output.answer import Answer, Field, Grid
from ..game import ways_by_total


@command("dice ways 7")
def ways(total: int, store: OpenStore) -> Answer:
    """In how many ways two dice make a total."""
    count = ways_by_total(store).get(total, 0)
    return Answer({"ways": count}, [Grid([Field("ways", "Ways")], [[count]])])
