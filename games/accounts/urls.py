from django.urls import path

from games.accounts import api
from games.accounts.recovery import api as recovery

urlpatterns = [
    path("guests", api.Guests.as_view()),
    path("players", api.Players.as_view()),
    path("tokens", api.Tokens.as_view()),
    path("tokens/<id:token_id>", api.OneToken.as_view()),
    path("me", api.Me.as_view()),
    path("me/export", api.MyData.as_view()),
    path("me/password", api.MyPassword.as_view()),
    path("password-checks", api.PasswordChecks.as_view()),
    path("me/recovery-codes", recovery.MyRecoveryCodes.as_view()),
    path("recoveries", recovery.Recoveries.as_view()),
    path("me/email", recovery.MyEmail.as_view()),
    path("email-confirmations", recovery.EmailConfirmations.as_view()),
    path("reset-links", recovery.ResetLinks.as_view()),
    path("password-resets", recovery.PasswordResets.as_view()),
    path("me/bots", api.MyBots.as_view()),
    path("me/bots/<id:bot_id>", api.MyBot.as_view()),
    path("me/bots/<id:bot_id>/token", api.MyBotToken.as_view()),
]
