"""Makes Python import the copy of a project, where the project itself was installed as editable."""

import os
import sys

ORIGIN, COPY = (
    os.environ.get(name, "").replace("/", os.sep) for name in ("KATASCOPE_ORIGIN", "KATASCOPE_COPY")
)


def in_copy(path: str) -> str:
    real = os.path.realpath(path) + os.sep
    is_own = os.path.isabs(path) and real.startswith(ORIGIN + os.sep)
    if not is_own or "site-packages" in real or real.startswith((COPY, sys.base_prefix + os.sep)):
        return path
    return COPY + real[len(ORIGIN):-1]


def redirect() -> None:
    here = os.path.dirname(__file__)
    sys.path[:] = [in_copy(path) for path in sys.path if path != here]
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            places = getattr(module, "MAPPING", {})
            places.update({package: in_copy(path) for package, path in places.items()})


if ORIGIN and COPY:
    redirect()
    # This file has taken the place of any that the system has.
    own = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = own
