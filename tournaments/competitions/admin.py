"""Competitions in the admin. Staff can hide, cancel or delete one, and erase names. No result is shown."""

from collections.abc import Iterator

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse

from games.core.admin import ReadOnly, ask_first
from tournaments.competitions import erasing, organising, rounds
from tournaments.competitions.models import Competition, Entry, Organiser
from tournaments.competitions.store import locked
from tournaments.competitions.tasks import settle_soon


class Moderated(ReadOnly):
    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("competitions.change_competition")


def logged(request: HttpRequest, rows: QuerySet[Model], done: str) -> Iterator[str]:
    """Their ids. Django's own log would keep each row's name, which may be the very one to be erased."""
    for id in list(rows.values_list("pk", flat=True)):
        yield id
        LogEntry.objects.create(
            user_id=str(request.user.pk),
            content_type=ContentType.objects.get_for_model(rows.model),
            object_id=id,
            object_repr=id,
            action_flag=CHANGE,
            change_message=done,
        )


class OrganiserInline(ReadOnly, admin.TabularInline[Organiser, Competition]):
    model = Organiser


class EntryInline(ReadOnly, admin.TabularInline[Entry, Competition]):
    model = Entry
    fields = ("name", "players", "seed", "group", "withdrawn", "rank")
    readonly_fields = ("players",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return super().get_queryset(request).prefetch_related("members__player")

    def players(self, entry: Entry) -> str:
        return ", ".join(map(str, entry.members.all()))


@admin.register(Competition)
class CompetitionAdmin(Moderated, admin.ModelAdmin[Competition]):
    list_display = ("name", "id", "system", "play", "status", "round", "public", "rated", "created_at")
    list_filter = ("status", "system", "play", "public", "hidden_by_staff", "rated")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    exclude = ("invite", "request_key", "request_digest")
    inlines = (OrganiserInline, EntryInline)
    actions = ("unlist", "allow_public", "cancel", "erase_names", "remove")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # A filter on the rounds' shared deals would give them away a card at a time.
        return lookup.split("__")[0] in self.list_filter

    @admin.action(description="Make private", permissions=["moderate"])
    def unlist(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        for competition_id in logged(request, queryset, "Made it private."):
            with locked(competition_id) as competition:
                competition.hidden_by_staff = True
                organising.change(competition, {"public": False})
            settle_soon(competition_id)

    @admin.action(description="Let the organisers make it public again", permissions=["moderate"])
    def allow_public(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        for competition_id in logged(request, queryset, "Let it be made public again."):
            with locked(competition_id) as competition:
                competition.hidden_by_staff = False

    @admin.action(description="Cancel", permissions=["moderate"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Competition]) -> HttpResponse | None:
        consequence = "Their unrated matches are called off, and they cannot be taken up again."
        if page := ask_first(request, queryset, "Cancel these competitions?", consequence):
            return page
        for competition_id in logged(request, queryset, "Cancelled it."):
            with locked(competition_id) as competition:
                if not competition.is_over:
                    rounds.cancel(competition)
            settle_soon(competition_id)
        return None

    @admin.action(description="Erase the name and the notes", permissions=["moderate"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[Competition]) -> HttpResponse | None:
        consequence = "Each then goes by its date, and so does a knockout that took over its name."
        if page := ask_first(request, queryset, "Erase these competitions' names and notes?", consequence):
            return page
        for competition_id in logged(request, queryset, "Erased its name and notes."):
            erasing.erase_name(competition_id)
        return None

    @admin.action(description="Delete", permissions=["moderate"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Competition]) -> HttpResponse | None:
        consequence = "Their entries and results go. Their matches stay, as private ones, and so do ratings."
        if page := ask_first(request, queryset, "Delete these competitions for good?", consequence):
            return page
        for competition_id in logged(request, queryset, "Deleted it."):
            erasing.remove(competition_id)
        return None


@admin.register(Entry)
class EntryAdmin(Moderated, admin.ModelAdmin[Entry]):
    list_display = fields = ("name", "id", "competition")
    list_select_related = ("competition",)
    search_fields = ("name", "=competition__id")
    ordering = ("-competition__created_at", "position")
    actions = ("erase_names",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # as for competitions

    def has_view_permission(self, request: HttpRequest, obj: Entry | None = None) -> bool:
        return self.has_moderate_permission(request) or super().has_view_permission(request, obj)

    @admin.action(description="Erase the names", permissions=["moderate"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[Entry]) -> HttpResponse | None:
        consequence = "They also go from the knockouts that they were copied to, and from organisers' notes."
        label = "To erase only one of a pair, type that person's name"
        if page := ask_first(request, queryset, "Erase these entries' names?", consequence, field=label):
            return page
        person = request.POST.get("answer", "").strip()
        chosen = [entry.id for entry in queryset if erasing.is_named(entry, person)]
        for entry_id in logged(request, Entry.objects.filter(id__in=chosen), "Erased its name."):
            entry = Entry.objects.get(id=entry_id)
            if erasing.is_named(entry, person):  # unless it has just gone with a copy's
                erasing.erase_entry_name(entry, person)
        if chosen:
            self.message_user(request, f"Names erased: {len(chosen)}.")
        else:
            self.message_user(request, "No chosen entry's name holds those words.", messages.ERROR)
        return None
