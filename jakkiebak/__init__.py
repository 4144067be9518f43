import common  # noqa: F401  (it finds the paths of earlier releases, also in this folder)
