"""The browser's storage in Chromium: localStorage, and the archive behind it."""

import pytest

from web import build

from ..samples import SAMPLES
from .tab import FILL_UP

SCRIPTS = "\n".join(map(build.script, ["page", "archive", "storage"]))
BARE_PAGE = f"<meta charset=utf-8><script>{SCRIPTS}; const {{storage}} = stormsweeper</script>"
EVERYTHING = "Object.fromEntries(storage.names().split('\\n').filter(Boolean).map(name => [name, storage.read(name)]))"
AS_A_RELEASE_DID = "all => Object.entries(all).forEach(([name, text]) => localStorage[`stormsweeper/${name}`] = text)"
CROWD = {f"text-{number}.json": f"Zoë {number} " * 100 for number in range(700)}
REFUSING = "IDBTransaction.prototype.commit = function () { this.abort(); }"


class Storage:
    """In a tab that has only the scripts which keep texts."""

    def __init__(self, page, url):
        self.page, self.js = page, page.evaluate
        page.goto(url)
        self.js("archive.loaded")

    def write(self, texts):
        self.js("texts => Object.entries(texts).forEach(item => storage.write(...item))", texts)

    def settle(self):
        self.page.wait_for_function("!moving && !overflow.size")

    def move(self):
        self.js("tidyStorage()")
        self.settle()

    @property
    def texts(self):
        return self.js(EVERYTHING)

    @property
    def recent(self):
        return dict(self.js("recentItems()"))


@pytest.fixture
def new_tab(site, profile):
    site.files["/bare.html"] = BARE_PAGE.encode()
    shared = profile()

    def new_tab(sabotage=""):
        page = shared.new_page()
        page.add_init_script(sabotage)
        return Storage(page, site.url + "bare.html")

    return new_tab


def test_three_times_what_localstorage_holds_is_kept_when_written_at_once(new_tab):
    tab, texts = new_tab(), {f"{number}.json": f"{number:04}" * 4000 for number in range(1000)}
    tab.write(texts)
    assert tab.texts == texts
    tab.settle()
    assert new_tab().texts == texts


@pytest.mark.parametrize("cut_off", ["before the archive has them", "before any is removed", "half way", "never"])
def test_a_move_loses_nothing_wherever_it_is_cut_off(new_tab, cut_off):
    sabotage = {
        "before the archive has them": REFUSING,
        "before any is removed": "Storage.prototype.removeItem = () => { throw 0; }",
        "half way": "Storage.prototype.removeItem = function (key) { if (this.length > 350) delete this[key]; }",
    }
    tab = new_tab(sabotage.get(cut_off, ""))
    tab.js(AS_A_RELEASE_DID, CROWD)
    tab.move()
    tab.page.close()
    later = new_tab()
    assert len(later.recent) == {"half way": 350, "never": 0}.get(cut_off, 700)
    assert later.texts == CROWD


def test_two_tabs_see_and_keep_what_each_writes_and_removes_during_a_move(new_tab):
    one, other = new_tab(), new_tab()
    one.write(CROWD)
    other.page.wait_for_function("recentItems().length === 700")
    one.js("tidyStorage(), storage.write('text-1.json', 'one'), storage.remove('text-2.json')")
    other.js("tidyStorage(), storage.write('text-3.json', 'other'), storage.remove('text-4.json')")
    one.settle()
    other.settle()
    wanted = CROWD | {"text-1.json": "one", "text-3.json": "other"}
    del wanted["text-2.json"], wanted["text-4.json"]
    assert len(one.recent) <= 4
    assert [tab.texts == wanted for tab in (one, other, new_tab())] == [True] * 3


def test_another_tab_keeps_seeing_what_is_moved_and_a_removal_reaches_the_archive(new_tab):
    one, other = new_tab(), new_tab()
    one.write(CROWD)
    one.move()
    other.page.wait_for_function("!recentItems().length")  # the browser tells other tabs a moment later
    assert other.texts == CROWD
    other.js("storage.remove('text-1.json')")
    other.write({"large.json": "x" * 600_000})
    other.move()
    one.page.wait_for_function("!recentItems().length")
    assert [(tab.recent, "text-1.json" in tab.texts) for tab in (one, new_tab())] == [({}, False)] * 2


@pytest.mark.parametrize("before", ["", FILL_UP], ids=["with room", "with none"])
def test_a_write_outlasts_a_tab_that_is_closed_straight_after_it(new_tab, before):
    tab, _keeps_the_profile_open = new_tab(before), new_tab()
    tab.write({"save.json": "the last move"})
    tab.page.close()
    assert new_tab().texts == {"save.json": "the last move"}


def test_a_text_that_outgrows_localstorage_replaces_the_older_one_there(new_tab):
    tab = new_tab()
    tab.write({"save.json": "short"})
    tab.js(FILL_UP)
    tab.write({"save.json": "long" * 99})
    tab.settle()
    assert new_tab().texts == {"save.json": "long" * 99}


def test_on_a_full_disk_writes_are_refused_and_what_was_taken_is_stored_once_there_is_room(new_tab):
    tab = new_tab(f"window.commit = IDBTransaction.prototype.commit; {REFUSING}; {FILL_UP}")
    tab.write({"first.json": "taken"})
    tab.page.wait_for_function("unsent.size && !moving")
    with pytest.raises(Exception, match="Quota"):
        tab.write({"second.json": "refused"})
    tab.js("() => { IDBTransaction.prototype.commit = commit; }")
    tab.move()
    assert new_tab().texts == {"first.json": "taken"}


def test_an_archive_that_will_not_open_is_a_fault_and_not_an_empty_store(new_tab):
    assert new_tab("delete window.indexedDB").texts == {}
    tab = new_tab()
    tab.write(CROWD)
    tab.move()
    with pytest.raises(Exception, match="could not be opened"):
        new_tab("delete window.indexedDB").js(EVERYTHING)


@pytest.mark.parametrize("release", ["1", "2"])
def test_what_a_release_left_in_a_full_localstorage_opens_as_it_does_on_a_computer(site, visit, start, home, release):
    files = {file.name: file.read_text(encoding="utf-8") for file in (SAMPLES / release / "data").iterdir()}
    home.mkdir()
    for name, text in files.items():
        (home / name).write_text(text, encoding="utf-8")
    picture = start().game.picture()

    site.files["/blank.html"] = b"<p>"
    tab = visit(start=False)
    tab.page.goto(site.url + "blank.html")
    tab.page.evaluate(AS_A_RELEASE_DID, files)
    tab.page.evaluate(FILL_UP.replace("setItem(n,", "setItem(`stormsweeper/filler-${n}`,"))
    for _ in "before", "after the move":
        tab.open()
        assert (tab.picture, tab.ask("desktop.modal")) == (picture, False)
        assert {name for name in files if name.startswith("result-")} <= set(tab.ask("list(host.store.names())"))
        tab.page.wait_for_function("!moving && !overflow.size")
    assert tab.page.evaluate("JSON.stringify(localStorage).length") < 100_000
