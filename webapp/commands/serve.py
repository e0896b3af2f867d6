"""`partyline serve`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from webapp.commands import options


@click.command("serve")
@click.option("--host", help="The address to listen on.  [default: 0.0.0.0]")
@click.option("--port", type=click.IntRange(0, 65535), help="[env: PORT; default: 8000]")
@options.database
@click.option("--reload", is_flag=True, help="Restart when code, a template or a style changes.")
def command(host: str | None, port: int | None, database: str | None, reload: bool = False) -> None:
    """Bring the database up to date and serve the games."""
    from gevent import monkey

    monkey.patch_all()  # Before anything that opens a socket is imported.

    if reload:
        _reloading(partial(_serve, host, port, database))
    else:
        _serve(host, port, database)


def _reloading(serve: Callable[[], None]) -> None:
    from werkzeug._reloader import run_with_reloader

    from webapp.web.rendering.templating import STATIC, TEMPLATES

    def attempt() -> None:
        """After a failure the reloader goes on watching, so the next edit can mend it."""
        try:
            serve()
        except click.ClickException as error:
            error.show()

    folders = (Path(__file__).parents[1], TEMPLATES, STATIC)
    files = [path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    run_with_reloader(attempt, extra_files=map(str, files))


def _serve(host: str | None, port: int | None, database: str | None) -> None:
    from webapp.app import create_app
    from webapp.serving import logs
    from webapp.serving.server import serve
    from webapp.settings import Settings

    logs.install()
    with options.plain_errors():
        settings = Settings.load(host=host, port=port, database_url=database)
        serve(
            create_app(settings), lambda bound: _announce(settings.host, bound, settings.production)
        )


def _announce(host: str, port: int, production: bool) -> None:
    import segno

    from webapp.web.http.network import home_network_address

    everywhere = host in ("0.0.0.0", "::")
    click.echo(f"Party Line is at http://{'localhost' if everywhere else host}:{port}")
    if everywhere and not production and (address := home_network_address()):
        click.echo(f"Phones on this network: {(url := f'http://{address}:{port}')}")
        segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    sys.stdout.flush()
