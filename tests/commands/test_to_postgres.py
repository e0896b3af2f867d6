import pytest
from alembic import command
from alembic.config import Config
from click.testing import CliRunner
from sqlalchemy import create_engine, insert, select, text

from tests.games.deals import election, lay_round, power
from tests.support.room import Room
from webapp.cli import main
from webapp.storage.admin import transfer
from webapp.storage.models import Base
from webapp.storage.phone_models import PushKeyRow


def copy(source, target):
    environment = {"DATABASE_URL": source, "SECRET_KEY": "for tests"}
    return CliRunner().invoke(main, ["to-postgres", target], env=environment)


@pytest.fixture
def old(sqlite_url):
    room = Room(sqlite_url)
    room.time.now += 0.123456789
    yield room
    room.store.engine.dispose()


def tables_in(postgres, url):
    return postgres.run("SELECT count(*) FROM tables", url)[0][0]


def test_play_goes_on_in_postgresql_with_the_same_phones(old, sqlite_url, postgres, monkeypatch):
    monkeypatch.setattr(transfer, "_ROWS_AT_ONCE", 7)
    ana, _ = old.seat(power(block_limit=None), players=["Zoë 😀", "李"])
    ana.look(0)
    finished, _ = old.seat(lay_round(election(rounds=1)))
    lobby = old.phone().open_table("power")

    result = copy(sqlite_url, target := postgres.new_database())
    assert result.exit_code == 0
    assert "tables 3, attempts 0, games 2" in result.output
    assert "moves 24" in result.output

    new = Room(target, old.time)
    for phone in (ana, finished, lobby):
        assert new.table(phone) == old.table(phone)
    moved = new.phone(ana.table)
    moved.client.set_cookie("phone", ana.client.get_cookie("phone").value)
    moved.play("0 collect")
    new.store.engine.dispose()


def test_a_target_that_has_only_the_schema_is_taken_once(old, sqlite_url, postgres, postgresql_url):
    Room(postgresql_url).store.engine.dispose()
    old.seat(power())
    assert copy(sqlite_url, postgresql_url).exit_code == 0
    old.seat(power())
    again = copy(sqlite_url, postgresql_url)
    assert again.exit_code == 1
    assert "not empty" in again.output
    assert tables_in(postgres, postgresql_url) == 1


def every_row(room):
    with room.store.engine.connect() as db:
        tables = Base.metadata.sorted_tables
        return {each.name: sorted(map(repr, db.execute(select(each)))) for each in tables}


def test_every_kind_of_row_is_carried_and_the_old_key_wins(old, sqlite_url, postgres):
    finished, _ = old.seat(lay_round(election(rounds=1)))
    old.seat(power())[0].look(0)
    new = Room(target := postgres.new_database())
    add_a_row_wherever_there_is_none(old, old.table(finished).code)
    key = {"id": 1, "private_pem": "newer", "public_pem": "", "for_browsers": ""}
    new.store.transact(lambda db: db.execute(insert(PushKeyRow), key))
    assert copy(sqlite_url, target).exit_code == 0
    assert all(every_row(old).values())
    assert every_row(new) == every_row(old)
    new.store.engine.dispose()


def add_a_row_wherever_there_is_none(room, code):
    samples = {str: code, int: 1, float: 0.5, bool: True}
    for name, rows in every_row(room).items():
        if not rows:
            table = Base.metadata.tables[name]
            row = {each.key: samples.get(each.type.python_type, []) for each in table.columns}
            room.store.transact(lambda db, new=insert(table).values(row): db.execute(new))  # noqa: B008


def test_another_program_s_postgresql_database_is_left_alone(old, sqlite_url, postgres):
    postgres.run("CREATE TABLE invoices (total int)", target := postgres.new_database())
    assert "not empty: it has invoices" in copy(sqlite_url, target).output
    assert postgres.run("SELECT to_regclass('tables')", target) == [(None,)]


def test_a_row_that_postgresql_did_not_keep_exactly_undoes_the_copy(old, sqlite_url, postgres):
    Room(target := postgres.new_database()).store.engine.dispose()
    spoil = (
        "RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.move = upper(NEW.move); RETURN NEW; END'"
    )
    postgres.run(f"CREATE FUNCTION spoil() {spoil}", target)
    trigger = "CREATE TRIGGER t BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION spoil()"
    postgres.run(trigger, target)
    old.seat(power())
    result = copy(sqlite_url, target)
    assert result.exit_code == 1
    assert "moves did not match" in result.output
    assert tables_in(postgres, target) == 0


def test_a_damaged_row_is_named_and_postgresql_stays_empty(old, sqlite_url, postgres):
    old.seat(power())
    old.store.transact(lambda db: db.execute(text("UPDATE games SET options = '{'")))
    assert "games is damaged" in copy(sqlite_url, target := postgres.new_database()).output
    assert postgres.run("SELECT to_regclass('tables')", target) == [(None,)]


def test_an_older_source_is_only_read_whether_or_not_the_copy_is_refused(tmp_path, postgres):
    file = tmp_path / "older.db"
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "webapp.storage:migrations")
        command.upgrade(config, "0001")
        connection.execute(text("INSERT INTO tables VALUES ('CCCCC', 1, 0, 0, NULL, 0, '{}')"))
    engine.dispose()
    before, target = file.read_bytes(), postgres.new_database()
    assert "tables 1" in copy(f"sqlite:///{file}", target).output
    assert "Nothing was copied" in copy(f"sqlite:///{file}", target).output
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("sqlite:///missing.db", "sqlite:///other.db", "no database"),
        ("sqlite:///partyline.db", "sqlite:///other.db", "must be postgresql"),
        ("sqlite:///partyline.db", "nonsense", "postgresql://HOST/NAME"),
    ],
)
def test_a_wrong_address_says_why(tmp_path, monkeypatch, source, target, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "partyline.db").touch()
    result = copy(source, target)
    assert result.exit_code == 1
    assert reason in result.output
