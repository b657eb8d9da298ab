"""How the property tests of whole households are run."""

from hypothesis import HealthCheck, Phase, settings


def seeded(examples, steps):
    return settings(
        max_examples=examples,
        stateful_step_count=steps,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # Shrinking a whole household takes minutes.
        suppress_health_check=list(HealthCheck),
    )
