from django.urls import path

from scopa_service.web.views import page

urlpatterns = [path("", page, name="web-client")]
