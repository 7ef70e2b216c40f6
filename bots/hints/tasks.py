from celery import shared_task

from bots.hints.models import Hint
from games.play.game import load
from games.play.view import play_view


@shared_task
def find_hint(match_id: str, ply: int) -> None:
    """No sweeper stands behind this: the player who is still waiting asks again."""
    game = load(match_id)
    match = game.match
    if match.ply != ply or match.turn is None or Hint.objects.filter(match=match, ply=ply).exists():
        return
    # Imported late, so that web processes, which only send tasks, never load the kernel.
    from bots.hints.advice import advise

    advice = advise(play_view(game, match.turn))
    Hint.objects.update_or_create(match=match, defaults={"ply": ply, "advice": advice})
