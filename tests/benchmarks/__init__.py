import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `tastebud` does: idle threads count as CPU
