import pytest

from newsglobe.alerts.rules import rule_options
from newsglobe.errors import InputError
from newsglobe_services.web.api.manage.alerts import NewRule


@pytest.mark.parametrize("given", [{"sources": 8}, {"by_country": True}, {"at": "7:30"}, {"query": "flood"}])
def test_a_posted_rule_is_the_one_that_the_command_makes(given):
    assert NewRule(**given).model_dump(exclude={"to"}) == rule_options(**given).model_dump()


def test_a_posted_option_of_another_trigger_is_refused():
    with pytest.raises(InputError, match="sources belongs to the trigger event"):
        NewRule(trigger="surge", sources=8)
