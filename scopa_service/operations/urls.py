from django.urls import re_path

from scopa_service.operations import health

urlpatterns = [re_path(health.PATHS, health.ready)]
