from django.contrib import admin

from bots.coach.reviews.models import HandReview
from games.core.admin import ReadOnly


@admin.register(HandReview)
class HandReviewAdmin(ReadOnly, admin.ModelAdmin[HandReview]):
    list_display = ("match_id", "number", "status", "moves_done", "attempts", "requested_at", "due_at")
    list_filter = ("status",)
    search_fields = ("=match_id",)
    ordering = ("-id",)
    show_full_result_count = False
