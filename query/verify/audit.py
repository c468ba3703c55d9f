"""Runs every check that applies to a book, and gathers the findings."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...schemas.contents import PARTS, recipes_for
from ...schemas.games import GAMES
from ...schemas.manifest import MANIFEST_FILE, Manifest, checksum
from ...schemas.support.errors import BookError
from ...schemas.support.notes import noted
from .catalogue import check_catalogue
from .checks import AuditDatabase, Check, run_checks
from .files import REBUILD, check_file, check_own_inputs
from .results import Problem, Verification, VerifiedFile


def all_checks() -> list[Check]:
    """Return the `CHECKS` of every game, with the deep ones last."""
    checks = [check for game in GAMES for check in game.load("query", "verify.checks").CHECKS]
    return sorted(checks, key=lambda check: check.deep)


def audit(root: Path, seed: int | None) -> Verification:
    """Verify the book in a folder. With a `seed`, also derive a sample again by slow methods."""
    manifest = Manifest.read(root)
    if not (root / MANIFEST_FILE).exists():
        raise BookError(
            f"There is no book to verify at {root}: it has no {MANIFEST_FILE}. "
            "Run `oddsbook build`, or choose another folder with --db."
        )
    own_problems = list(check_own_inputs(root, manifest))
    recipes = recipes_for(PARTS, manifest)
    stored = [file for entry in manifest.entries.values() for file in entry.files.values()]
    with ThreadPoolExecutor(max_workers=4) as pool:  # Each holds a whole table in memory.
        findings = list(pool.map(lambda file: check_file(root, file), stored))
    files = sorted((file for file, _ in findings), key=lambda file: file.path)
    problems = [problem for _, problem in findings if problem]
    intact = {file.path for file, problem in findings if not problem}

    usable = []
    for recipe in recipes:
        entry = manifest.entries.get(recipe.name)
        if entry and entry.fingerprint == recipe.fingerprint:
            paths = {table.name: table.path(recipe.key) for table in recipe.tables}
            if paths != {name: file.path for name, file in entry.files.items()}:
                cause = f"It lists the wrong files for {recipe.name}."
                problems.append(Problem(MANIFEST_FILE, cause, REBUILD))
            elif manifest.current(recipe) and intact.issuperset(paths.values()):
                usable.append(recipe)

    as_written = Manifest.read(root)  # `manifest` has lost any damaged input.
    is_intact = not problems and as_written.own == manifest.own
    catalogue_problems, notes = check_catalogue(root, as_written, is_intact=is_intact)
    problems += [*own_problems, *catalogue_problems]
    checks = (check for check in all_checks() if seed is not None or not check.deep)
    with AuditDatabase(root, manifest, usable, seed) as database:
        claims, failures = run_checks(database, checks)
    lacking = [recipe.name for recipe in recipes if not manifest.current(recipe)]
    return Verification(
        problems=(*problems, *failures),
        content=_book_hash(files),
        files=tuple(files),
        checks=tuple(claims),
        not_built=tuple(name for name in lacking if name not in manifest.entries),
        stale=tuple(name for name in lacking if name in manifest.entries),
        notes=noted(notes),
        seed=seed,
    )


def _book_hash(files: list[VerifiedFile]) -> str | None:
    """Return one hash of the rows of all the files, or None if one of them is damaged."""
    if not all(file.content for file in files):
        return None
    return checksum("".join(f"{file.content} {file.path}\n" for file in files).encode())
