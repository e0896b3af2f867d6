"""`make bench`: real games over HTTP, against a floor. See docs/developing/speed.md."""

import asyncio
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tools.bench import burdens, floods, greed, measures, rivalries, taps

MEASURES = {
    each.__name__: each
    for part in (measures, floods, burdens, greed, rivalries, taps)
    for each in part.MEASURES
}
LONGEST_MEASURE_SECONDS = 600


async def report(measure):
    with TemporaryDirectory() as folder:
        async with asyncio.timeout(LONGEST_MEASURE_SECONDS):
            async for line in measure(Path(folder)):
                click.echo(line)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names):
    """Take the named measures, or all of them."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    for name in names or MEASURES:
        asyncio.run(report(MEASURES[name]))


if __name__ == "__main__":
    main()
