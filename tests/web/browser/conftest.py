import pytest

from host_sim.web import site
from tests.web.browser.daily import TODAY, set_clock
from tests.web.browser.rig import DESKTOP, PHONE, Player, chromium, serving, storage_promise

KEEPS_STORAGE = storage_promise(True)


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def files():
    return site.site()


@pytest.fixture(scope="session")
def address(files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "mastermind"
    site.write(files, folder)
    with serving(folder) as found:
        yield found


@pytest.fixture
def tab(browser):
    """Opens an empty tab in a new profile, or `beside` another.

    No page may leave an error uncaught, or ask any other site for anything.
    """
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(request.url)

    def open_tab(device=DESKTOP, beside=None, before="", offline=False, **options):
        if beside:
            context = beside.page.context
        else:
            workers = "allow" if offline else "block"  # installing one takes a second
            context = browser.new_context(**device, **options, service_workers=workers)
            contexts.append(context)
            context.on("request", note_request)
        page = context.new_page()
        page.on("pageerror", faults.append)
        if before:
            page.add_init_script(before)
        return Player(page)

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(tab, address):
    """At a desktop, in a classic game whose secret is 5616."""
    return tab().open(address + "#challenge=123")


@pytest.fixture
def visit(tab, address):
    """Opens the page on a new phone, at that moment. It promises to keep the storage."""

    def open_at(moment=f"{TODAY}T12:00Z", link="", zone="UTC", before=KEEPS_STORAGE):
        player = tab(PHONE, timezone_id=zone, before=before)
        set_clock(player, moment)
        return player.open(address + link)

    return open_at
