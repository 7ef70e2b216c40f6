from django.urls import path

from games.notifications import api

urlpatterns = [
    path("me/notifications", api.Notifications.as_view()),
    path("me/notifications/subscription", api.ThisDevice.as_view()),
]
