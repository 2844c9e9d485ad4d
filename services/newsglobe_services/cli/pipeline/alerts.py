"""`newsglobe alerts`: the rules of a pipeline, and what they sent or would have sent."""

import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from newsglobe.errors import InputError
from newsglobe_services.cli.analysis.files import FileOptions, open_items
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import (
    FilesOrPipeline,
    StoredCollectionOption,
    UnitName,
    limit_option,
    options_under,
    refuse_collection_of_files,
)
from newsglobe_services.cli.out_file import OutOption, write_out
from newsglobe_services.cli.output import JsonOption, note, plain, print_json, print_table

if TYPE_CHECKING:
    from newsglobe.client.alerts.rules import RuleStatus
    from newsglobe.messages.alerts import Alert, RuleOptions

app = typer.Typer()
alerts = typer.Typer(no_args_is_help=True, help="Be told of news that matters, without watching.")
app.add_typer(alerts, name="alerts")

_TABLE_ROWS = 50
_option = options_under("The rule")
RuleOption = Annotated[str | None, typer.Option("--rule", metavar="RULE", help="A rule's id or name.")]


@dataclass(frozen=True)
class RuleFlags:
    """Holds the options that describe a rule. Commands take it through `with_option_groups`."""

    query: Annotated[str | None, _option("A search. Without it, all news.", "Q")] = None
    unit: Annotated[
        UnitName | None,
        _option("The query must hold within one such part of an item."),
    ] = None
    trigger: Annotated[
        Literal["item", "event", "surge", "digest", "health"] | None,
        _option("What fires it. By default `item`, or the one that the options below belong to."),
    ] = None
    sources: Annotated[int | None, _option("event: the independent sources needed. Default: 5.", "N")] = None
    by_country: Annotated[bool, _option("surge: look at each country apart.", None, "--by-country")] = False
    sensitivity: Annotated[
        Literal["low", "medium", "high"] | None,
        _option("surge: the higher, the more alerts. Default: medium."),
    ] = None
    at: Annotated[str | None, _option("digest: the time of day. Default: 08:00.", "HH:MM")] = None
    zone: Annotated[str | None, _option("digest: the time zone. Default: this machine's.", "NAME")] = None
    top: Annotated[int | None, _option("digest: the most events. Default: 10.", "N")] = None
    name: Annotated[str | None, _option("What to call the rule.", "TEXT")] = None

    def options(self, collection: str | None) -> "RuleOptions":
        """Return the rule's options. Raises `InputError` if they are wrong."""
        from babel.localtime import get_localzone

        from newsglobe.alerts.rules import rule_options

        given = asdict(self) | {"by_country": self.by_country or None, "collection": collection}
        if not self.zone and rule_options(**given).trigger == "digest":
            given["zone"] = getattr(get_localzone(), "key", None) or str(get_localzone())
        return rule_options(**given)


@alerts.command()
@with_option_groups
def add(
    search: Annotated[str | None, typer.Argument(metavar="[QUERY]", help="The same as --query.")] = None,
    *,
    to: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            help="A webhook, or an Apprise address such as mailtos://. Repeatable. "
            "`-` reads addresses from standard input, one a line.",
        ),
    ] = None,
    rule: Annotated[
        str | None, typer.Option("--rule", metavar="RULE", help="Add the destinations to this rule instead.")
    ] = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", help="Watch this, not `live`.")] = None,
    as_json: JsonOption = False,
    flags: RuleFlags,
) -> None:
    """Add a rule, or a destination to a rule."""
    from dataclasses import replace

    from newsglobe.client.alerts.rules import add_destinations, add_rule
    from newsglobe.kafka.connection import Connection

    if search and flags.query:
        raise typer.BadParameter("give the query once", param_hint="--query")
    flags = replace(flags, query=search or flags.query)
    if rule and (flags != RuleFlags() or collection or not to):
        raise typer.BadParameter("it goes with --to alone", param_hint="--rule")
    if not rule and flags == RuleFlags():
        raise InputError(
            "Give a query or a --trigger, such as: newsglobe alerts add 'country:SD' --sources 5"
        )
    options = flags.options(collection)
    if to and "-" in to:
        if not (typed := list(filter(None, map(str.strip, sys.stdin)))):
            raise InputError("`--to -` found no address on standard input.")
        to = [address for address in to if address != "-"] + typed
    added = (
        add_destinations(Connection(), rule, to) if rule and to else add_rule(Connection(), options, to or [])
    )
    if as_json:
        print_json(added)
        return
    print(plain(f"Rule {added.id}: {added.name} ({added.when})"))
    for destination in added.destinations:
        signing = f", signed with the secret {destination.secret}" if destination.secret else ""
        print(plain(f"  sends to {destination.url}{signing}"))


@alerts.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the rules, and how their destinations are doing."""
    from newsglobe.client.alerts.rules import list_rules
    from newsglobe.kafka.connection import Connection

    rules = list_rules(Connection())
    if as_json:
        for rule in rules:
            print_json(rule)
    elif rules:
        rows = [row for rule in rules for row in _rule_rows(rule)]
        print_table(("Id", "Name", "Query", "Fires on", "Sends to", "Deliveries"), rows)
    else:
        note("There is no rule. `newsglobe alerts add` makes one.")


@alerts.command()
def remove(
    rules: Annotated[list[str], typer.Argument(metavar="RULE...", help="Ids or names.")],
    destination: Annotated[
        str | None, typer.Option(metavar="ID", help="Remove only this destination of the rule.")
    ] = None,
) -> None:
    """Remove rules. The alerts that they sent stay."""
    from newsglobe.client.alerts.rules import remove_destination, remove_rules
    from newsglobe.kafka.connection import Connection

    if destination:
        for name in rules:
            changed = remove_destination(Connection(), name, destination)
            print(plain(f"Removed the destination from {changed.name}"))
    else:
        for rule in remove_rules(Connection(), rules):
            print(plain(f"Removed {rule.name}"))


@alerts.command()
def ping(rule: Annotated[str, typer.Argument(metavar="RULE", help="An id or a name.")]) -> None:
    """Send a test message to each of a rule's destinations."""
    from newsglobe.client.alerts.rules import find_rule, read_rules, send_test_message
    from newsglobe.notifying.destinations import DeliveryError
    from newsglobe_services.runtime.settings import Settings

    settings, has_failed = Settings(), False
    found = find_rule(read_rules(settings), rule)
    if not found.destinations:
        raise InputError(f"the rule has no destination: `newsglobe alerts add --rule {found.id} --to URL`")
    for destination in found.destinations:
        try:
            send_test_message(settings, found, destination, settings.sends_to_private)
            print(plain(f"Delivered to {destination.url}"))
        except DeliveryError as error:
            note(f"newsglobe: {destination.url}: {error}")
            has_failed = True
    raise typer.Exit(int(has_failed))


@alerts.command()
@with_option_groups
def log(
    *,
    rule: RuleOption = None,
    limit: Annotated[int | None, limit_option(_TABLE_ROWS)] = None,
    out: OutOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the alerts that were sent, newest first."""
    from newsglobe.client.alerts.sent import alert_log
    from newsglobe.kafka.connection import Connection

    sent = alert_log(Connection(), rule, limit or (None if as_json or out else _TABLE_ROWS))
    _show(sent, as_json, out, None)
    if not sent:
        note("No alert has been sent yet.")


@alerts.command("test")
@with_option_groups
def test_(
    files: FilesOrPipeline = None,
    *,
    rule: RuleOption = None,
    collection: StoredCollectionOption = None,
    out: OutOption = None,
    as_json: JsonOption = False,
    flags: RuleFlags,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """Show what a rule would have sent; with no options, the shipped rule. Nothing is sent."""
    from newsglobe.alerts.preview import alerts_on_archive
    from newsglobe.alerts.rules import ALWAYS, SHIPPED_RULE, make_rule
    from newsglobe.kafka.connection import Connection

    if rule and flags != RuleFlags():
        raise typer.BadParameter("a stored rule takes no other rule options", param_hint="--rule")
    refuse_collection_of_files(files, collection)
    if rule:
        from newsglobe.client.alerts.rules import find_rule, read_rules

        tested = find_rule(read_rules(Connection()), rule)
    else:
        tested = SHIPPED_RULE if flags == RuleFlags() else make_rule(flags.options(None), ALWAYS)
    if files:
        lexicon = labelling.load_lexicon()
        with open_items(files, reading) as items:
            found = alerts_on_archive(items, tested, labelling.window, lexicon)
            _show(found, as_json, out, files)
    else:
        from newsglobe.client.alerts.preview import alerts_on_stored_news

        found = alerts_on_stored_news(Connection(), tested, collection)
        _show(found, as_json, out, None)
    note(f"{tested.name}: {len(found):,} alert{'s' * (len(found) != 1)} would have been sent.")


def _show(found: "list[Alert]", as_json: bool, out: Path | None, files: list[Path] | None) -> None:
    records = [alert.model_dump(exclude={"covers"}) for alert in found]
    if out:
        links = (next((headline.url for headline in alert.headlines), None) for alert in found)
        write_out([record | {"url": url} for record, url in zip(records, links, strict=True)], out, files)
    elif as_json:
        for record in records:
            print_json(record)
    elif found:
        rows = [(f"{a.time:%Y-%m-%d %H:%M}", a.country, a.title, a.reason, a.rule_name) for a in found]
        print_table(("Time (UTC)", "Country", "What", "Why", "Rule"), rows)


def _rule_rows(rule: "RuleStatus") -> list[tuple[object, ...]]:
    ends: list[tuple[str, str]] = []
    for each in rule.destinations:
        last = f"last at {each.last_delivered:%Y-%m-%d %H:%M}" if each.last_delivered else "none lately"
        ends.append(
            (f"{each.url} ({each.id})", f"{each.waiting} waiting: {each.error}" if each.error else last)
        )
    first, *others = ends or [("", "")]
    return [(rule.id, rule.name, rule.query, rule.when, *first), *(("", "", "", "", *end) for end in others)]
