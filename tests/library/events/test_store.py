"""How events change as items arrive, change and go."""

from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.events import store as store_module
from newsglobe.events.store import EventStore
from tests.library.events.news import HAPPENINGS, a_day, report, reports, unrelated


class Follower:
    """A store, and what a reader of its changes knows."""

    def __init__(self, is_live=True):
        self.store, self.known = EventStore("news", is_live=is_live), {}

    def add(self, *items):
        for item in items:
            self.store.add(item)
        return self.follow()

    def follow(self):
        changes = list(self.store.changes())
        self.known |= dict(changes)
        return changes

    @property
    def members(self):
        events = (event for event in self.known.values() if event and not event.merged_into)
        return {event.id: [item.id for item in event.items] for event in events}


def test_a_live_event_keeps_its_id_as_it_grows_even_backwards():
    live, items = Follower(), reports("ferry")
    [(event_id, _)] = live.add(*items[3:])
    for item in reversed(items[:3]):
        assert [change.id for change in live.add(item)] == [event_id]
    assert live.members == {event_id: [item.id for item in items]}
    assert live.add(*items) == []


def test_a_merged_event_names_its_successor_and_goes_with_it():
    live = Follower()
    live.add(report("a", "Volcano erupts on Lanzarote"), report("b", "Lanzarote volcano erupts again", 1))
    live.add(report("c", "Airport shuts as ash cloud spreads", 2), report("d", "Ash cloud shuts airport", 3))
    assert len(live.members) == 2
    live.add(
        report("e", "Volcano erupts, and ash cloud shuts Lanzarote airport", 4),
        report("f", "Lanzarote airport shuts as volcano erupts in an ash cloud", 5),
    )
    [(successor, items)] = live.members.items()
    assert items == list("abcdef")
    assert [event.merged_into for key, event in live.known.items() if key != successor] == [successor]

    for item_id in items:
        live.store.remove(item_id)
    live.follow()
    assert set(live.known.values()) == {None}


def test_a_correction_changes_the_country_and_an_older_revision_nothing():
    live = Follower()
    live.add(*reports("quake"))
    [(_, event)] = live.add(*reports("quake", country="CL", revision=2))
    assert event.country == "CL"
    assert live.add(*reports("quake")) == []


def test_a_large_live_day_is_extended_where_it_changed(monkeypatch):
    monkeypatch.setattr(store_module, "_MOST_REGROUPED", 5)
    live, whole = Follower(), Follower()
    for item in reversed(a_day()):
        live.add(item)
    whole.add(*a_day())
    assert sorted(live.members.values()) == sorted(whole.members.values())


def test_an_archive_that_is_grouped_as_it_arrives_gives_each_event_once_and_as_a_whole():
    gradual, whole, changes = Follower(is_live=False), Follower(is_live=False), []
    days = [reports("ferry"), reports("ferry", day=1), *(reports("quake", day) for day in (3, 4, 9))]
    for items in days:
        for item in items:
            gradual.store.add(item)
        today = items[0].published.toordinal()
        while gradual.store.regroup_next_day(before=today):
            pass
        changes += gradual.store.ledger.changes(before=today)
    assert [change.event.item_count for change in changes] == [len(days[0] + days[1]), len(days[2] + days[3])]
    assert sorted(changes + gradual.follow()) == sorted(whole.add(*(item for day in days for item in day)))


def test_an_id_from_a_backup_takes_the_place_of_one_given_out_meanwhile():
    live = Follower()
    [(own_id, event)] = live.add(*reports("ferry"))
    live.known["saved"] = event.model_copy(update={"id": "saved"})
    live.store.ledger.adopt("saved", live.known["saved"])
    live.follow()
    assert list(live.members) == ["saved"]
    assert live.known[own_id].merged_into == "saved"


_POOL = [item for name in HAPPENINGS for day in (0, 1, 3) for item in reports(name, day)] + unrelated(4)
_STEP = st.tuples(
    st.sampled_from(_POOL), st.sampled_from(["add", "add", "add", "remove", "edit"]), st.booleans()
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(_STEP, min_size=15, max_size=40), st.booleans())
def test_any_history_ends_in_the_events_of_its_last_items(steps, is_live):
    stream, current = Follower(is_live), {}
    for revision, (item, action, publishes) in enumerate(steps, 1):
        if action == "remove":
            stream.store.remove(item.id)
            current.pop(item.id, None)
        else:
            title = _POOL[revision % len(_POOL)].title if action == "edit" else item.title
            current[item.id] = item.model_copy(update={"title": title, "revision": revision})
            stream.store.add(current[item.id])
        if publishes:
            stream.follow()
    stream.follow()
    at_once = Follower(is_live)
    at_once.add(*current.values())
    assert sorted(stream.members.values()) == sorted(at_once.members.values())
    assert is_live or stream.members == at_once.members
    assert all(
        stream.known[event.merged_into] for event in stream.known.values() if event and event.merged_into
    )
