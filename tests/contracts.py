"""The rules for imports that import-linter has no words for. `make lint` runs them."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output

from oddsbook.schemas.games import GAMES


class _Listed(Contract):
    def check(self, graph, verbose):
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        faults = list(self.faults(imports))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for modules in check.metadata["faults"]:
            output.print_error(" -> ".join(modules))


class NoCircles(_Listed):
    def faults(self, imports):
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield error.args[1][::-1]


class GamesStayApart(_Listed):
    """Neither shared code nor another game imports a game, but for the typed methods of `Book`."""

    def faults(self, imports):
        def games_in(module):
            return {game.folder for game in GAMES}.intersection(module.split("."))

        for importer in imports.keys() - {"oddsbook.query.book"}:
            strangers = (each for each in imports[importer] if games_in(each) - games_in(importer))
            yield from ((importer, each) for each in strangers)
