from bots.engine.kernel.heuristic import STANDARD
from bots.engine.kernel.rng import new_rng
from bots.engine.networks import new_policy
from bots.engine.positions import new_positions
from bots.training.__main__ import train
from bots.training.evaluation import lead_over_standard
from bots.training.version_2 import Hyperparameters, train_networks
from games.rules.options import Rules


def test_a_few_seconds_of_self_play_learn_to_beat_standard():
    policy = new_policy(train("scopa", hands=150_000, seed=0).playing_weights())
    assert lead_over_standard(new_positions(Rules(), 2), policy, STANDARD, 2000, new_rng(1)) > 0.3


def test_a_few_seconds_of_version_2s_course_learn_to_beat_standard():
    *_, (done, weights) = train_networks([Rules()], Hyperparameters(60_000, hands_per_step=(64, 192)), seed=0)
    assert done == 1
    policy = new_policy(weights)
    assert lead_over_standard(new_positions(Rules(), 2), policy, STANDARD, 2000, new_rng(1)) > 0.1
