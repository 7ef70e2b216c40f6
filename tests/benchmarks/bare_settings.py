"""The service's settings, with the bare view's route in front of its own."""

from scopa_service.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.bare_view"
