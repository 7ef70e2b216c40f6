from django.urls import re_path

from scopa_service.operations import health

urlpatterns = [re_path(r"^(?:api/v1/)?healthz/?$", health.healthz)]
