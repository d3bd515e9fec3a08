import pytest

from tests.builds.support import make_in_checkout, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installation that was staged and then moved, as a package is."""
    stage, place = tmp_path_factory.mktemp("stage"), tmp_path_factory.mktemp("installed") / "prefix"
    make_in_checkout("install", f"DESTDIR={stage}", f"PREFIX={place}")
    (stage / place.relative_to("/")).rename(place)
    return place


@pytest.fixture(scope="session")
def regmend(prefix):
    return prefix / "bin" / "regmend"


@pytest.fixture(scope="session")
def turkish(tmp_path_factory):
    """The variables of a locale with a decimal comma, in which I is not the capital of i."""
    folder = tmp_path_factory.mktemp("locale")
    run("localedef", "-i", "tr_TR", "-f", "ISO-8859-9", folder / "tr_TR")
    variables = {"LOCPATH": folder, "LC_ALL": "tr_TR"}
    assert run("locale", "decimal_point", **variables).stdout == ",\n"
    return variables
