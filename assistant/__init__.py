"""An offline referee for Blurble and a companion for Blabel.

Only the `party` command and the stored formats are public; every module here may change.
"""

import os

# Hearing multiplies small matrices fifty times a second, and between them a second thread would
# only spin. This must be set before numpy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")  # Accelerate, which numpy uses on a Mac.
