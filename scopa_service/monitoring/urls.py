from django.urls import re_path

from scopa_service.monitoring import health

urlpatterns = [re_path(health.PATHS, health.ready)]
