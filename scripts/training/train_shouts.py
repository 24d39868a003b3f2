"""Train the shout network, which finds answers and tells whose they are.

    python -m scripts.training.train_shouts SHARED WORK

It goes on from its checkpoint in WORK, or else from the weights in `models/`, and writes a new
`shouts.npz` to WORK. It needs espeak-ng, flite and the `training` extra, and uses a GPU if there is
one.
"""

from functools import partial

from scripts.training.networks.shouts import ShoutModel
from scripts.training.running import arguments_for_a_run, choose_device
from scripts.training.shout_batches import SCENES_A_TABLE, Batch, batches_from
from scripts.training.shout_lesson import Lesson
from scripts.training.small_run import Run, add_options
from scripts.training.stock import gather_stock

_CHECKED_TABLES = 24


def main() -> None:
    parser = arguments_for_a_run(__doc__, minutes=150)
    add_options(parser, tables=2)
    parser.add_argument("--keep-prints", action="store_true", help="so stored lessons still hold")
    args, device = parser.parse_args(), choose_device()
    taught, left_out = (
        partial(batches_from, gather_stock(args.shared, args.work, left_out=x), args.tables)
        for x in (False, True)
    )
    model = ShoutModel()
    if args.keep_prints:
        for layer in (model.patterns, model.local, model.timbre, model.prints):
            layer.requires_grad_(False)
    run = Run[Batch]("shouts", model, args, device)
    lesson = Lesson(model, args.tables * SCENES_A_TABLE, device)
    run.train(lesson.losses, taught, left_out, _CHECKED_TABLES // args.tables)


if __name__ == "__main__":
    main()
