from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "games.accounts"
    label = "players"  # its tables, migrations and permissions are stored under this

    def ready(self) -> None:
        import games.accounts.download  # noqa: F401 - adds its parts
