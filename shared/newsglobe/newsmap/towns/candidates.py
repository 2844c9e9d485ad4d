"""The places that each name could stand for, and the evidence for each, as numbers for the weights."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from newsglobe.newsmap.learning.arrays import (
    Features,
    Flags,
    Floats,
    Integers,
    is_among,
    largest,
    span_positions,
)
from newsglobe.newsmap.learning.scores import ITEM_WEIGHT
from newsglobe.newsmap.seeds.analysis import UNSURE
from newsglobe.newsmap.towns.context import NamesInContext
from newsglobe.newsmap.towns.names import Known, WordKind, has
from newsglobe.places.countries import country_codes
from newsglobe.places.gazetteer import NameRank, gazetteer

_MOST_ENTRIES = 40
_FIRST_NAME_SHARE = 0.75
_NO_COUNTRY = 255
_AFTER_LATIN = "\u0250"
_ROWS = 1 << 20
# Places are near each other if they share a cell of a grid. A second grid covers the first one's edges.
_CELL_DEGREES = {"near": 1.0, "far": 4.0}


class PlaceCandidates:
    """The pairs of a name in an item and a place that has this name, ordered by name.

    `of` indexes the names, and `row` the gazetteer. `countries` are the items' labels.
    """

    def __init__(self, names: NamesInContext, countries: Sequence[str | None]) -> None:
        self.names, places = names, gazetteer()
        first = places.first_entry[names.name].astype(np.int64)
        sizes = np.minimum(places.first_entry[names.name + 1] - first, _MOST_ENTRIES)
        entry, self.of = span_positions(first, sizes), np.repeat(np.arange(names.size), sizes)
        self.row = places.entry_row[entry].astype(np.int64)
        self.item, self.country = names.item[self.of], _country_of_row()[self.row]
        self.size = len(entry)
        label = _numbers(countries)[self.item]
        in_label = self.country == label
        is_seed, rank, known = names.finder.is_seed[entry], places.entry_rank[entry], names.known[self.of]
        in_address, is_address, has_address = self._addresses()
        # "Lebanon" is a town only before ", Tenn.", and "Tenn." is a region only after a town of its own.
        is_plain = ~has(known, Known.OTHER) | (is_seed & in_label)
        self.is_possible = (is_plain & (rank != NameRank.ABBREVIATION)) | in_address | is_address
        is_region, size = places.is_region[self.row], np.log10(places.population[self.row] + 500) - 4
        is_latin = np.array([text < _AFTER_LATIN for text in names.text], bool)[self.of]
        is_unusual = is_latin & (rank == NameRank.OTHER) & ~is_seed
        is_country_named, is_located = self._is_country_named(), names.features["locative"][self.of] > 0
        is_expected = is_seed | in_label | is_country_named | in_address | is_address
        # GeoNames' other names include "Google" for Topeka.
        self.is_possible &= ~is_unusual | is_expected
        if names.finder.rules.capitals == "nouns":
            # Any noun could be some town abroad.
            self.is_possible &= is_expected | (is_located & ~is_unusual)
        self.is_possible &= ~_is_first_name(names)[self.of] | in_address
        # "Cleveland, Texas" is an address, but "Delaware, Ohio" may be a list.
        is_settled = largest(self.of, in_address, names.size) > largest(
            self.of, is_seed & is_region, names.size
        )
        self.is_possible &= in_address | ~is_settled[self.of]
        self.features: Features = {
            "region": is_region,
            "district": is_region & (places.district[self.row] >= 0),
            "region_size": size * is_region,
            "region_of_town": is_region & self._holds_namesake(is_region),
            "town_size": size * ~is_region,
            "city_size": np.maximum(size - 1, 0) * ~is_region,
            "namesakes": np.log(sizes)[self.of] * ~is_seed,
            "translated": is_latin & (rank == NameRank.TRANSLATED) & ~is_seed,
            "other_name": is_unusual,
            "seed_town": is_seed & ~is_region,
            "seed_region": is_seed & is_region,
            "against_seed": ~is_seed & has(known, Known.LOCAL) & ~in_label,
            "in_address": in_address,
            "is_address": is_address,
            "against_address": has_address & ~in_address & ~is_region,
            "in_label": in_label,
            "against_label": ~in_label & (label != _NO_COUNTRY) & ~is_seed,
            "country_named": is_country_named,
            "located_small": is_located * np.clip(1 - size, 0, 1.5) * (sizes == 1)[self.of],
        } | self._stream_features()

    def support(self, probability: Floats) -> Features:
        """Return how much the item's other names, as likely as this, lie where each candidate does."""
        places, chosen = gazetteer(), np.flatnonzero(probability > 0)
        row, chance = self.row[chosen], probability[chosen]
        is_town, region = ~places.is_region[row], places.region[row].astype(np.int64)
        is_local = is_town | (places.district[row] >= 0)
        lat, lon = places.lat[row] + 90, places.lon[row] + 180
        others = _OtherNames(self.item[chosen], self.of[chosen])
        in_region = others.sums(
            np.where(region < 0, _ROWS - 1 - self.country[chosen], region),
            chance * is_local,
            chance * ~is_local,
        )
        sums = {
            "same_country": others.sums(self.country[chosen], chance)[0],
            "same_region": in_region[0] * is_local,
            "holds_others": in_region[0] * ~is_local,
            "region_named": in_region[1],
        }
        for name, degrees in _CELL_DEGREES.items():
            cells = (
                (lat / degrees + shift).astype(np.int64) * 512 + (lon / degrees + shift).astype(np.int64)
                for shift in (0, 0.5)
            )
            sums[name] = np.maximum(*(others.sums(cell, chance * is_local)[0] for cell in cells)) * is_local
        total = (
            np.bincount(self.item[chosen], chance)[self.item[chosen]]
            - np.bincount(self.of[chosen], chance)[self.of[chosen]]
        )
        sums["alone_in_country"] = total * (sums["same_country"] < 0.1)
        features = {name: np.zeros(self.size) for name in sums}
        for name, values in sums.items():
            features[name][chosen] = np.sqrt(np.clip(values, 0, 2))
        is_place = np.asarray(np.bincount(self.of, probability, self.names.size), np.float64)
        return features | {"listed": self._listed(is_place)}

    def _listed(self, is_place: Floats) -> Floats:
        """Return the chance that a name is listed beside a place."""
        names = self.names
        spans = names.neighbours(WordKind.COMMA | WordKind.JOINER)
        left, right = names.of_span[spans], names.of_span[spans + 1]
        chance = np.append(is_place[right], is_place[left]) * np.tile(left != right, 2)
        return largest(np.append(left, right), chance, names.size)[self.of]

    def _addresses(self) -> tuple[Flags, Flags, Flags]:
        """Return which candidates lie in the region or country that follows their name, which are such a
        region, and which have a name that any region or country follows."""
        names, places = self.names, gazetteer()
        spans = names.neighbours(WordKind.COMMA)
        towns, regions = names.of_span[spans], names.of_span[spans + 1]
        first = np.searchsorted(self.of, regions)
        sizes = np.searchsorted(self.of, regions, "right") - first
        holder, town = span_positions(first, sizes), np.repeat(towns, sizes)
        is_region = places.is_region[self.row[holder]]
        holder, town = holder[is_region], town[is_region]
        addresses = town * _ROWS + self.row[holder]
        is_town = ~places.is_region[self.row]
        own = [self.of * _ROWS + parent[self.row] for parent in (places.region, places.district)]
        in_address = is_town & (_is_among(own[0], addresses) | _is_among(own[1], addresses))
        is_address = np.zeros(self.size, bool)
        is_address[holder[_is_among(addresses, np.concatenate([keys[in_address] for keys in own]))]] = True
        has_address = np.zeros(names.size, bool)
        has_address[town[names.finder.known[names.name[self.of[holder]]] > 0]] = True
        return in_address, is_address, has_address[self.of]

    def _is_country_named(self) -> Flags:
        """Return for which candidates a sure seed, other than the name itself, names their country."""
        batch, spans = self.names.batch, self.names.spans
        is_sure = batch.mentions.cues & UNSURE == 0
        start, country = (
            batch.mention_start[is_sure],
            _numbers(batch.countries)[batch.mention_country[is_sure]],
        )
        name_at = np.full(len(batch.item), -1)
        name_at[spans.start] = self.names.of_span
        in_item = _count_among(self.item * _ROWS + self.country, batch.item[start] * _ROWS + country)
        return in_item > _count_among(self.of * _ROWS + self.country, name_at[start] * _ROWS + country)

    def _stream_features(self) -> Features:
        names, table = self.names, self.names.table
        sizes, cell = table.cells_of(names.table_row, names.placed > 0)
        keys = (
            np.repeat(np.arange(names.size), sizes) * _ROWS
            + _numbers(table.countries)[table.by_country.indices[cell]]
        )
        order = np.argsort(keys)
        keys, items = (
            np.append(keys[order], -1),
            np.append(table.by_country.data[cell][order] / ITEM_WEIGHT, 0),
        )
        own = self.of * _ROWS + self.country
        found = np.searchsorted(keys[:-1], own)
        inside, placed = items[found] * (keys[found] == own), names.placed[self.of]
        taught = inside / (placed + 3)
        # A word that is in the news every day is no small town, unless that news is all from its country.
        return {"taught": taught, "common": names.commonness[self.of] * np.clip(1.5 - 2 * taught, 0, 1)}

    def _holds_namesake(self, is_region: Flags) -> Flags:
        towns = np.flatnonzero(~is_region & (gazetteer().population[self.row] > 20_000))
        return _is_among(self.of * _ROWS + self.row, (self.of * _ROWS + gazetteer().region[self.row])[towns])


class _OtherNames:
    """Adds up values over the candidates of an item's other names that share a key."""

    def __init__(self, item: Integers, name: Integers) -> None:
        self._item, self._name = item, name

    def sums(self, key: Integers, *values: Floats) -> list[Floats]:
        keys = self._item * _ROWS + key
        order = np.argsort(keys, kind="stable")
        starts_key = np.diff(keys[order], prepend=-1) != 0
        starts_name = starts_key | (np.diff(self._name[order], prepend=-1) != 0)
        of_key, of_name = np.empty_like(order), np.empty_like(order)
        of_key[order], of_name[order] = starts_key.cumsum(), starts_name.cumsum()
        return [
            np.asarray(np.bincount(of_key, value)[of_key] - np.bincount(of_name, value)[of_name], np.float64)
            for value in values
        ]


def _is_first_name(names: NamesInContext) -> Flags:
    """Return which names only open a longer one, here and nearly always in the stream, as "Vladimir" does."""
    features = names.features
    opens = (features["precedes_name"] + features["only_styled"] > 0) & (features["stands_alone"] == 0)
    has_cue = features["locative"] + features["after_town"] + features["seed_name"] > 0
    return np.asarray(opens & ~has_cue & (features["often_followed"] > _FIRST_NAME_SHARE))


def _count_among(keys: Integers, others: Integers) -> Integers:
    ordered = np.sort(others)
    return np.searchsorted(ordered, keys, "right") - np.searchsorted(ordered, keys)


def _is_among(keys: Integers, others: Integers) -> Flags:
    return is_among(keys, np.sort(others))


def _numbers(codes: Sequence[str | None]) -> Integers:
    """Return a number for each country. None, and the other classes of a lexicon, share one."""
    numbers = _country_numbers()
    return np.array([numbers.get(code, _NO_COUNTRY) for code in codes], np.int64)


@cache
def _country_numbers() -> dict[str | None, int]:
    return {code: number for number, code in enumerate(sorted(country_codes()))}


@cache
def _country_of_row() -> Integers:
    return np.searchsorted(sorted(country_codes()), gazetteer().country)
