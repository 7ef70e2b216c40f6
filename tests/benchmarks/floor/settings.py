from scopa_service.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.floor.urls"
