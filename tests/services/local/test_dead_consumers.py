from newsglobe.kafka.clients import open_admin
from newsglobe_services.local.dead_consumers import dismiss_dead_consumers
from tests.pipeline import Pipeline


def test_a_killed_service_leaves_its_group_at_once(settings, environment):
    group = settings.group("tokenizer")
    with Pipeline(environment, ["tokenizer"]) as pipeline, open_admin(settings) as admin:
        pipeline["tokenizer"].kill()
        assert admin.describe_groups([group])[group]["members"]
        dismiss_dead_consumers(settings)
        assert not admin.describe_groups([group])[group]["members"]
