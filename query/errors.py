"""Re-exports the public errors, since the lazy loader reaches only modules of this package."""

from ..schemas.support.errors import (
    BookError as BookError,
    DamagedBookError as DamagedBookError,
    InputError as InputError,
    MissingTableError as MissingTableError,
    OddsbookError as OddsbookError,
)
