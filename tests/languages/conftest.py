import pytest

from tests.languages import pseudo
from webapp.web.i18n import catalogues, languages


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    pseudo.compile_into(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def use_catalogues(monkeypatch):
    def forget():
        catalogues.offered.cache_clear()
        languages.negotiate.cache_clear()

    def use_catalogues(folder):
        monkeypatch.setattr(catalogues, "FOLDER", folder)
        forget()

    yield use_catalogues
    forget()


@pytest.fixture
def room(open_room, use_catalogues, pseudo_folder):
    """It offers English, and the pseudo-language as Russian and as Arabic."""
    use_catalogues(pseudo_folder)
    return open_room()
