"""What corrections do to the seeds and to the learning. `labelling.corrected` gives a corrected label."""

from collections.abc import Iterable
from dataclasses import replace

import yaml

from newsglobe.messages.corrections import Correction
from newsglobe.newsmap.lexicon import Kind, Lexicon, Seed, SeedList
from newsglobe.newsmap.seeds.analysis import Mention, decode, encode

# A person, club or company belongs to its country as an institution does, without being a place in it.
_KIND = Kind.institutions


def taught_seeds(corrections: Iterable[Correction]) -> SeedList:
    """Return the names that are taught, as seeds that replace whatever those names meant before."""
    names = sorted((each.name, each.country or "") for each in corrections if each.name and not each.undone)
    return SeedList(
        tuple(Seed(name, country, _KIND) for name, country in names if country),
        not_places=frozenset(name for name, country in names if not country),
        replaces=frozenset(name for name, _ in names),
    )


def with_taught(lexicon: Lexicon, taught: SeedList) -> Lexicon:
    """Return the lexicon with the taught names as its last file."""
    return replace(lexicon, files=(*lexicon.files, taught)) if taught.replaces else lexicon


def lexicon_text(taught: SeedList) -> str:
    """Return a lexicon file that, added to the seeds, has the effect of the taught names."""
    content: dict[str, object] = {
        country: {_KIND.name: [seed.term for seed in taught.seeds if seed.country == country]}
        for country in sorted({seed.country for seed in taught.seeds})
    }
    content |= {"not_places": sorted(taught.not_places), "replaces": sorted(taught.replaces)}
    return "# Taught names. Use with: --lexicon THIS_FILE --extend-lexicon\n" + yaml.safe_dump(
        content, allow_unicode=True, sort_keys=False
    )


def teaching_tokens(tokens: str, country: str | None) -> str:
    """Return tokens whose words are counted for this country alone, or for none."""
    mentions = [Mention(country, start=1, length=1, kind=_KIND, cues=0)] if country else []
    return encode(decode(tokens)._replace(mentions=mentions))
