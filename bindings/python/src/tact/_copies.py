"""Finding responses that copy one another."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._abi import address, lib
from ._calls import Progress, call, make_options, watched
from ._frames import as_frame
from ._samples import Samples


def copies(
    samples: Any,
    *,
    question: Any = None,
    text: str = "text",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.int64]:
    """For each response, the first row of its question that it copies, or else its own row.

    `samples` is responses, in any shape that `vote` takes, or a data frame with the column `text`.
    """
    frame = as_frame(samples)
    columns = {} if frame is None else {"text": text}
    table = Samples(samples if frame is None else frame, None, question, columns, "copies")
    options = make_options(None, {"threads": threads})
    first = np.empty(table.count, np.int64)
    function = watched(lib.tact_copies, options, progress, slow=table.count > 1000)
    call(function, table.struct, options, address(first), len(first))
    return first
