"""Work on a Dask cluster. `arena` and `selfplay.generate` come here when they get a `client`."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from ._extras import extra
from ._native import __version__

with extra("dask"):
    import distributed

__all__ = ["run"]

Job = TypeVar("Job")
Result = TypeVar("Result")


def run(
    client: Any, function: Callable[[Job], Result], jobs: Iterable[Job]
) -> Generator[Result, None, None]:
    """Call a function on each job on the client's workers, and give each result once, as it comes.

    Dask runs a job again if its worker dies, so the function should only compute and return:
    the caller does the saving. Only a few jobs for each thread are out at a time, which bounds
    the results that wait in memory. If a job fails or the caller stops, the rest are cancelled.
    """
    if not isinstance(client, distributed.Client):
        raise TypeError(f"expected a dask.distributed.Client, not {type(client).__name__}")
    dask: Any = distributed
    waiting, finished = iter(jobs), dask.as_completed(loop=client.loop)
    out: set[Any] = set()

    def top_up(client: Any) -> None:
        # Workers come and go, so they are counted anew.
        wanted = 2 * sum(client.nthreads().values()) + 2
        for job in islice(waiting, max(wanted - len(out), 0)):
            # Wrapped, since Dask would look inside a list or tuple for tasks of its own.
            future = client.submit(partial(_call, __version__, function, job), pure=False)
            out.add(future)
            finished.add(future)

    try:
        top_up(client)
        for future in finished:
            result = future.result()
            out.remove(future)
            future.release()
            top_up(client)
            yield result
    finally:
        for future in out:
            future.release()


def _call(version: str, function: Callable[[Job], Result], job: Job) -> Result:
    if version != __version__:
        raise RuntimeError(
            f"a worker has carcassonne {__version__} and the client {version}, "
            "so they might not play the same games"
        )
    return function(job)
