from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "tournaments.clubs"

    def ready(self) -> None:
        from tournaments.clubs import accounts, host  # noqa: F401 - the first connects its receivers
        from tournaments.competitions import hosting

        hosting.clubs = host
