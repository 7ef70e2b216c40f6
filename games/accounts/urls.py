from django.urls import path

from games.accounts.api import players, recovery

urlpatterns = [
    path("guests", players.Guests.as_view()),
    path("players", players.Players.as_view()),
    path("tokens", players.Tokens.as_view()),
    path("tokens/<id:token_id>", players.OneToken.as_view()),
    path("me", players.Me.as_view()),
    path("me/export", players.MyData.as_view()),
    path("me/password", players.MyPassword.as_view()),
    path("password-checks", players.PasswordChecks.as_view()),
    path("me/recovery-codes", recovery.MyRecoveryCodes.as_view()),
    path("recoveries", recovery.Recoveries.as_view()),
    path("me/email", recovery.MyEmail.as_view()),
    path("email-confirmations", recovery.EmailConfirmations.as_view()),
    path("reset-links", recovery.ResetLinks.as_view()),
    path("password-resets", recovery.PasswordResets.as_view()),
    path("me/bots", players.MyBots.as_view()),
    path("me/bots/<id:bot_id>", players.MyBot.as_view()),
    path("me/bots/<id:bot_id>/token", players.MyBotToken.as_view()),
]
